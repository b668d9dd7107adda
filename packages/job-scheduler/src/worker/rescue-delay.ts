import type { Clock } from "@belfry/clock";
import { rejectionOf } from "@belfry/store/internal";

/** Stalls in a row that each delay rescues again. A store that is always a little slow still gets rescues after these. */
const MAX_SHORT_STALLS = 4;

/** The calls that show whether workers can renew their leases. */
type LeaseCall = "poll" | "renew";

/**
 * Trouble that kept this process from the store may have kept others from renewing their leases. They get time to do so
 * before anyone is taken for dead: a lease after a failure, and half of one after a stall.
 */
export class RescueDelay {
  readonly #clock: Clock;
  readonly #leaseMs: number;
  readonly #failing = new Set<LeaseCall>();
  readonly #unanswered = new Set<{ readonly askedAt: number }>();
  /** Monotonic times. */
  #until = -Infinity;
  #lastStallEnd = -Infinity;
  #stalls = 0;

  constructor(clock: Clock, leaseMs: number) {
    this.#clock = clock;
    this.#leaseMs = leaseMs;
  }

  isOver(): boolean {
    // When a stall clears, the calls that waited may be answered after one that did not.
    for (const { askedAt } of this.#unanswered) this.waitedSince(askedAt);
    return this.#failing.size === 0 && this.#clock.monotonic() >= this.#until;
  }

  /** Makes a call, and takes note of how it went. */
  async watch<Result>(kind: LeaseCall, call: () => Promise<Result>): Promise<Result> {
    const asked = { askedAt: this.#clock.monotonic() };
    this.#unanswered.add(asked);
    try {
      const result = await call();
      if (this.#failing.delete(kind)) this.#extend(this.#leaseMs);
      this.waitedSince(asked.askedAt);
      return result;
    } catch (error) {
      if (!rejectionOf(error)) this.#failing.add(kind);
      throw error;
    } finally {
      this.#unanswered.delete(asked);
    }
  }

  /** Takes note of a wait, from a monotonic time until now. */
  waitedSince(since: number): void {
    const now = this.#clock.monotonic();
    if (now - since < this.#leaseMs / 10) return;
    if (now >= this.#until + this.#leaseMs) this.#stalls = 0;
    // Calls that waited side by side met the same stall.
    if (since >= this.#lastStallEnd) this.#stalls++;
    this.#lastStallEnd = now;
    if (this.#stalls <= MAX_SHORT_STALLS || now - since >= this.#leaseMs / 2) this.#extend(this.#leaseMs / 2);
  }

  /** No lease is near its end, so an earlier failure to renew has no one waiting on it. */
  leasesAreFresh(): void {
    this.#failing.delete("renew");
  }

  #extend(ms: number): void {
    this.#until = Math.max(this.#until, this.#clock.monotonic() + ms);
  }
}
