import type { Clock } from "@belfry/clock";
import type { JobRow, StoreBackend } from "@belfry/store/internal";
import { Alarm } from "../base/alarm.ts";
import type { Time } from "../base/time.ts";
import type { Attempt } from "../execution/attempt.ts";
import type { Executor } from "../execution/executor.ts";
import type { Backoff } from "../writes/store-health.ts";
import type { OnBlocked } from "./block-warning.ts";
import { HeldAttempts } from "./held-attempts.ts";
import type { RescueDelay } from "./rescue-delay.ts";

export interface LeasesParts {
  readonly backend: Pick<StoreBackend, "durable" | "renew" | "getJobs">;
  readonly executor: Pick<Executor, "lose" | "timeOut">;
  readonly rescueDelay: RescueDelay;
  readonly onBlocked: OnBlocked;
  readonly backoff: Backoff;
  readonly clock: Clock;
  readonly time: Time;
  readonly keepAlive: () => boolean;
  readonly leaseMs: number;
}

/** How often a worker asks a shared store whether its jobs were cancelled. */
const CHECK_MS = 1000;

/** The attempts that this process holds. It keeps their leases alive, and ends those that are lost or out of time. */
export class Leases {
  readonly #parts: LeasesParts;
  readonly #held = new HeldAttempts();
  readonly #alarm: Alarm;
  readonly #beatMs: number;
  #nextBeat = Infinity;
  #isBeating = false;

  constructor(parts: LeasesParts) {
    this.#parts = parts;
    this.#alarm = new Alarm(parts.clock, () => this.#checkAttempts(), parts.keepAlive);
    this.#beatMs = Math.min(parts.leaseMs / 3, parts.backend.durable ? CHECK_MS : Infinity);
  }

  get size(): number {
    return this.#held.size;
  }

  attempts(): Attempt[] {
    return this.#held.list();
  }

  hold(attempt: Attempt): void {
    this.#held.add(attempt);
    if (this.#nextBeat !== Infinity) return;
    this.#nextBeat = attempt.receivedAt + this.#beatMs;
    this.#alarm.ringBy(this.#nextBeat);
  }

  drop(attempt: Attempt): void {
    this.#held.delete(attempt);
  }

  watchTimeout(attempt: Attempt): void {
    this.#alarm.ringBy(attempt.deadline);
  }

  /** Stops renewing, and leaves no timer behind. */
  rest(): void {
    this.#nextBeat = Infinity;
    this.#alarm.cancel();
    this.#parts.backoff.reset();
  }

  /** Ends the attempts at jobs that have been written since their claim. */
  supersede(jobs: readonly JobRow[]): void {
    const written = new Map(jobs.map((job) => [job.id, job]));
    for (const attempt of this.attempts()) {
      const job = written.get(attempt.job.id);
      if (job && job.version > attempt.job.version) this.#parts.executor.lose(attempt, job.state === "cancelled");
    }
  }

  /** Extends every lease now, however recently that was done. With none, it still shows whether writes are stalled. */
  renewAll(): Promise<void> {
    return this.#renew(this.attempts(), true);
  }

  /** A beat that is long overdue shows that the event loop was blocked. `ending` has just returned or thrown. */
  noticeBlock(ending: readonly Attempt[] = []): void {
    const { clock, leaseMs, onBlocked } = this.#parts;
    const now = clock.monotonic();
    if (now - this.#nextBeat < leaseMs / 2) return;
    const running = ending.concat(this.attempts().filter(({ phase }) => phase === "running"));
    const lapsed = running.filter(({ leasedAt }) => now - leasedAt >= leaseMs);
    if (lapsed.length === 0) return;
    onBlocked(lapsed, now - this.#nextBeat);
    this.#nextBeat = now;
  }

  #checkAttempts(): void {
    this.noticeBlock();
    const now = this.#parts.clock.monotonic();
    let next = Infinity;
    for (const attempt of this.attempts()) {
      if (attempt.phase !== "running") continue;
      if (attempt.deadline <= now) this.#parts.executor.timeOut(attempt);
      else next = Math.min(next, attempt.deadline);
    }
    if (this.size === 0) return this.rest();
    if (now >= this.#nextBeat) {
      this.#nextBeat = now + this.#beatMs;
      if (!this.#isBeating) void this.#beat(now);
    }
    this.#alarm.ringBy(Math.min(next, this.#nextBeat));
  }

  /** The beat is its own backoff: a renewal that fails is tried again at the next. */
  async #beat(now: number): Promise<void> {
    const { backoff, leaseMs } = this.#parts;
    const margin = this.#beatMs / 2;
    // Most attempts are over long before they are worth a call.
    const attempts = this.attempts().filter(({ leasedAt }) => now - leasedAt >= margin);
    if (attempts.length === 0) return backoff.reset();
    const extend = attempts.some(({ leasedAt }) => now - leasedAt + margin >= leaseMs / 3);
    this.#isBeating = true;
    try {
      await this.#renew(attempts, extend);
      backoff.reset();
    } catch (error) {
      backoff.failed(error);
    }
    this.#isBeating = false;
  }

  async #renew(attempts: readonly Attempt[], extend: boolean): Promise<void> {
    const { backend, executor, rescueDelay, clock, time, leaseMs } = this.#parts;
    const askedAt = clock.monotonic();
    const leases = attempts.map((attempt) => ({ id: attempt.job.id, version: attempt.job.version, attempt }));
    const request = { ...time.moment(), leases, leaseMs: extend ? leaseMs : null };
    const lost = new Set(
      (await rescueDelay.watch("renew", () => backend.renew(request))).map(({ attempt }) => attempt),
    );
    // If this process nearly lost a lease, as when the whole machine was frozen, others may be as late.
    const late = attempts.find(({ leasedAt }) => askedAt - leasedAt >= leaseMs * 0.8);
    if (late) rescueDelay.waitedSince(late.leasedAt);
    for (const attempt of extend ? attempts : []) {
      if (!lost.has(attempt)) attempt.leasedAt = askedAt;
    }
    const live = [...lost].filter(({ phase }) => phase !== "ended");
    if (live.length === 0) return;
    try {
      // The rows tell a cancel from a rescue. A job that is gone altogether has no row.
      this.supersede(await backend.getJobs(live.map(({ job }) => job.id)));
    } finally {
      for (const attempt of live) executor.lose(attempt, false);
    }
  }
}
