import { BelfryError } from "@belfry/errors";
import { type Store, storeOf } from "./contract/store.ts";
import { checkStoreOptions, MAX_FINISHED_RULE } from "./store-options.ts";
import { TablesBackend } from "./tables-backend.ts";
import { Tables } from "./tables/tables.ts";

/** The options of `memoryStore`. */
export interface MemoryStoreOptions {
  /**
   * The most finished jobs to keep, and as many ended schedules. The oldest go first, but dead letters last.
   * 10,000 by default.
   */
  readonly maxFinished?: number | undefined;
}

class MemoryBackend extends TablesBackend {
  readonly durable = false;
  #tables: Tables | undefined;

  constructor(maxFinished: number) {
    super();
    this.#tables = new Tables(maxFinished);
  }

  get closed(): boolean {
    return this.#tables === undefined;
  }

  async close(): Promise<void> {
    this.#tables = undefined;
  }

  protected async read<Result>(query: (tables: Tables) => Result): Promise<Result> {
    if (!this.#tables) throw new BelfryError("STORE.UNAVAILABLE", "the memory store is closed; make a new one");
    return query(this.#tables);
  }

  protected write<Result>(edit: (tables: Tables) => Result): Promise<Result> {
    return this.read(edit);
  }
}

/** A store in this process's memory, which is gone when the process ends. It is the only one that takes bare functions. */
export function memoryStore(options: MemoryStoreOptions = {}): Store {
  checkStoreOptions("memoryStore", options, { maxFinished: MAX_FINISHED_RULE });
  return storeOf(new MemoryBackend(options.maxFinished ?? 10_000));
}
