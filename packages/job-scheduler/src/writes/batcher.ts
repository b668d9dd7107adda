import { rejectionOf } from "@belfry/store/internal";
import { detached } from "../base/detached.ts";

const MAX_BATCH = 2000;

interface Batch<Item, Answer> {
  readonly items: Item[];
  readonly written: Promise<void>;
  /**
   * Answers the items in turn. Promise reactions run in order, so the callers share it and need no closure each. The
   * benchmark's `queue` in memory shows the gain.
   */
  readonly answerNext: () => Answer | Promise<Answer>;
}

/** What became of each item. A promise stands for an item that is being written apart. */
type Results<Stored> = readonly (Stored | Promise<Stored>)[];

/** Gathers the items that arrive in one tick, or while a write is under way, into one write. */
class Line<Item, Stored, Answer> {
  readonly #write: (items: Item[]) => Promise<Results<Stored>>;
  readonly #answer: (stored: Stored) => Answer;
  #open: Batch<Item, Answer> | undefined;
  #last: Promise<void> = Promise.resolve();

  constructor(write: (items: Item[]) => Promise<Results<Stored>>, answer: (stored: Stored) => Answer) {
    this.#write = write;
    this.#answer = answer;
  }

  add(item: Item): Promise<Answer> {
    if (!this.#open || this.#open.items.length >= MAX_BATCH) this.#open = this.#begin();
    this.#open.items.push(item);
    return this.#open.written.then(this.#open.answerNext);
  }

  #begin(): Batch<Item, Answer> {
    const items: Item[] = [];
    let results: Results<Stored>;
    let answered = 0;
    const write = async (): Promise<void> => {
      if (this.#open?.items === items) this.#open = undefined;
      results = await detached(() => this.#write(items));
    };
    const answerNext = (): Answer | Promise<Answer> => {
      const stored = results[answered++] as Stored | Promise<Stored>;
      return stored instanceof Promise ? stored.then(this.#answer) : this.#answer(stored);
    };
    this.#last = this.#last.then(write, write);
    return { items, written: this.#last, answerNext };
  }
}

/** Its caller only listens once the rest of the batch is written, and until then it must not count as unhandled. */
function heardLater<Value>(promise: Promise<Value>): Promise<Value> {
  promise.catch(() => {});
  return promise;
}

export interface BatchRules<Item, Stored, Answer> {
  /** Says what became of each item. A write that is `shared` by several keys must not wait for a lock. */
  readonly write: (items: readonly Item[], shared: boolean) => Promise<readonly Stored[]>;
  /** Turns that into what the item's caller gets, or throws. */
  readonly answer: (stored: Stored) => Answer;
  /** Items with the same key write the same row, and keep their order. */
  readonly keyOf: (item: Item) => string;
}

/**
 * Lets calls that overlap share a write. When the store rejects one because of a row, each key of the batch gets a line
 * of its own, so that no call waits for or fails with another's row.
 */
export class Batcher<Item, Stored, Answer> {
  readonly #rules: BatchRules<Item, Stored, Answer>;
  readonly #shared: Line<Item, Stored, Answer>;
  readonly #ownLines = new Map<string, { readonly line: Line<Item, Stored, Stored>; items: number }>();

  constructor(rules: BatchRules<Item, Stored, Answer>) {
    this.#rules = rules;
    this.#shared = new Line((items) => this.#writeShared(items), rules.answer);
  }

  add(item: Item): Promise<Answer> {
    return this.#shared.add(item);
  }

  async #writeShared(items: readonly Item[]): Promise<Results<Stored>> {
    if (this.#ownLines.size === 0) return this.#tryTogether(items);
    const apart = items.map((item) => this.#ownLines.has(this.#rules.keyOf(item)) && this.#writeApart(item));
    const rest = items.filter((_, index) => !apart[index]);
    if (rest.length === 0) return apart as Results<Stored>;
    const together = this.#tryTogether(rest);
    await Promise.allSettled([together]);
    let next = 0;
    return apart.map((own) => own || together.then((results) => results[next++] as Stored));
  }

  async #tryTogether(items: readonly Item[]): Promise<Results<Stored>> {
    try {
      return await this.#rules.write(items, true);
    } catch (error) {
      if (!rejectionOf(error)) throw error;
      return items.map((item) => this.#writeApart(item));
    }
  }

  #writeApart(item: Item): Promise<Stored> {
    const key = this.#rules.keyOf(item);
    const own = this.#ownLines.get(key) ?? {
      line: new Line<Item, Stored, Stored>(
        (items) => this.#writeOneKey(items),
        (stored) => stored,
      ),
      items: 0,
    };
    this.#ownLines.set(key, own);
    own.items++;
    return heardLater(own.line.add(item).finally(() => --own.items === 0 && this.#ownLines.delete(key)));
  }

  /** A lock holds up all the items of a key, but a bad row is one item's own. */
  async #writeOneKey(items: readonly Item[]): Promise<Results<Stored>> {
    try {
      return await this.#rules.write(items, false);
    } catch (error) {
      if (items.length === 1 || rejectionOf(error) !== "bad row") throw error;
    }
    const results: Promise<Stored>[] = [];
    for (const item of items) {
      results.push(this.#rules.write([item], false).then(([stored]) => stored as Stored));
      await Promise.allSettled(results.slice(-1));
    }
    return results;
  }
}
