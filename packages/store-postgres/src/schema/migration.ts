import { format1 } from "./format-1.ts";
import { format2 } from "./format-2.ts";
import { dollarQuoteFor, type Schema } from "./base/quoting.ts";

interface Step {
  /** The oldest format version whose processes can still use the store after this step. */
  readonly usableFrom: number;
  readonly sql: (schema: Schema, patienceMs: number) => string;
}

/** Step n leads to format version n. The SQL of a released step never changes. */
const STEPS: readonly Step[] = [
  { usableFrom: 1, sql: format1 },
  { usableFrom: 1, sql: format2 },
];

export const FORMAT_VERSION: number = STEPS.length;

/** A query with a row if the schema holds a store. Unlike a cast to regclass, it sees one that was just created. */
export function formatTableQuery({ text }: Schema): string {
  return `SELECT 1 FROM pg_catalog.pg_tables WHERE schemaname = ${text} AND tablename = 'belfry_format'`;
}

/** `patienceMs` is how long a step waits for the open transactions that use a table which it has to alter. */
export function migration(schema: Schema, patienceMs: number): string {
  const { id, text } = schema;
  const steps = STEPS.map(
    ({ usableFrom, sql }, index) => `
IF (SELECT version FROM ${id}.belfry_format) = ${index} THEN
${sql(schema, patienceMs)}

UPDATE ${id}.belfry_format SET version = ${index + 1}, usable_from = ${usableFrom};
END IF;`,
  );
  // CREATE SCHEMA IF NOT EXISTS would need the right to create schemas even where this one exists.
  const code = `
BEGIN
PERFORM pg_advisory_xact_lock(hashtextextended('migration', hashtextextended(${text}, 0)));
IF NOT EXISTS (SELECT FROM pg_catalog.pg_namespace WHERE nspname = ${text}) THEN
  CREATE SCHEMA ${id};
END IF;
IF NOT EXISTS (${formatTableQuery(schema)}) THEN
  CREATE TABLE ${id}.belfry_format (version integer PRIMARY KEY, usable_from integer NOT NULL);
  INSERT INTO ${id}.belfry_format VALUES (0, 0);
END IF;
${steps.join("\n")}
END`;
  const quote = dollarQuoteFor(code);
  return `DO ${quote}${code}\n${quote};\n`;
}
