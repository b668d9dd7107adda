import type { Clock } from "@belfry/clock";
import type { Announcer } from "./announcer.ts";

const FIRST_WAIT_MS = 50;
const LONGEST_WAIT_MS = 2000;

export function backoffMs(failures: number): number {
  return Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS);
}

/** The failures in a row of one kind of call, and how long it must wait because of them. */
export class Backoff {
  failures = 0;
  /** The latest failure. */
  error: unknown;
  readonly #clock: Clock;
  readonly #announcer: Announcer;
  readonly #longestMs: number;
  #retryAt = -Infinity;

  constructor(clock: Clock, announcer: Announcer, longestMs: number) {
    this.#longestMs = longestMs;
    this.#clock = clock;
    this.#announcer = announcer;
  }

  get waitMs(): number {
    return this.failures === 0 ? 0 : Math.max(0, this.#retryAt - this.#clock.monotonic());
  }

  failed(error: unknown): void {
    this.#retryAt = this.#clock.monotonic() + Math.min(backoffMs(this.failures++), this.#longestMs);
    this.error = error;
    this.#announcer.report(error);
  }

  /** The call worked, or is no longer needed. */
  reset(): void {
    if (this.failures === 0) return;
    this.failures = 0;
    this.#announcer.recovered(this.error);
  }

  /** Allows the next call at once. */
  skipWait(): void {
    this.#retryAt = -Infinity;
  }
}

/** Each kind of call fails and backs off alone. The store is healthy while none of them is failing. */
export class StoreHealth {
  readonly #clock: Clock;
  readonly #announcer: Announcer;
  readonly #backoffs: Backoff[] = [];

  constructor(clock: Clock, announcer: Announcer) {
    this.#clock = clock;
    this.#announcer = announcer;
  }

  get ok(): boolean {
    return this.#backoffs.every(({ failures }) => failures === 0);
  }

  newBackoff(longestMs: number = LONGEST_WAIT_MS): Backoff {
    const backoff = new Backoff(this.#clock, this.#announcer, longestMs);
    this.#backoffs.push(backoff);
    return backoff;
  }
}
