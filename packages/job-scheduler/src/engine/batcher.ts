const MAX_BATCH = 2000;

interface Batch<Item, Answer> {
  readonly items: Item[];
  readonly written: Promise<void>;
  /** Answers the items in turn. Promise reactions run in order, so the callers share it and need no closure each. */
  readonly answerNext: () => Answer;
}

/** Gathers the items that arrive in one tick, or while a write is under way, into one write. */
export class Batcher<Item, Stored, Answer> {
  readonly #write: (items: Item[]) => Promise<readonly Stored[]>;
  readonly #answer: (stored: Stored) => Answer;
  #open: Batch<Item, Answer> | undefined;
  #last: Promise<void> = Promise.resolve();

  /** `write` says what became of each item, and `answer` turns that into what its caller gets, or throws. */
  constructor(write: (items: Item[]) => Promise<readonly Stored[]>, answer: (stored: Stored) => Answer) {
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
    let stored: readonly Stored[];
    let answered = 0;
    const write = async (): Promise<void> => {
      if (this.#open?.items === items) this.#open = undefined;
      stored = await this.#write(items);
    };
    this.#last = this.#last.then(write, write);
    return { items, written: this.#last, answerNext: () => this.#answer(stored[answered++] as Stored) };
  }
}
