import { SlotHeap } from "./slot-heap.ts";

/** What a `HeapQueue` holds. */
export interface HeapItem {
  readonly id: string | number;
  /** Read once, by `enqueue`: to move an item, enqueue it again. */
  readonly runAt: number;
}

/** A min-heap by `runAt` that holds one item per id. Ties leave in arrival order. */
export class HeapQueue<T extends HeapItem> {
  #heap = new SlotHeap();
  #items: (T | undefined)[] = [];
  /** Costs as much as the heap itself, so it waits for the first look-up. Ids that only rise cannot repeat, and need none. */
  #slotById: Map<T["id"], number> | undefined;
  #highestId: T["id"] | undefined;

  /** How many items are queued. */
  get size(): number {
    return this.#heap.size;
  }

  /** Adds an item in O(log n). One with the same id is replaced, and the newcomer goes behind its ties. */
  enqueue(item: T): void {
    const { id, runAt } = item;
    if (typeof runAt !== "number" || Number.isNaN(runAt)) {
      const found = typeof runAt === "number" ? "NaN" : `of type ${typeof runAt}`;
      throw new TypeError(`runAt of item "${id}" is ${found}; it must be a number, such as epoch milliseconds`);
    }
    if (this.#slotById === undefined && this.#rises(id)) this.#highestId = id;
    else this.remove(id);
    const slot = this.#heap.add(runAt);
    this.#items[slot] = item;
    this.#slotById?.set(id, slot);
  }

  /** Removes and returns the earliest item, in O(log n). */
  dequeue(): T | undefined {
    return this.#heap.size === 0 ? undefined : this.#take(this.#heap.first());
  }

  /** The earliest item, which stays queued. */
  peek(): T | undefined {
    return this.#heap.size === 0 ? undefined : this.#items[this.#heap.first()];
  }

  /** Whether an item with this id is queued. */
  has(id: T["id"]): boolean {
    return this.#index().has(id);
  }

  /** Removes and returns the item with this id, in O(log n). */
  remove(id: T["id"]): T | undefined {
    const slot = this.#index().get(id);
    return slot === undefined ? undefined : this.#take(slot);
  }

  /** A new array of the items, in the order that they would leave. */
  snapshot(): T[] {
    return Array.from(this.#heap.sortedSlots(), (slot) => this.#items[slot]!);
  }

  #rises(id: T["id"]): boolean {
    return this.#heap.size === 0 || (typeof id === typeof this.#highestId && id > this.#highestId!);
  }

  #index(): Map<T["id"], number> {
    if (this.#slotById === undefined) {
      this.#slotById = new Map();
      for (const slot of this.#heap.slots()) this.#slotById.set(this.#items[slot]!.id, slot);
    }
    return this.#slotById;
  }

  #take(slot: number): T {
    const item = this.#items[slot]!;
    this.#items[slot] = undefined;
    this.#slotById?.delete(item.id);
    this.#heap.delete(slot);
    if (this.#heap.spent) {
      this.#heap = new SlotHeap();
      this.#items = [];
    }
    return item;
  }
}
