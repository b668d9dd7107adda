/** All the chance in a run, drawn from one seed (mulberry32). */
export class Dice {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed, 0x9e3779b1);
  }

  readonly next = (): number => {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 15), this.#state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  /** Both bounds are included. */
  between(low: number, high: number): number {
    return low + Math.floor(this.next() * (high - low + 1));
  }

  /** From 0 to `most`, with each order of magnitude as likely as the next. */
  duration(most: number): number {
    return Math.floor((most + 1) ** this.next()) - 1;
  }

  pick<const Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.next() * items.length)] as Item;
  }

  maybe<const Item>(probability: number, items: readonly Item[]): Item | undefined {
    return this.chance(probability) ? this.pick(items) : undefined;
  }

  /** Each item, with the same chance. */
  some<const Item>(probability: number, items: readonly Item[]): Item[] {
    return items.filter(() => this.chance(probability));
  }
}
