import type { JobRow } from "@belfry/store/internal";
import type { Attempt } from "../execution/attempt.ts";
import type { Executor } from "../execution/executor.ts";
import { Alarm } from "./alarm.ts";
import { HeldAttempts } from "./held-attempts.ts";
import type { Outages } from "./outages.ts";
import type { Runtime } from "./runtime.ts";

/** How often a worker asks a shared store whether its jobs were cancelled. */
const CHECK_MS = 1000;

/** The attempts that this process holds. It keeps their leases alive, and ends those that are lost or overdue. */
export class Leases {
  readonly held = new HeldAttempts();
  readonly #runtime: Runtime;
  readonly #executor: Executor;
  readonly #outages: Outages;
  readonly #alarm: Alarm;
  readonly #beatMs: number;
  #nextBeat = Infinity;
  #beating = false;

  constructor(runtime: Runtime, executor: Executor, outages: Outages, keepAlive: () => boolean) {
    this.#runtime = runtime;
    this.#executor = executor;
    this.#outages = outages;
    this.#alarm = new Alarm(runtime.clock, () => this.#patrol(), keepAlive);
    this.#beatMs = Math.min(runtime.leaseMs / 3, runtime.backend.durable ? CHECK_MS : Infinity);
  }

  hold(attempt: Attempt): void {
    this.held.add(attempt);
    if (this.#nextBeat !== Infinity) return;
    this.#nextBeat = attempt.receivedAt + this.#beatMs;
    this.#alarm.ringBy(this.#nextBeat);
  }

  watchTimeout(attempt: Attempt): void {
    this.#alarm.ringBy(attempt.deadline);
  }

  /** Leaves no timer behind, once nothing is held. */
  rest(): void {
    this.#nextBeat = Infinity;
    this.#alarm.cancel();
  }

  /** Ends the attempts at jobs that have been written since their claim. */
  supersede(jobs: readonly JobRow[]): void {
    const written = new Map(jobs.map((job) => [job.id, job]));
    for (const attempt of this.held.list()) {
      const job = written.get(attempt.job.id);
      if (job && job.version > attempt.job.version) this.#executor.lose(attempt, job.state === "cancelled");
    }
  }

  /** Extends every lease now, however recently that was done. With none, it still shows whether writes are stalled. */
  renewAll(): Promise<void> {
    return this.#renew(this.held.list(), true);
  }

  #patrol(): void {
    const now = this.#runtime.clock.monotonic();
    let next = Infinity;
    for (const attempt of this.held.list()) {
      if (attempt.phase !== "running") continue;
      if (attempt.deadline <= now) this.#executor.timeOut(attempt);
      else next = Math.min(next, attempt.deadline);
    }
    if (this.held.size === 0) return this.rest();
    if (now >= this.#nextBeat) {
      this.#nextBeat = now + this.#beatMs;
      if (!this.#beating) void this.#beat(now);
    }
    this.#alarm.ringBy(Math.min(next, this.#nextBeat));
  }

  async #beat(now: number): Promise<void> {
    const margin = this.#beatMs / 2;
    // Most attempts are over long before they are worth a question.
    const attempts = this.held.list().filter(({ leasedAt }) => now - leasedAt >= margin);
    if (attempts.length === 0) return;
    const extend = attempts.some(({ leasedAt }) => now - leasedAt + margin >= this.#runtime.leaseMs / 3);
    this.#beating = true;
    await this.#renew(attempts, extend).catch((error: unknown) => this.#outages.failed(error));
    this.#beating = false;
  }

  async #renew(attempts: readonly Attempt[], extend: boolean): Promise<void> {
    const { backend, clock, time, leaseMs } = this.#runtime;
    const askedAt = clock.monotonic();
    const leases = attempts.map((attempt) => ({ id: attempt.job.id, version: attempt.job.version, attempt }));
    const lost = await backend.renew({ ...time.moment(), leases, leaseMs: extend ? leaseMs : null });
    this.#outages.waitedSince(askedAt);
    if (attempts.some(({ leasedAt }) => askedAt - leasedAt >= leaseMs * 0.8)) this.#outages.stalled();
    const gone = new Set(lost.map(({ attempt }) => attempt));
    for (const attempt of extend ? attempts : []) {
      if (!gone.has(attempt)) attempt.leasedAt = askedAt;
    }
    const live = [...gone].filter(({ phase }) => phase !== "ended");
    if (live.length === 0) return;
    // The rows tell a cancel from a rescue; a job that is gone altogether has no row to tell it.
    this.supersede(await backend.getJobs(live.map(({ job }) => job.id)));
    for (const attempt of live) this.#executor.lose(attempt, false);
  }
}
