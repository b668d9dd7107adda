import type { Clock } from "@belfry/clock";
import type { Moment, StoreBackend, Transaction } from "@belfry/store/internal";

/** How long one reading of the store's clock is trusted. */
const FRESH_MS = 10_000;

/** The time that decides what is due: the store's where it has a clock and none was passed, else the process's. */
export class Time {
  readonly #clock: Clock;
  readonly #readStore: ((tx?: Transaction) => Promise<number>) | undefined;
  /** The store's time less the monotonic time. It errs low, so that nothing starts early. */
  #offset = -Infinity;
  #readAt = -Infinity;
  #reading: Promise<void> | undefined;

  constructor(clock: Clock, backend: StoreBackend, clockWasPassed: boolean) {
    this.#clock = clock;
    this.#readStore = clockWasPassed ? undefined : backend.now?.bind(backend);
  }

  now(): number {
    return Math.floor(this.#offset === -Infinity ? this.#clock.now() : this.#offset + this.#clock.monotonic());
  }

  moment(): Moment {
    return { now: this.now(), storeClock: this.#readStore !== undefined };
  }

  /** Takes note of a time that the store read after the monotonic time `askedAt`. */
  observe(storeNow: number, askedAt: number): void {
    if (!this.#readStore) return;
    const lowest = storeNow - this.#clock.monotonic();
    // An earlier, tighter estimate stands unless this reading rules it out.
    this.#offset = this.#offset > storeNow + 1 - askedAt ? lowest : Math.max(this.#offset, lowest);
    this.#readAt = this.#clock.now();
  }

  isStale(): boolean {
    return this.#readStore !== undefined && Math.abs(this.#clock.now() - this.#readAt) >= FRESH_MS;
  }

  /** Reads the store's clock if the last reading is stale. Otherwise there is nothing to wait for. */
  refresh(tx?: Transaction): Promise<void> | undefined {
    const read = this.#readStore;
    if (!read || !this.isStale()) return undefined;
    const askedAt = this.#clock.monotonic();
    const ask = async (): Promise<void> => this.observe(await read(tx), askedAt);
    // The caller's transaction may hold the pool's only connection, so it cannot wait on anyone else's reading.
    return tx ? ask() : (this.#reading ??= ask().finally(() => (this.#reading = undefined)));
  }
}
