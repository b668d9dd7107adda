const MAX_BATCH = 2000;

/** Gathers the items that arrive in one tick, or while a write is under way, into one write. */
export class Batcher<Item> {
  readonly #write: (items: Item[]) => Promise<void>;
  #open: { readonly items: Item[]; readonly written: Promise<void> } | undefined;
  #last: Promise<void> = Promise.resolve();

  constructor(write: (items: Item[]) => Promise<void>) {
    this.#write = write;
  }

  /** Settles as the item's batch does. */
  add(item: Item): Promise<void> {
    if (!this.#open || this.#open.items.length >= MAX_BATCH) {
      const items: Item[] = [];
      const write = (): Promise<void> => {
        if (this.#open?.items === items) this.#open = undefined;
        return this.#write(items);
      };
      this.#last = this.#last.then(write, write);
      this.#open = { items, written: this.#last };
    }
    this.#open.items.push(item);
    return this.#open.written;
  }
}
