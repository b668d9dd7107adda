import { randomUUID } from "node:crypto";
import { scheduler } from "node:timers/promises";
import type { Transaction } from "@belfry/store/internal";
import type { Parameter } from "../rows/encode.ts";
import type { Schema } from "../schema/base/quoting.ts";
import { BEGIN } from "../schema/terms.ts";
import { Callers } from "./callers.ts";
import { closedError, Connections, type Query } from "./connections.ts";
import { Format } from "./format.ts";
import type { Settings } from "./settings.ts";
import { Troubles } from "./troubles.ts";

/** The store's schema in its database. Each call of the backend opens it before it runs a statement. */
export class Database {
  readonly schema: Schema;
  readonly timeoutMs: number;
  readonly troubles: Troubles = new Troubles();
  readonly connections: Connections;
  readonly format: Format;
  /** Marks this store's notifications. */
  readonly sender: string = randomUUID();
  readonly #callers: Callers;
  #opening: Promise<void> | undefined;
  #closing: Promise<void> | undefined;

  constructor(settings: Settings) {
    this.schema = settings.schema;
    this.timeoutMs = settings.timeoutMs;
    this.connections = new Connections(settings, this.troubles);
    this.format = new Format(this.connections, settings);
    this.#callers = new Callers(this.connections);
  }

  get closed(): boolean {
    return this.#closing !== undefined;
  }

  async open(): Promise<void> {
    if (this.closed) throw closedError();
    await (this.#opening ??= this.format.look().catch((error: unknown) => {
      this.#opening = undefined;
      throw error;
    }));
    this.format.catchUp();
  }

  close(): Promise<void> {
    // Calls that were made before this one get their connections first.
    const end = (): Promise<void> => scheduler.yield().then(() => this.connections.close());
    return (this.#closing ??= Promise.allSettled([this.#opening]).then(end));
  }

  /** Runs one statement, on its own or in the caller's transaction. */
  query<Row>(text: string, values: Parameter[], tx?: Transaction, timeoutMs = this.timeoutMs): Promise<Row[]> {
    if (tx) return this.#callers.query(tx, text, values, timeoutMs);
    const run = (query: Query): Promise<Row[]> => query<Row>(text, values, timeoutMs);
    return this.format.readsCommitted ? this.connections.lend(run) : this.transaction(run, () => true);
  }

  /** Runs several statements, and commits if `keeps` accepts their result. */
  transaction<T>(run: (query: Query) => Promise<T>, keeps: (result: T) => boolean): Promise<T> {
    return this.connections.lend(async (query) => {
      // The server then frees the locks of a process that freezes halfway.
      await query(`${BEGIN}; SET LOCAL idle_in_transaction_session_timeout = ${this.timeoutMs}`);
      const result = await run(query);
      await query(keeps(result) ? "COMMIT" : "ROLLBACK");
      return result;
    }, "ROLLBACK");
  }
}
