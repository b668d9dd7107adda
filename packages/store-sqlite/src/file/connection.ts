import { compiledOnce, type Access, type Database, type SqlValue } from "../sql/database.ts";
import type { Handle, Statement } from "./drivers.ts";

// A writer takes the lock first: a read transaction cannot be upgraded once another process has written.
const BEGIN = { read: "BEGIN", write: "BEGIN IMMEDIATE" };

/** An open database file, with its compiled statements. */
export class Connection implements Database {
  readonly #handle: Handle;
  readonly #statements = new Map<string, Statement>();

  constructor(handle: Handle) {
    this.#handle = handle;
  }

  all<Row extends unknown[]>(sql: string, params: readonly SqlValue[]): Row[] {
    return this.#statement(sql).all(...params) as Row[];
  }

  run(sql: string, params: readonly SqlValue[]): number {
    return this.#statement(sql).run(...params).changes as number;
  }

  /** For a statement whose text varies, and so is not worth keeping. */
  runOnce(sql: string): void {
    this.#handle.prepare(sql).all();
  }

  transaction<Result>(access: Access, work: () => Result): Result {
    this.run(BEGIN[access], []);
    try {
      const result = work();
      this.run("COMMIT", []);
      return result;
    } catch (error) {
      this.#rollBack();
      throw error;
    }
  }

  close(): void {
    this.#handle.close();
  }

  #rollBack(): void {
    try {
      this.run("ROLLBACK", []);
    } catch {
      // After some failures, such as a full disk, SQLite has rolled back by itself.
    }
  }

  #statement(sql: string): Statement {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, (statement = this.#handle.prepare(compiledOnce(sql))));
    return statement;
  }
}
