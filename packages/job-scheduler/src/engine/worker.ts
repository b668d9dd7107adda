import type { Claimed, JobRow, HandledNames } from "@belfry/store/internal";
import { Attempt } from "../execution/attempt.ts";
import { Executor } from "../execution/executor.ts";
import { Alarm } from "./alarm.ts";
import { Completer, type Ended } from "./completer.ts";
import { Leases } from "./leases.ts";
import { type JobTest, Lineup } from "./lineup.ts";
import { batchTarget, Lookahead, MAX_HOLD_MS } from "./lookahead.ts";
import type { Outages } from "./outages.ts";
import { handledNamesOf } from "./handledNames.ts";
import type { Runtime } from "./runtime.ts";

export interface WorkerHost {
  /** Whether jobs may be claimed and started. */
  isOpen(): boolean;
  /** Whether jobs that are claimed already may still start. */
  mayStart(): boolean;
  isImpatient(attempt: Attempt): boolean;
  keepAlive(): boolean;
  /** A claim came back short: nothing more is due for now. */
  ranDry(claimedAny: boolean): void;
  claimFailed(error: unknown): void;
  /** Outcomes were stored that may have freed a limit or a lane. */
  unblocked(): void;
}

const MAX_CLAIM = 2000;

/** Claims stop while this many outcomes are waiting to be stored. */
const MAX_UNSTORED = 4000;

/** Claims due jobs and keeps the slots full. */
export class Worker {
  readonly executor: Executor;
  readonly leases: Leases;
  readonly completer: Completer;
  /** The claim under way. It never rejects. */
  claiming: Promise<void> | undefined;
  readonly #runtime: Runtime;
  readonly #host: WorkerHost;
  readonly #outages: Outages;
  readonly #lineup = new Lineup();
  readonly #lookahead = new Lookahead();
  readonly #holdAlarm: Alarm;
  readonly #idleWaiters: (() => void)[] = [];
  /** The store may have a due job. */
  #wanted = false;
  /** That job outranks one in the lineup. */
  #outranked = false;
  #filling = false;

  constructor(runtime: Runtime, outages: Outages, host: WorkerHost) {
    const keepAlive = (): boolean => host.keepAlive();
    this.#runtime = runtime;
    this.#host = host;
    this.#outages = outages;
    this.executor = new Executor(runtime, (attempt) => this.#ended(attempt));
    this.leases = new Leases(runtime, this.executor, outages, keepAlive);
    this.completer = new Completer(runtime, outages, {
      expectsMore: () => this.#wanted || this.#lineup.size > runtime.concurrency,
      isImpatient: (attempt) => host.isImpatient(attempt),
      keepAlive,
      done: (attempts) => this.#done(attempts),
    });
    this.#holdAlarm = new Alarm(runtime.clock, () => this.#releaseStale(), keepAlive);
  }

  /** Claims as soon as there is room. */
  request(priority: number = Infinity): void {
    this.#wanted = true;
    this.#outranked ||= priority < this.#lineup.lowestPriority;
    this.#claimIfNeeded();
  }

  /** Resolves once nothing is claimed, running or waiting to be stored. */
  idle(): Promise<void> {
    return new Promise((resolve) => {
      this.#idleWaiters.push(resolve);
      this.#restIfIdle();
    });
  }

  /** Runs `change` while matching jobs are kept from starting, so that it gets to them first. */
  async withholding<T>(matches: JobTest, change: () => Promise<T>): Promise<T> {
    const lift = this.#lineup.withhold(matches);
    try {
      return await change();
    } catch (error) {
      // The write may yet land, and would then take the job from under its handler.
      for (const attempt of this.leases.held.list()) {
        if (attempt.phase === "waiting" && matches(attempt.job)) this.executor.release(attempt);
      }
      throw error;
    } finally {
      lift();
      this.fill();
    }
  }

  /** Starts as many of the claimed jobs as there are slots for, or gives them back if none may start. */
  fill(): void {
    if (this.#filling) return;
    this.#filling = true;
    const { clock, pacer, concurrency } = this.#runtime;
    while (this.#lineup.size > 0 && this.executor.running < concurrency && this.#host.mayStart()) {
      const now = clock.monotonic();
      if (pacer.isDue(now)) return void pacer.nextTurn().then(() => this.#resumeFilling());
      const attempt = this.#lineup.next();
      if (!attempt) break;
      this.executor.start(attempt, now);
      if (attempt.phase === "running") this.leases.watchTimeout(attempt);
    }
    if (this.#lineup.size > 0 && !this.#host.mayStart()) this.#release(0);
    this.#filling = false;
    this.#claimIfNeeded();
  }

  #resumeFilling(): void {
    this.#filling = false;
    this.#runtime.pacer.restart();
    this.fill();
  }

  #release(keep: number): void {
    for (const attempt of this.#lineup.trim(keep)) this.executor.release(attempt);
  }

  #releaseStale(): void {
    const staleAt = this.#lineup.waitingSince() + MAX_HOLD_MS;
    if (staleAt > this.#runtime.clock.monotonic()) return this.#holdAlarm.ringBy(staleAt);
    this.#lookahead.reset();
    this.#release(this.#runtime.concurrency - this.executor.running);
  }

  #ended(attempt: Attempt): void {
    if (attempt.startedAt !== null) this.#lookahead.record(attempt.began, attempt.began + attempt.durationMs);
    if (attempt.outcome) this.completer.add(attempt as Ended);
    else this.#done([attempt]);
    this.fill();
  }

  #done(attempts: readonly Attempt[]): void {
    const { limits } = handledNamesOf(this.#runtime);
    let unblocked = false;
    for (const attempt of attempts) {
      this.leases.held.delete(attempt);
      unblocked ||= limits.size > 0 && limits.has(attempt.job.name);
    }
    if (unblocked) this.#host.unblocked();
    this.#claimIfNeeded();
    this.#restIfIdle();
  }

  #restIfIdle(): void {
    if (this.leases.held.size > 0 || this.claiming) return;
    this.leases.rest();
    this.#holdAlarm.cancel();
    for (const resolve of this.#idleWaiters.splice(0)) resolve();
  }

  /** The slots that no claimed job is waiting for. */
  #freeSlots(): number {
    return this.#runtime.concurrency - this.executor.running - this.#lineup.size;
  }

  #ahead(): number {
    const { backend } = this.#runtime;
    return backend.durable ? Math.min(this.#lookahead.count, batchTarget(backend)) : 0;
  }

  #needsClaim(): boolean {
    if (!this.#wanted || !this.#host.isOpen()) return false;
    if (this.leases.held.size - this.executor.running - this.#lineup.size >= MAX_UNSTORED) return false;
    if (this.#freeSlots() > 0 || this.#outranked) return true;
    // Limited names are only claimed for free slots, which a lineup that never runs out would never leave them.
    return this.#lineup.size < this.#ahead() / 2 && handledNamesOf(this.#runtime).limits.size === 0;
  }

  #claimIfNeeded(): void {
    if (!this.claiming && this.#needsClaim()) this.claiming = this.#claim();
  }

  async #claim(): Promise<void> {
    // The attempts that end in this tick free their slots first, and share the claim.
    await Promise.resolve();
    if (this.#needsClaim()) {
      const { backend, clock, time, leaseMs } = this.#runtime;
      const handledNames = handledNamesOf(this.#runtime);
      const limitedCount = Math.min(Math.max(0, this.#freeSlots()), MAX_CLAIM);
      const count = Math.max(1, Math.min(limitedCount + this.#ahead(), MAX_CLAIM));
      const askedAt = clock.monotonic();
      const { now, storeClock } = time.moment();
      this.#wanted = this.#outranked = false;
      try {
        const claimed = await backend.claim({ now, storeClock, handledNames, count, limitedCount, leaseMs });
        this.#admit(claimed, handledNames, askedAt, count > limitedCount);
        if (isFull(claimed.jobs, handledNames, count, limitedCount)) this.#wanted = true;
        else this.#host.ranDry(claimed.jobs.length > 0);
      } catch (error) {
        this.#wanted = false;
        this.#host.claimFailed(error);
      }
    }
    this.claiming = undefined;
    this.fill();
    this.#restIfIdle();
  }

  #admit({ jobs, now }: Claimed, { limits }: HandledNames, askedAt: number, ahead: boolean): void {
    this.#runtime.time.observe(now, askedAt);
    this.#outages.answered();
    this.#outages.waitedSince(askedAt);
    const receivedAt = this.#runtime.clock.monotonic();
    // A job that was rescued from this very process must not run here twice at once.
    if (jobs.some(({ rescues }) => rescues > 0)) this.leases.supersede(jobs);
    const attempts = jobs.map((job) => new Attempt(job, askedAt, receivedAt));
    for (const attempt of attempts) this.leases.hold(attempt);
    this.#lineup.add(attempts, ahead && limits.size > 0 ? limits : undefined);
    if (this.#freeSlots() < 0) this.#holdAlarm.ringBy(receivedAt + MAX_HOLD_MS);
  }
}

/** Whether the claim was cut short by its own bounds, so that more may be due. */
function isFull(jobs: readonly JobRow[], { limits }: HandledNames, count: number, limitedCount: number): boolean {
  if (jobs.length === count) return true;
  return limits.size > 0 && jobs.filter(({ name }) => limits.has(name)).length === limitedCount;
}
