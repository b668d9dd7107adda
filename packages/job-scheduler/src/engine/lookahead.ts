import type { StoreBackend } from "@belfry/store/internal";

/** Claim no more ahead than the handlers have lately been clearing in this long. */
const HORIZON_MS = 25;

/** Quick attempts in a row before any is claimed ahead. */
const WARM_UP = 64;

/** A job that has waited this long for a slot goes back, for a worker that has one. */
export const MAX_HOLD_MS = 75;

/** How many jobs are worth gathering for one call. A file is written on this thread, which must not be held for long. */
export function batchTarget({ durable, remote }: StoreBackend): number {
  return durable && !remote ? 400 : 1500;
}

/** Works out how many jobs to claim beyond the free slots, which saves round trips when handlers are quick. */
export class Lookahead {
  #streak = 0;
  #msPerJob = 0;
  #lastEnd = -Infinity;

  /** Takes note of an attempt that ran between two monotonic times. */
  record(start: number, end: number): void {
    // Time spent waiting for a claim says nothing about the handlers.
    const gap = end - Math.max(start, this.#lastEnd);
    this.#lastEnd = end;
    this.#streak = end - start > 2 * HORIZON_MS ? 0 : this.#streak + 1;
    this.#msPerJob += (gap - this.#msPerJob) / Math.min(this.#streak + 1, 256);
  }

  reset(): void {
    this.#streak = 0;
  }

  get count(): number {
    if (this.#streak < WARM_UP) return 0;
    return Math.floor(Math.min(this.#streak, HORIZON_MS / this.#msPerJob));
  }
}
