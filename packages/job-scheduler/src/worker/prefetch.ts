import { type AheadBounds, type HandledNames, jobSize, needsFreeSlot, type StoreBackend } from "@belfry/store/internal";
import type { Attempt } from "../execution/attempt.ts";

/** Prefetch no more than the handlers have lately been clearing in this long. */
const HORIZON_MS = 25;

/** Quick attempts in a row before any job is prefetched. */
const WARM_UP = 64;

/** Meeting a name costs two claims. So one that has not run is trusted once this many have, and as many more for each slow one. */
const NAMES_FOR_TRUST = 8;

/** A claim may take this many times as long as the last. */
const CLAIM_MARGIN = 1.5;

/** A job that has waited this long for a slot goes back, for a worker that has one. */
export const MAX_HOLD_MS = 75;

/** The most text, in characters, that the jobs which wait for a slot may hold. */
const MAX_READY_SIZE = 4_000_000;

/** How many jobs are worth gathering for one call. A file is written on this thread, which must not be held for long. */
export function batchTarget({ durable, remote }: Pick<StoreBackend, "durable" | "remote">): number {
  return durable && !remote ? 400 : 1500;
}

/** What one job of a name cost the worker in its last two attempts. The lower counts, so one pause does not. */
interface Cost {
  lastMs: number;
  lowerMs: number;
}

/** Works out which jobs to claim beyond the free slots. That saves round trips when handlers are quick. */
export class Prefetch {
  readonly #concurrency: number;
  readonly #most: number;
  readonly #costs = new Map<string, Cost>();
  #streak = 0;
  #msPerJob = 0;
  #sizePerJob = 0;
  #lastEnd = -Infinity;
  #claimMs = 0;

  /** `most` is 0 for a store on which a claim is cheap. */
  constructor(concurrency: number, most: number) {
    this.#concurrency = concurrency;
    this.#most = most;
  }

  /** Takes note of an attempt that has run. */
  record({ job, began }: Attempt, durationMs: number): void {
    if (this.#most === 0) return;
    const end = began + durationMs;
    // Time spent waiting for a claim says nothing about the handlers.
    const gap = end - Math.max(began, this.#lastEnd);
    this.#lastEnd = end;
    this.#streak = durationMs > 2 * HORIZON_MS ? 0 : this.#streak + 1;
    this.#msPerJob += (gap - this.#msPerJob) / Math.min(this.#streak + 1, 256);
    this.#sizePerJob += (jobSize(job) - this.#sizePerJob) / 16;

    const ms = Math.max(gap, durationMs / this.#concurrency);
    const cost = this.#costs.get(job.name);
    if (!cost) return void this.#costs.set(job.name, { lastMs: ms, lowerMs: ms });
    cost.lowerMs = Math.min(ms, cost.lastMs);
    cost.lastMs = ms;
  }

  /** Takes note of how long a server took to answer a claim. Handlers go on running meanwhile. */
  recordClaim(ms: number): void {
    this.#claimMs = ms;
  }

  /** The next claim is sent once fewer jobs than this wait, so that its answer comes before they run out. */
  get lowWater(): number {
    const { count } = this;
    if (count === 0) return 0;
    const coveringClaim = (CLAIM_MARGIN * this.#claimMs) / Math.max(this.#msPerJob, 1e-6);
    return Math.min(Math.max(count / 2, coveringClaim), count + Math.min(count, this.#concurrency) + 1);
  }

  reset(): void {
    this.#streak = 0;
  }

  get count(): number {
    if (this.#streak < WARM_UP) return 0;
    const bySize = MAX_READY_SIZE / this.#sizePerJob;
    return Math.floor(Math.min(this.#streak, HORIZON_MS / this.#msPerJob, bySize, this.#most));
  }

  /** A name is slow until it has run here, and while `count` of its jobs would wait too long for their slots. */
  isSlow(name: string): boolean {
    return (this.#costs.get(name)?.lowerMs ?? Infinity) > MAX_HOLD_MS / this.count;
  }

  /** The names that need a free slot have a bound of their own. */
  bounds({ names, limits }: HandledNames, slots: number, readySize: number): AheadBounds {
    const met = names.filter((name) => this.#costs.has(name));
    const slow = met.filter((name) => this.isSlow(name));
    const suspects =
      met.length >= NAMES_FOR_TRUST * (1 + slow.length) ? slow : names.filter((name) => this.isSlow(name));
    const slowNames = suspects.filter((name) => !needsFreeSlot(limits.get(name)));
    return { slots, slowNames, maxSize: Math.max(0, MAX_READY_SIZE - readySize) };
  }
}
