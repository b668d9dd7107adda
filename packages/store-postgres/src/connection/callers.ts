import { randomUUID } from "node:crypto";
import type { Transaction } from "@belfry/store/internal";
import type { Parameter } from "../rows/encode.ts";
import { type Connections, rowsOf } from "./connections.ts";
import { ignore, NoAnswer } from "./driver.ts";
import { codeOf, storeFailure, unavailable } from "./failure.ts";

const TRANSACTION_IS_ABORTED = "25P02";

/**
 * Runs statements in callers' transactions. A `tx` has no way to cancel one. So each starts with a comment that no other
 * running statement has, and another connection finds it by that.
 */
export class Callers {
  readonly #connections: Connections;
  readonly #id = randomUUID();
  /** Marks are used again, since a driver may keep a prepared statement for each text. */
  readonly #freeMarks: string[] = [];
  #marks = 0;

  constructor(connections: Connections) {
    this.#connections = connections;
  }

  async query<Row>(tx: Transaction, text: string, values: Parameter[], timeoutMs: number): Promise<Row[]> {
    const mark = this.#freeMarks.pop() ?? `/* belfry ${this.#id} ${++this.#marks} */`;
    try {
      const rows = await rowsOf<Row>(tx, `${mark} ${text}`, values, timeoutMs);
      this.#freeMarks.push(mark);
      return rows;
    } catch (error) {
      const failure = storeFailure(error, this.#connections.pool.options);
      if (error instanceof NoAnswer) {
        void this.#cancel(mark).catch(ignore);
        throw unavailable(
          `Postgres: ${error.message}; roll back the transaction that was given as "tx"`,
          failure.cause,
        );
      }
      this.#freeMarks.push(mark);
      if (codeOf(failure) !== TRANSACTION_IS_ABORTED) throw failure;
      const problem = `the transaction that was given as "tx" is aborted, because an earlier statement in it failed`;
      throw unavailable(`${problem}; the store is working, so roll it back and start again`, failure.cause);
    }
  }

  #cancel(mark: string): Promise<unknown> {
    const text = "SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE state = 'active' AND strpos(query, $1) > 0";
    return this.#connections.lendAtOnce((query) => query(text, [mark]));
  }
}
