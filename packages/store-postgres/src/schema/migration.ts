import { claimRoutine } from "./claim.ts";
import { deadlineRoutines } from "./deadlines.ts";
import { laneRoutines } from "./lanes.ts";
import { limitRoutines } from "./limits.ts";
import { lockKey, quoteCode, type Schema } from "./quoting.ts";
import { tables } from "./tables.ts";
import { writeRoutines } from "./writes.ts";

interface Step {
  /** The oldest format version whose processes can still use the store after this step. */
  readonly usableFrom: number;
  readonly parts: readonly ((schema: Schema) => string)[];
}

/** Step n leads to format version n. The SQL of a released step never changes. */
const STEPS: readonly Step[] = [
  { usableFrom: 1, parts: [tables, writeRoutines, laneRoutines, limitRoutines, claimRoutine, deadlineRoutines] },
];

export const FORMAT_VERSION: number = STEPS.length;

/** A query with a row if the schema holds a store. Unlike a cast to regclass, it sees one that was just created. */
export function formatTableQuery({ text }: Schema): string {
  return `SELECT 1 FROM pg_catalog.pg_tables WHERE schemaname = ${text} AND tablename = 'belfry_format'`;
}

export function migration(schema: Schema): string {
  const { id, text } = schema;
  const steps = STEPS.map(
    ({ usableFrom, parts }, index) => `
IF (SELECT version FROM ${id}.belfry_format) = ${index} THEN
${parts.map((sql) => sql(schema)).join("\n\n")}

UPDATE ${id}.belfry_format SET version = ${index + 1}, usable_from = ${usableFrom};
END IF;`,
  );
  // CREATE SCHEMA IF NOT EXISTS would need the right to create schemas even where this one exists.
  return `DO ${quoteCode(`
BEGIN
PERFORM pg_advisory_xact_lock(${lockKey(schema, "'migration'")});
IF NOT EXISTS (SELECT FROM pg_catalog.pg_namespace WHERE nspname = ${text}) THEN
  CREATE SCHEMA ${id};
END IF;
IF NOT EXISTS (${formatTableQuery(schema)}) THEN
  CREATE TABLE ${id}.belfry_format (version integer PRIMARY KEY, usable_from integer NOT NULL);
  INSERT INTO ${id}.belfry_format VALUES (0, 0);
END IF;
${steps.join("\n")}
END`)};\n`;
}
