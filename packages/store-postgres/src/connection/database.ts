import { randomUUID } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { BelfryError } from "@belfry/errors";
import type { Transaction } from "@belfry/store/internal";
import type { Parameter } from "../rows/encode.ts";
import { FORMAT_VERSION, formatTableQuery, migration } from "../schema/migration.ts";
import type { Schema } from "../schema/quoting.ts";
import { Connections, type Query } from "./connections.ts";
import { unavailable } from "./failure.ts";
import type { Settings } from "./settings.ts";

/** Limits and migrations rely on each statement seeing what was committed before it. */
const BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED";

const MIGRATION_TIMEOUT_MS = 60_000;

/** Postgres's codes for a missing right, and for a database that is read-only. */
const MAY_NOT_MIGRATE: readonly unknown[] = ["42501", "25006"];

interface Format {
  readonly version: number;
  readonly usableFrom: number;
}

/** The store's schema in its database, opened on first use. */
export class Database {
  readonly schema: Schema;
  readonly timeoutMs: number;
  readonly connections: Connections;
  /** Marks this store's notifications. */
  readonly sender: string = randomUUID();
  /** The store's format, when it was last read. */
  format = 0;
  readonly #create: boolean;
  #opening: Promise<void> | undefined;
  #closing: Promise<void> | undefined;
  #readsCommitted = true;

  constructor(settings: Settings) {
    this.schema = settings.schema;
    this.timeoutMs = settings.timeoutMs;
    this.connections = new Connections(settings);
    this.#create = settings.create;
  }

  get closed(): boolean {
    return this.#closing !== undefined;
  }

  async open(): Promise<void> {
    this.#refuseIfClosed();
    await (this.#opening ??= this.connections
      .lendAtOnce((query) => this.#prepare(query))
      .catch((error: unknown) => {
        this.#opening = undefined;
        throw error;
      }));
  }

  close(): Promise<void> {
    // Calls that were made before this one get their connections first.
    const end = (): Promise<void> => nextTurn().then(() => this.connections.close());
    return (this.#closing ??= Promise.allSettled([this.#opening]).then(end));
  }

  /** Whether the store has this format or a later one. While it has not, each call looks again. */
  async hasFormat(version: number): Promise<boolean> {
    await this.open();
    if (this.format < version)
      this.format = (await this.connections.lendAtOnce((query) => this.#readFormat(query))).version;
    return this.format >= version;
  }

  async requireFormat(version: number): Promise<void> {
    if (await this.hasFormat(version)) return;
    const name = JSON.stringify(this.schema.name);
    const problem = `this needs format ${version}, and schema ${name} has format ${this.format}`;
    throw unavailable(`${problem}; run "belfry migrate", or the SQL of migrationSql({ schema: ${name} })`);
  }

  /** Runs one statement, on its own or in the caller's transaction. */
  async query<Row>(text: string, values: Parameter[], tx?: Transaction, timeoutMs?: number): Promise<Row[]> {
    await this.open();
    const run = (query: Query): Promise<Row[]> => query<Row>(text, values, timeoutMs);
    if (tx) return run(this.connections.through(tx));
    return this.#readsCommitted ? this.connections.lend(run) : this.transaction(run, () => true);
  }

  /** Runs several statements, and commits if `keeps` accepts their result. */
  async transaction<T>(run: (query: Query) => Promise<T>, keeps: (result: T) => boolean): Promise<T> {
    await this.open();
    return this.connections.lend(async (query) => {
      // The server then frees the locks of a process that freezes halfway.
      await query(`${BEGIN}; SET LOCAL idle_in_transaction_session_timeout = ${this.timeoutMs}`);
      const result = await run(query);
      await query(keeps(result) ? "COMMIT" : "ROLLBACK");
      return result;
    });
  }

  #refuseIfClosed(): void {
    if (this.closed) throw unavailable("the store is closed; make a new one with postgresStore()");
  }

  async #prepare(query: Query): Promise<void> {
    const name = JSON.stringify(this.schema.name);
    let format = await this.#readFormat(query);
    if (format.version < FORMAT_VERSION && this.#create) {
      await this.#migrate(query, format);
      format = await this.#readFormat(query);
    }
    if (format.version === 0) {
      const problem = `schema ${name} holds no store, and "create" is false`;
      throw unavailable(`${problem}; check the name, or run the SQL of migrationSql({ schema: ${name} })`);
    }
    if (format.usableFrom > FORMAT_VERSION) {
      const problem = `schema ${name} needs format ${format.usableFrom} or later, and this release has ${FORMAT_VERSION}`;
      throw new BelfryError("STORE.VERSION_TOO_NEW", `${problem}; upgrade @belfry/store-postgres`);
    }
    this.format = format.version;
  }

  async #migrate(query: Query, from: Format): Promise<void> {
    try {
      await query(`${BEGIN}; ${migration(this.schema)} COMMIT`, [], Math.max(this.timeoutMs, MIGRATION_TIMEOUT_MS));
    } catch (error) {
      // A role that may use the store but not change it goes on with the format that is there.
      if (from.version === 0 || !MAY_NOT_MIGRATE.includes((error as { code?: unknown }).code)) throw error;
      await query("ROLLBACK");
    }
  }

  async #readFormat(query: Query): Promise<Format> {
    const [server] = await query<{ isolation: string; found: boolean }>(
      `SELECT current_setting('transaction_isolation') AS isolation, EXISTS (${formatTableQuery(this.schema)}) AS found`,
    );
    this.#readsCommitted = server!.isolation === "read committed";
    if (!server!.found) return { version: 0, usableFrom: 0 };
    const formats = await query<Format>(
      `SELECT version, usable_from AS "usableFrom" FROM ${this.schema.id}.belfry_format`,
    );
    if (formats.length === 1) return formats[0]!;
    const problem = `${this.schema.id}.belfry_format must have one row, but has ${formats.length}`;
    throw new BelfryError("STORE.CORRUPT", `${problem}; restore it from a backup`);
  }
}
