import { BelfryError, isBelfryError } from "@belfry/errors";
import type { Claimed, ClaimRequest, Watcher } from "@belfry/store/internal";
import {
  type Access,
  allOrNothing,
  migrate,
  SqlBackend,
  storedVersion,
  type Work,
} from "@belfry/store-sqlite/internal";
import { ObjectDatabase } from "./object-database.ts";
import type { ObjectStorage } from "./platform.ts";

const PLACE = "this Durable Object's storage";

function storeError(cause: unknown): Error {
  if (isBelfryError(cause)) return cause;
  const advice = 'the class must use SQLite storage ("new_sqlite_classes") and have room';
  return new BelfryError("STORE.UNAVAILABLE", `${PLACE} failed (${String(cause)}); ${advice}`, { cause });
}

/** The store in a Durable Object's SQL. It has no tables until something is stored, so an unused object stays empty. */
export class ObjectBackend extends SqlBackend {
  readonly exclusive = true;
  closed = false;
  /** Claims take no more jobs than this, and lower it. */
  allowance = Infinity;
  /** Awaited after every write. It starts before the object does any I/O, so the platform stores both or neither. */
  afterWrite: (() => Promise<void>) | undefined;
  readonly #db: ObjectDatabase;
  readonly #unheard: Error[] = [];
  #migrated = false;

  constructor(storage: ObjectStorage) {
    super();
    this.#db = new ObjectDatabase(storage);
  }

  async close(): Promise<void> {
    this.closed = true;
  }

  /** Keeps an error for the next watcher, which is the engine when it next runs. */
  report(error: Error): void {
    this.#unheard.push(error);
  }

  watch(watcher: Watcher): () => void {
    for (const error of this.#unheard.splice(0)) watcher.report(error);
    return () => {};
  }

  override async claim(request: ClaimRequest): Promise<Claimed> {
    const claimed = await super.claim({ ...request, count: Math.min(request.count, this.allowance) });
    this.allowance -= claimed.jobs.length;
    return claimed;
  }

  /** Runs `work` with no `afterWrite`. Where there are no tables it does not run, and the result is undefined. */
  async ifStored<Result>(work: Work<Result>): Promise<Result | undefined> {
    return this.#attempt(() => (this.#hasTables() ? work(this.#db, 0) : undefined));
  }

  protected async use<Result>(access: Access, work: Work<Result>): Promise<Result> {
    const result = this.#attempt(() => (this.#hasTables() ? work(this.#db, 0) : this.#onEmptyTables(work)));
    if (access === "write") await this.afterWrite?.();
    return result;
  }

  #attempt<Result>(call: () => Result): Result {
    if (this.closed) throw new BelfryError("STORE.UNAVAILABLE", `the store in ${PLACE} is closed`);
    try {
      return call();
    } catch (error) {
      if (!this.#migrated) throw storeError(error);
    }
    // `storage.deleteAll()` drops the tables under a living object.
    this.#migrated = false;
    try {
      return call();
    } catch (error) {
      throw storeError(error);
    }
  }

  #hasTables(): boolean {
    if (this.#migrated) return true;
    if (storedVersion(this.#db, PLACE) === 0) return false;
    migrate(this.#db, PLACE);
    return (this.#migrated = true);
  }

  /** Makes the tables for one call, and keeps them only for a `commit` that is accepted: no other call can say true. */
  #onEmptyTables<Result>(work: Work<Result>): Result {
    let result: Result | undefined;
    allOrNothing(this.#db, () => {
      migrate(this.#db, PLACE);
      result = work(this.#db, 0);
      return result === true;
    });
    return result as Result;
  }
}
