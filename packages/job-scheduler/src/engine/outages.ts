import type { Runtime } from "./runtime.ts";

const FIRST_WAIT_MS = 50;
const LONGEST_WAIT_MS = 2000;

export function backoffMs(failures: number): number {
  return Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS);
}

/** Whether the store is answering, and what follows when it has not been. */
export class Outages {
  /** Failed calls since the last that succeeded. */
  failures = 0;
  readonly #runtime: Runtime;
  #rescuesFrom = -Infinity;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  failed(error: unknown): void {
    this.failures++;
    this.#runtime.announcer.report(error);
  }

  answered(): void {
    if (this.failures === 0) return;
    this.failures = 0;
    this.#rescuesFrom = this.#runtime.clock.monotonic() + this.#runtime.leaseMs;
    this.#runtime.announcer.recovered();
  }

  /** A store that kept this process waiting may have kept others from renewing. One that is always slow still has rescues. */
  stalled(): void {
    const { clock, leaseMs } = this.#runtime;
    const now = clock.monotonic();
    if (now >= this.#rescuesFrom + leaseMs) this.#rescuesFrom = now + leaseMs / 2;
  }

  /** Takes note of how long a call that was made at a monotonic time took. */
  waitedSince(askedAt: number): void {
    if (this.#runtime.clock.monotonic() - askedAt >= this.#runtime.leaseMs / 10) this.stalled();
  }

  /** Other workers could not renew during an outage either, so they get a whole lease to do so. */
  mayRescue(): boolean {
    return this.failures === 0 && this.#runtime.clock.monotonic() >= this.#rescuesFrom;
  }
}
