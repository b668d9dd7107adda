const INITIAL_CAPACITY = 16;
/** An emptied heap that grew past this gives its memory back. */
const KEPT_CAPACITY = 1024;

/**
 * A 4-ary min-heap of times, ties in arrival order. Each entry has a slot: a small integer that stays the same while
 * the entry moves. Everything lives in typed arrays, so sifting touches no object and few cache lines.
 */
export class SlotHeap {
  size = 0;
  #arrivals = 0;
  /** By position: a time, then its arrival number. */
  #keys = new Float64Array(0);
  /** By position. Past `size` lie the free slots. */
  #slots = new Int32Array(0);
  /** By slot. */
  #positions = new Int32Array(0);

  /** Adds an entry, and returns its slot. */
  add(time: number): number {
    if (this.size === this.#slots.length) this.#grow();
    const slot = this.#slots[this.size]!;
    this.#settle(this.size++, time, this.#arrivals++, slot);
    return slot;
  }

  /** The slot of the earliest entry. The heap must not be empty. */
  first(): number {
    return this.#slots[0]!;
  }

  delete(slot: number): void {
    const last = --this.size;
    const position = this.#positions[slot]!;
    if (position < last) {
      this.#settle(this.#sinkHole(position), this.#keys[2 * last]!, this.#keys[2 * last + 1]!, this.#slots[last]!);
      this.#slots[last] = slot;
    }
  }

  /** Whether the heap is empty, and large enough to be worth replacing. */
  get spent(): boolean {
    return this.size === 0 && this.#slots.length > KEPT_CAPACITY;
  }

  /** The slots in use, in no particular order. */
  slots(): Int32Array {
    return this.#slots.slice(0, this.size);
  }

  /** The slots in use, earliest first. */
  sortedSlots(): Int32Array {
    const keys = this.#keys;
    return this.slots().sort((slotA, slotB) => {
      const a = 2 * this.#positions[slotA]!;
      const b = 2 * this.#positions[slotB]!;
      return keys[a] === keys[b] ? keys[a + 1]! - keys[b + 1]! : keys[a]! - keys[b]!;
    });
  }

  /** Moves a hole down to a leaf. The entry that fills it came from a leaf too, so it seldom has far to rise. */
  #sinkHole(hole: number): number {
    const keys = this.#keys;
    const size = this.size;
    for (let child = 4 * hole + 1; child < size; child = 4 * hole + 1) {
      const end = Math.min(child + 4, size);
      let least = child;
      let leastTime = keys[2 * child]!;
      while (++child < end) {
        const time = keys[2 * child]!;
        if (time < leastTime || (time === leastTime && keys[2 * child + 1]! < keys[2 * least + 1]!)) {
          least = child;
          leastTime = time;
        }
      }
      this.#place(hole, leastTime, keys[2 * least + 1]!, this.#slots[least]!);
      hole = least;
    }
    return hole;
  }

  /** Puts an entry in the hole, or as far above it as it belongs. */
  #settle(hole: number, time: number, arrival: number, slot: number): void {
    const keys = this.#keys;
    while (hole > 0) {
      const parent = (hole - 1) >> 2;
      const parentTime = keys[2 * parent]!;
      const parentArrival = keys[2 * parent + 1]!;
      if (parentTime < time || (parentTime === time && parentArrival < arrival)) break;
      this.#place(hole, parentTime, parentArrival, this.#slots[parent]!);
      hole = parent;
    }
    this.#place(hole, time, arrival, slot);
  }

  #place(position: number, time: number, arrival: number, slot: number): void {
    this.#keys[2 * position] = time;
    this.#keys[2 * position + 1] = arrival;
    this.#slots[position] = slot;
    this.#positions[slot] = position;
  }

  #grow(): void {
    const capacity = Math.max(INITIAL_CAPACITY, 2 * this.size);
    const keys = new Float64Array(2 * capacity);
    const slots = new Int32Array(capacity);
    const positions = new Int32Array(capacity);
    keys.set(this.#keys);
    slots.set(this.#slots);
    positions.set(this.#positions);
    for (let slot = this.size; slot < capacity; slot++) slots[slot] = slot;
    this.#keys = keys;
    this.#slots = slots;
    this.#positions = positions;
  }
}
