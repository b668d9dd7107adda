import type { Access, Database, SqlValue } from "@belfry/store-sqlite/internal";
import type { ObjectStorage } from "./platform.ts";

/** A Durable Object's SQL storage. The platform caches statements, and its transactions nest. */
export class ObjectDatabase implements Database {
  readonly #storage: ObjectStorage;

  constructor(storage: ObjectStorage) {
    this.#storage = storage;
  }

  all<Row extends unknown[]>(sql: string, params: readonly SqlValue[]): Row[] {
    return [...this.#storage.sql.exec(sql, ...params).raw()] as Row[];
  }

  run(sql: string, params: readonly SqlValue[]): number {
    this.all(sql, params);
    // The cursor's `rowsWritten` counts index entries too.
    return (this.all("SELECT changes()", [])[0] as [number])[0];
  }

  transaction<Result>(_access: Access, work: () => Result): Result {
    return this.#storage.transactionSync(work);
  }
}
