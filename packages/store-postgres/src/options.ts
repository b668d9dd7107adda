import { BelfryError } from "@belfry/errors";
import { checkStoreOptions, type OptionRule } from "@belfry/store/internal";
import type { PostgresPool } from "./connection/driver.ts";
import type { Settings } from "./connection/settings.ts";
import { type Schema, schemaNamed } from "./schema/base/quoting.ts";

/** Options of `migrationSql`. */
export interface MigrationOptions {
  /** The Postgres schema that holds the store. Default `"belfry"`. */
  readonly schema?: string | undefined;
}

interface CommonOptions extends MigrationOptions {
  /** False opens only a store that exists, and neither creates nor migrates one: see `migrationSql`. Default true. */
  readonly create?: boolean | undefined;
  /** Whether a started scheduler keeps one more connection, to hear of new jobs before its next poll. Default true. */
  readonly listen?: boolean | undefined;
  /** How long a call waits for a connection, a lock or an answer before it is `STORE.UNAVAILABLE`. Default 10 s. */
  readonly timeoutMs?: number | undefined;
}

interface OwnPoolOptions extends CommonOptions {
  /** A `postgres://` URL. Undefined, as from a missing environment variable, is an error. */
  readonly connectionString: string | undefined;
  /** The size of the store's pool. Default 10. */
  readonly maxConnections?: number | undefined;
  readonly pool?: undefined;
}

interface BorrowedPoolOptions extends CommonOptions {
  /** A `pg.Pool` of yours, which `close()` leaves open. */
  readonly pool: PostgresPool;
  readonly connectionString?: undefined;
  readonly maxConnections?: undefined;
}

/** Options of `postgresStore`: a `connectionString` or a `pool`, and the rest. */
export type PostgresStoreOptions = OwnPoolOptions | BorrowedPoolOptions;

/** Postgres cuts a longer name short, and two schemas could then become one. */
const MAX_NAME_BYTES = 63;
const MAX_TIMEOUT_MS = 3_600_000;

function optional(expected: string, accepts: (value: unknown) => boolean): OptionRule {
  return { expected, accepts: (value) => value === undefined || accepts(value) };
}

function wholeNumber(max: number): OptionRule {
  const accepts = (value: number): boolean => Number.isInteger(value) && value >= 1 && value <= max;
  return optional(`a whole number from 1 to ${max}`, (value) => accepts(value as number));
}

const FLAG = optional("true or false", (value) => typeof value === "boolean");

const SCHEMA = optional(
  `a name of 1 to ${MAX_NAME_BYTES} bytes, with no NUL or lone surrogate, that does not start with "pg_"`,
  (value) =>
    typeof value === "string" && /^(?!pg_)[^\0\p{Cs}]+$/u.test(value) && Buffer.byteLength(value) <= MAX_NAME_BYTES,
);

const RULES = {
  connectionString: optional("a string", (value) => typeof value === "string"),
  pool: optional("a pg.Pool", (value) => typeof (value as Partial<PostgresPool> | null)?.totalCount === "number"),
  schema: SCHEMA,
  create: FLAG,
  listen: FLAG,
  timeoutMs: wholeNumber(MAX_TIMEOUT_MS),
  maxConnections: wholeNumber(1000),
};

function refuse(problem: string): never {
  throw new BelfryError("JOB_SCHEDULER.INVALID_OPTIONS", problem);
}

export function schemaOf(options: MigrationOptions): Schema {
  checkStoreOptions("migrationSql", options, { schema: SCHEMA });
  return schemaNamed(options.schema);
}

export function settingsOf(options: PostgresStoreOptions): Settings {
  // The general check quotes what it refuses, and a misplaced URL holds a password.
  if (typeof options === "string" || typeof options?.pool === "string") {
    refuse("postgresStore takes a URL as { connectionString: url }");
  }
  checkStoreOptions("postgresStore", options, RULES);
  const { pool, connectionString, maxConnections, create = true, listen = true, timeoutMs = 10_000 } = options;
  if (pool && (connectionString ?? maxConnections) !== undefined) {
    refuse(`postgresStore's "pool" has its own settings; leave out "connectionString" and "maxConnections"`);
  }
  if (!pool && !connectionString) {
    refuse(`postgresStore needs a "connectionString" or a "pool", but got neither; is an environment variable unset?`);
  }
  if (connectionString && !/^(postgres(ql)?:\/\/|socket:|\/)/i.test(connectionString)) {
    refuse(`postgresStore's "connectionString" must be a URL such as postgres://user:password@host:5432/database`);
  }
  const schema = schemaNamed(options.schema);
  return { pool, connectionString, maxConnections: maxConnections ?? 10, schema, create, listen, timeoutMs };
}
