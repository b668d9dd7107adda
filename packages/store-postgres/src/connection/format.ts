import { BelfryError } from "@belfry/errors";
import { withRejection } from "@belfry/store/internal";
import { FORMAT_VERSION, formatTableQuery, migration } from "../schema/migration.ts";
import type { Schema } from "../schema/base/quoting.ts";
import { BEGIN } from "../schema/terms.ts";
import type { Connections, Query } from "./connections.ts";
import { ignore } from "./driver.ts";
import { isAnswer, unavailable } from "./failure.ts";
import type { Settings } from "./settings.ts";

const MIGRATION_TIMEOUT_MS = 60_000;

/** A store that works as it is does not wait long for its upgrade: for open transactions, or for another process. */
const PATIENCE_MS = 500;

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 30_000;

const NO_RIGHT = "42501";

interface FormatRow {
  readonly version: number;
  readonly usableFrom: number;
}

/** The format of the store. One that cannot be upgraded yet is used as it is, and tried again later. */
export class Format {
  /** This and the server's settings are as they were last read. */
  version = 0;
  readsCommitted = true;
  serverEncoding = "";
  readonly #connections: Connections;
  readonly #schema: Schema;
  readonly #timeoutMs: number;
  #mayMigrate: boolean;
  /** Why the last upgrade failed, as the end of a sentence. */
  #obstacle = "";
  #looking: Promise<void> | undefined;
  #retryAt = 0;
  #retryMs = FIRST_RETRY_MS;

  constructor(connections: Connections, { schema, timeoutMs, create }: Settings) {
    this.#connections = connections;
    this.#schema = schema;
    this.#timeoutMs = timeoutMs;
    this.#mayMigrate = create;
  }

  /** Reads the format, and migrates if it may and a try is due. Calls that overlap share the work. */
  look(): Promise<void> {
    const isDue = performance.now() >= this.#retryAt;
    if (isDue) {
      // The processes of one deploy should not all come back together.
      this.#retryAt = performance.now() + this.#retryMs * (1 + Math.random() / 2);
      this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
    }
    return (this.#looking ??= this.#connections
      .lendAtOnce((query) => this.#prepare(query, isDue || this.version === 0))
      .finally(() => (this.#looking = undefined)));
  }

  /** While the format is old, looks again from time to time. No call waits for that. */
  catchUp(): void {
    if (this.version < FORMAT_VERSION && performance.now() >= this.#retryAt) this.look().catch(ignore);
  }

  async require(version: number): Promise<void> {
    // A look that is under way may have read the format before someone migrated it.
    if (this.version < version) await this.#looking;
    if (this.version < version) await this.look();
    if (this.version >= version) return;
    const name = JSON.stringify(this.#schema.name);
    const problem = `this needs format ${version}, and schema ${name} has format ${this.version}${this.#obstacle}`;
    const error = unavailable(`${problem}; run "belfry migrate", or the SQL of migrationSql({ schema: ${name} })`);
    // Calls that shared this one's write, and need no newer format, can still pass.
    throw withRejection(error, "bad row");
  }

  async #prepare(query: Query, isDue: boolean): Promise<void> {
    const name = JSON.stringify(this.#schema.name);
    let format = await this.#read(query);
    if (format.version < FORMAT_VERSION && this.#mayMigrate && isDue) format = await this.#migrate(query, format);
    if (format.version === 0) {
      const problem = `schema ${name} holds no store, and "create" is false`;
      throw unavailable(`${problem}; check the name, or run the SQL of migrationSql({ schema: ${name} })`);
    }
    if (format.usableFrom > FORMAT_VERSION) {
      const problem = `schema ${name} needs format ${format.usableFrom} or later, and this release has ${FORMAT_VERSION}`;
      throw new BelfryError("STORE.VERSION_TOO_NEW", `${problem}; upgrade @belfry/store-postgres`);
    }
    this.version = format.version;
  }

  async #migrate(query: Query, from: FormatRow): Promise<FormatRow> {
    const patience = from.version === 0 ? "" : `SET LOCAL lock_timeout = ${PATIENCE_MS};`;
    const text = `${BEGIN}; ${patience} ${migration(this.#schema, PATIENCE_MS)} COMMIT`;
    try {
      await query(text, [], Math.max(this.#timeoutMs, MIGRATION_TIMEOUT_MS));
    } catch (error) {
      if (!isAnswer(error)) throw error;
      await query("ROLLBACK");
      const format = await this.#read(query);
      if (format.version === 0) throw error;
      this.#mayMigrate = error.code !== NO_RIGHT;
      this.#obstacle = ` (Postgres refused the upgrade: ${error.message})`;
      return format;
    }
    return this.#read(query);
  }

  async #read(query: Query): Promise<FormatRow> {
    const { id } = this.#schema;
    const [server] = await query<{ isolation: string; encoding: string; found: boolean }>(
      `SELECT current_setting('transaction_isolation') AS isolation, current_setting('server_encoding') AS encoding,
      EXISTS (${formatTableQuery(this.#schema)}) AS found`,
    );
    this.readsCommitted = server!.isolation === "read committed";
    this.serverEncoding = server!.encoding;
    if (!server!.found) return { version: 0, usableFrom: 0 };
    const formats = await query<FormatRow>(`SELECT version, usable_from AS "usableFrom" FROM ${id}.belfry_format`);
    if (formats.length === 1) return formats[0]!;
    const problem = `${id}.belfry_format must have one row, but has ${formats.length}`;
    throw new BelfryError("STORE.CORRUPT", `${problem}; restore it from a backup`);
  }
}
