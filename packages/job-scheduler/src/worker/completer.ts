import type { Clock } from "@belfry/clock";
import type { StoreBackend } from "@belfry/store/internal";
import { Alarm } from "../base/alarm.ts";
import type { Lifecycle } from "../base/lifecycle.ts";
import type { Pacer } from "../base/pacer.ts";
import type { Attempt } from "../execution/attempt.ts";
import { parentToTell } from "../policy/workflows/endings.ts";
import { halves } from "../writes/split.ts";
import { type Backoff, backoffMs, type StoreHealth } from "../writes/store-health.ts";
import { byKindOfWrite, type Outcome, type OutcomeWriter } from "./outcome-writer.ts";
import { batchTarget } from "./prefetch.ts";

export interface CompleterParts {
  readonly outcomes: OutcomeWriter;
  readonly backend: Pick<StoreBackend, "closed" | "durable" | "remote">;
  readonly health: StoreHealth;
  readonly lifecycle: Lifecycle;
  readonly clock: Clock;
  readonly pacer: Pacer;
  readonly leaseMs: number;
  /** Whether more outcomes are about to follow, so that waiting a turn makes one write of many. */
  readonly expectsMore: () => boolean;
  /** These attempts' outcomes are stored, or never will be. */
  readonly onDone: (attempts: readonly Attempt[]) => void;
}

/** Outcomes that are written in one call. */
interface Group {
  readonly outcomes: readonly Outcome[];
  /** Earlier writes of them that were refused or failed. */
  readonly tries: number;
  /** Monotonic times: when the first try was, and when the next may be. */
  readonly since: number;
  readonly notBefore: number;
  /** How many last calls there had been at the first try. After another, there are no more tries. */
  readonly lastCalls: number;
}

const MAX_BATCH = 2000;

/** A crash repeats the jobs whose outcomes wait. In memory it loses them anyway, so a burst of jobs may all start first. */
const MAX_GATHER_MS = { durable: 25, inMemory: 50 };

/** Refusals that are retried at once: they are usually a race with another write of the same schedule or parent. */
const QUICK_RETRIES = 3;

/** Two lists that share no schedule or parent, or one list where there is only one schedule, parent or job. */
function halvesByOwner(outcomes: readonly Outcome[]): (readonly Outcome[])[] {
  const ownerOf = ({ decision: { row } }: Outcome): string => row.scheduleId ?? parentToTell(row)?.id ?? row.id;
  return halves([...new Set(outcomes.map(ownerOf))])
    .map((ids) => new Set(ids))
    .map((ids) => outcomes.filter((outcome) => ids.has(ownerOf(outcome))));
}

/**
 * Writes outcomes in batches, and holds on to them for as long as the store cannot take them. Retries have a backoff of
 * their own, and a group is halved whenever it fails, so that a row which always fails ends up alone and delays no other.
 */
export class Completer {
  /** The length of the texts of the outcomes that it holds. */
  unstoredSize = 0;
  readonly #parts: CompleterParts;
  readonly #alarm: Alarm;
  readonly #firstTries: Backoff;
  readonly #laterTries: Backoff;
  readonly #fresh: Outcome[] = [];
  readonly #retries: Group[] = [];
  /** Retries that get one more try. They are written apart, since one of them may fail every write that it is in. */
  readonly #lastTries: Outcome[] = [];
  #isFlushing = false;
  #lastCalls = 0;

  constructor(parts: CompleterParts) {
    this.#parts = parts;
    this.#alarm = new Alarm(parts.clock, () => void this.#flush(), parts.lifecycle.keepAlive);
    this.#firstTries = parts.health.newBackoff();
    this.#laterTries = parts.health.newBackoff();
  }

  add(outcome: Outcome): void {
    const reporting = outcome.attempt.reporter?.writing;
    if (reporting) return void reporting.then(() => this.add(outcome));
    this.unstoredSize += outcome.size;
    this.#fresh.push(outcome);
    if (!this.#isFlushing) void this.#flush();
  }

  /** Gives what is waiting one more try, at once. The jobs that it fails for are left to be rescued. */
  lastCall(): void {
    this.#lastCalls++;
    for (const { outcomes } of this.#retries.splice(0)) this.#lastTries.push(...outcomes);
    this.#firstTries.skipWait();
    void this.#flush();
  }

  async #flush(): Promise<void> {
    if (this.#isFlushing) return;
    this.#isFlushing = true;
    while (this.#freshWaitMs() === 0 || this.#retryWaitMs() === 0) {
      if (this.#freshWaitMs() === 0) await this.#writeFresh();
      if (this.#retryWaitMs() === 0) await this.#write(this.#takeRetry(), this.#laterTries);
    }
    this.#isFlushing = false;
    const waitMs = Math.min(this.#freshWaitMs(), this.#retryWaitMs());
    if (waitMs !== Infinity) return this.#alarm.ringWithin(waitMs);
    this.#alarm.cancel();
    this.#firstTries.reset();
    this.#laterTries.reset();
  }

  #freshWaitMs(): number {
    if (this.#lastTries.length > 0) return 0;
    if (this.#fresh.length === 0) return Infinity;
    return this.#parts.lifecycle.graceIsOver ? 0 : this.#firstTries.waitMs;
  }

  #retryWaitMs(): number {
    if (this.#retries.length === 0) return Infinity;
    const first = this.#retries.reduce((time, { notBefore }) => Math.min(time, notBefore), Infinity);
    return Math.max(first - this.#parts.clock.monotonic(), this.#laterTries.waitMs);
  }

  /** Of the groups whose time has come, the one that has had the fewest tries. */
  #takeRetry(): Group {
    const now = this.#parts.clock.monotonic();
    const next = this.#retries
      .filter(({ notBefore }) => notBefore <= now)
      .reduce((a, b) => (b.tries < a.tries ? b : a));
    this.#retries.splice(this.#retries.indexOf(next), 1);
    return next;
  }

  async #writeFresh(): Promise<void> {
    await (this.#parts.expectsMore() ? this.#gather() : undefined);
    const batch = (this.#fresh.length > 0 ? this.#fresh : this.#lastTries).splice(0, MAX_BATCH);
    const since = this.#parts.clock.monotonic();
    const lastCalls = this.#lastCalls;
    for (const outcomes of byKindOfWrite(batch)) {
      await this.#write({ outcomes, tries: 0, since, notBefore: since, lastCalls }, this.#firstTries);
    }
  }

  /** Lets jobs that are due start first, for as long as outcomes keep coming. */
  async #gather(): Promise<void> {
    const { backend, clock, pacer } = this.#parts;
    const until = clock.monotonic() + (backend.durable ? MAX_GATHER_MS.durable : MAX_GATHER_MS.inMemory);
    for (let seen = 0; seen < this.#fresh.length && this.#fresh.length < batchTarget(backend);) {
      seen = this.#fresh.length;
      await pacer.nextTurn();
      if (clock.monotonic() >= until) return;
    }
  }

  async #write(group: Group, backoff: Backoff): Promise<void> {
    const errors: unknown[] = [];
    let left = group.outcomes;
    try {
      await this.#parts.outcomes.write(left);
    } catch (error) {
      errors.push(error);
      backoff.failed(error);
    }
    left = left.filter(({ isStored }) => !isStored);
    try {
      if (left.length > 0) left = await this.#parts.outcomes.stillToWrite(left);
    } catch (error) {
      if (errors.push(error) === 1) backoff.failed(error);
    }
    if (errors.length === 0) backoff.reset();

    const retried = new Set(left);
    this.#done(retried.size === 0 ? group.outcomes : group.outcomes.filter((outcome) => !retried.has(outcome)));
    if (left.length > 0) this.#retryLater({ ...group, outcomes: left }, errors.length > 0);
  }

  #retryLater(failed: Group, hasFailed: boolean): void {
    const { outcomes, tries } = failed;
    const isRace = !hasFailed && !outcomes.some(({ wasRejected }) => wasRejected);
    const parts = hasFailed
      ? halves(outcomes)
      : outcomes[0]!.isCompound && tries > 0
        ? halvesByOwner(outcomes)
        : [outcomes];
    const isQuick = isRace && (tries < QUICK_RETRIES || parts.length > 1);
    // After a failure the backoff sets the pace.
    const waitMs = isQuick || (hasFailed && tries > 0) ? 0 : backoffMs(tries);
    const notBefore = this.#parts.clock.monotonic() + waitMs;
    for (const some of parts) this.#retries.push({ ...failed, outcomes: some, tries: tries + 1, notBefore });
    if (isQuick) return;
    for (const group of this.#retries.splice(0)) {
      if (this.#shouldStopRetrying(group)) this.#done(group.outcomes);
      else this.#retries.push(group);
    }
  }

  /** A started scheduler waits out any outage. Otherwise someone is waiting for it, and a rescue can run the job again. */
  #shouldStopRetrying({ since, lastCalls }: Group): boolean {
    const { backend, lifecycle, clock, leaseMs } = this.#parts;
    if (backend.closed || lifecycle.graceIsOver || lastCalls < this.#lastCalls) return true;
    return !lifecycle.isStarted && lifecycle.state.name !== "stopping" && clock.monotonic() - since >= leaseMs;
  }

  #done(outcomes: readonly Outcome[]): void {
    for (const { decision, isStored, size } of outcomes) {
      this.unstoredSize -= size;
      decision.onDone?.(isStored);
    }
    this.#parts.onDone(outcomes.map(({ attempt }) => attempt));
  }
}
