import type { JobRow } from "@belfry/store/internal";
import type { Attempt } from "../execution/attempt.ts";
import { isFinishedRun } from "../schedules/after-run.ts";
import { Alarm } from "./alarm.ts";
import { batchTarget } from "./lookahead.ts";
import { backoffMs, type Outages } from "./outages.ts";
import type { Runtime } from "./runtime.ts";
import { publish, stepsAfter, write } from "./writes.ts";

export type Ended = Attempt & { readonly outcome: JobRow };

export interface CompleterHost {
  /** Whether more outcomes are about to follow, so that waiting a turn makes one write of many. */
  expectsMore(): boolean;
  /** Whether to stop trying to write through an outage, and leave the jobs to be rescued. */
  isImpatient(attempt: Attempt): boolean;
  keepAlive(): boolean;
  /** These outcomes are stored, or never will be. */
  done(attempts: readonly Attempt[]): void;
}

const MAX_BATCH = 2000;
const MAX_GATHER_MS = 25;

/** Refusals that are retried at once: they are usually a race with another write of the same schedule. */
const QUICK_RETRIES = 3;

/** Writes outcomes in batches, and holds on to them for as long as the store cannot take them. */
export class Completer {
  readonly #runtime: Runtime;
  readonly #outages: Outages;
  readonly #host: CompleterHost;
  readonly #alarm: Alarm;
  #queue: Ended[] = [];
  #delayed: Ended[] = [];
  #flushing = false;

  constructor(runtime: Runtime, outages: Outages, host: CompleterHost) {
    this.#runtime = runtime;
    this.#outages = outages;
    this.#host = host;
    this.#alarm = new Alarm(
      runtime.clock,
      () => this.retryNow(),
      () => host.keepAlive(),
    );
  }

  add(attempt: Ended): void {
    if (attempt.reporting) return void attempt.reporting.then(() => this.add(attempt));
    this.#queue.push(attempt);
    if (!this.#flushing) void this.#flush();
  }

  retryNow(): void {
    this.#alarm.cancel();
    for (const attempt of this.#delayed.splice(0)) this.add(attempt);
  }

  async #flush(): Promise<void> {
    this.#flushing = true;
    while (this.#queue.length > 0) {
      await (this.#host.expectsMore() ? this.#gather() : undefined);
      const batch = this.#queue.splice(0, MAX_BATCH);
      const unwritten = new Set<Ended>();
      await this.#write(batch, unwritten);
      const retried = unwritten.size > 0 ? await this.#recover([...unwritten]) : unwritten;
      this.#host.done(retried.size > 0 ? batch.filter((attempt) => !retried.has(attempt)) : batch);
    }
    this.#flushing = false;
  }

  /** Lets jobs that are due start first, for as long as outcomes keep coming. */
  async #gather(): Promise<void> {
    const { backend, clock, pacer } = this.#runtime;
    const until = clock.monotonic() + MAX_GATHER_MS;
    for (let seen = 0; seen < this.#queue.length && this.#queue.length < batchTarget(backend);) {
      seen = this.#queue.length;
      await pacer.nextTurn();
      if (clock.monotonic() >= until) return;
    }
  }

  async #write(batch: readonly Ended[], unwritten: Set<Ended>): Promise<void> {
    const plain: Ended[] = [];
    // A schedule's jobs are stored with their schedule. One that keeps being refused is kept from holding up the rest.
    const groups = new Map<string | undefined, Ended[]>();
    for (const attempt of batch) {
      const { outcome } = attempt;
      if (!isFinishedRun(outcome)) {
        plain.push(attempt);
        continue;
      }
      const key = attempt.setbacks < QUICK_RETRIES - 1 ? undefined : outcome.scheduleId;
      if (!groups.get(key)?.push(attempt)) groups.set(key, [attempt]);
    }
    for (const attempts of plain.length > 0 ? [plain, ...groups.values()] : groups.values()) {
      try {
        const refused = await (attempts === plain ? this.#settle(attempts) : this.#settleWithSchedules(attempts));
        for (const attempt of refused) unwritten.add(attempt);
      } catch (error) {
        this.#outages.failed(error);
        for (const attempt of attempts) unwritten.add(attempt);
      }
    }
  }

  async #settle(attempts: readonly Ended[]): Promise<readonly Ended[]> {
    const refused = await this.#runtime.backend.settle(attempts.map(({ outcome }) => outcome));
    const ids = new Set(refused);
    this.#stored(ids.size === 0 ? attempts : attempts.filter(({ job }) => !ids.has(job.id)));
    return ids.size === 0 ? [] : attempts.filter(({ job }) => ids.has(job.id));
  }

  async #settleWithSchedules(attempts: readonly Ended[]): Promise<readonly Ended[]> {
    const update = attempts.map(({ outcome }) => outcome);
    // A stale attempt and its successor can end in one batch, and a change holds an id once.
    if (new Set(update.map(({ id }) => id)).size < update.length) return attempts;
    const steps = await stepsAfter(this.#runtime, update);
    const announce = (): void => this.#announce(attempts);
    return (await write(this.#runtime, { update, steps }, { background: true, announce })) ? [] : attempts;
  }

  #stored(attempts: readonly Ended[]): void {
    publish(
      this.#runtime,
      attempts.map(({ outcome }) => outcome),
    );
    this.#announce(attempts);
  }

  #announce(attempts: readonly Ended[]): void {
    for (const { event, outcome, error, durationMs } of attempts) {
      if (!event) continue;
      const failed = event === "job:fail" || event === "job:retry";
      this.#runtime.announcer.job(event, outcome, failed ? { error, durationMs } : { durationMs });
    }
  }

  /** Finds out what became of each unwritten outcome, and returns those that will be tried again. */
  async #recover(attempts: readonly Ended[]): Promise<Set<Ended>> {
    const { backend } = this.#runtime;
    const rows = await backend.getJobs(attempts.map(({ job }) => job.id)).catch((error: unknown) => {
      this.#outages.failed(error);
    });
    const stored = new Map(rows?.map((row) => [row.id, row]));
    const retried = new Set<Ended>();
    for (const attempt of attempts) {
      const row = stored.get(attempt.job.id);
      if (rows && row?.version !== attempt.job.version) {
        if (row && isOutcomeOf(attempt, row)) this.#stored([attempt]);
        continue;
      }
      const quick = rows !== undefined && this.#outages.failures === 0 && attempt.setbacks < QUICK_RETRIES;
      if (!quick && (backend.closed || this.#host.isImpatient(attempt))) continue;
      retried.add(attempt);
      (quick ? this.#queue : this.#delayed).push(attempt);
      if (!quick) this.#alarm.ringWithin(backoffMs(attempt.setbacks));
      attempt.setbacks++;
    }
    return retried;
  }
}

/** Whether a write whose reply was lost did land. */
function isOutcomeOf({ outcome }: Ended, row: JobRow): boolean {
  return (["version", "state", "attempts", "rescues"] as const).every((column) => row[column] === outcome[column]);
}
