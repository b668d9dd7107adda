import { isFinal, type JobRow, type ScheduleRow } from "@belfry/store/internal";
import { Alarm } from "./alarm.ts";
import { pruneBatch } from "./cleaner.ts";
import { Loop } from "./loop.ts";
import { Outages } from "./outages.ts";
import type { Runtime } from "./runtime.ts";
import { Worker } from "./worker.ts";

/** What `health()` reports. */
export interface Health {
  /** False from a failure of the store until it answers again. */
  ok: boolean;
  started: boolean;
  /** Attempts in progress in this process. */
  running: number;
  /** When the scheduler last looked for due work. */
  lastTickAt: number | null;
  /** The latest `scheduler:error`, or null if there has been none. */
  lastError: unknown;
}

/** What `runDue()` resolves to. */
export interface RunDueResult {
  /** Attempts started. */
  ran: number;
  /** When to call again, which may be past; null if nothing is waiting. */
  nextDueAt: number | null;
}

/** One call of `runDue`. */
interface Drive {
  /** The monotonic time at which it claims no more. */
  until: number;
  failure?: { readonly error: unknown };
}

/** Decides when the loop and the worker run: between `start` and `stop`, or for the length of a `runDue`. */
export class Engine {
  started = false;
  readonly worker: Worker;
  readonly #runtime: Runtime;
  readonly #outages: Outages;
  readonly #loop: Loop;
  readonly #graceAlarm: Alarm;
  readonly #drives = new Set<Drive>();
  #mode: "started" | "finishing" | false = false;
  #subscriptions: (() => void)[] = [];
  #wantsToRun = false;
  #stopping: Promise<void> | undefined;
  #graceIsOver = false;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
    this.#outages = new Outages(runtime);
    this.worker = new Worker(runtime, this.#outages, {
      isOpen: () => this.started || [...this.#drives].some(({ until }) => runtime.clock.monotonic() < until),
      mayStart: () => this.#stopping === undefined,
      isImpatient: ({ leasedAt }) => {
        if (this.#stopping) return this.#graceIsOver;
        return !this.started && runtime.clock.monotonic() - leasedAt >= runtime.leaseMs;
      },
      keepAlive: () => runtime.keepAlive || !this.started,
      ranDry: (claimedAny) => this.#loop.ranDry(claimedAny),
      claimFailed: (error) => {
        for (const drive of this.#drives) drive.failure = { error };
        this.#loop.failed(error);
      },
      unblocked: () => this.#loop.lookForWork(),
    });
    this.#loop = new Loop(runtime, this.worker, this.#outages);
    this.#graceAlarm = new Alarm(runtime.clock, () => this.#endGrace());
  }

  async start(): Promise<void> {
    this.#wantsToRun = true;
    await this.#runtime.backend.open();
    while (this.#stopping) await this.#stopping;
    if (this.started || !this.#wantsToRun) return;
    this.started = true;
    this.#listen();
    this.#loop.start();
  }

  stop(graceMs: number): Promise<void> {
    this.#wantsToRun = this.started = false;
    this.#loop.stop();
    for (const drive of this.#drives) drive.until = -Infinity;
    this.#stopping ??= this.#drain();
    this.worker.fill();
    if (graceMs === 0) this.#endGrace();
    else this.#graceAlarm.ringWithin(graceMs);
    return this.#stopping;
  }

  async runDue(maxMs: number): Promise<RunDueResult> {
    const { clock, pacer } = this.#runtime;
    const { executor } = this.worker;
    while (this.#stopping) await this.#stopping;
    const drive: Drive = { until: clock.monotonic() + maxMs };
    const isOpen = (): boolean => clock.monotonic() < drive.until;
    const before = executor.started;
    this.#drives.add(drive);
    this.#listen();
    try {
      await this.#loop.upkeep(isOpen);
      // What came due while the handlers ran, such as a quick retry, is picked up by one more round.
      for (let seen = -1; seen < executor.started && !drive.failure;) {
        seen = executor.started;
        this.worker.request();
        await this.worker.idle();
      }
      if (drive.failure) throw drive.failure.error;
      while ((await pruneBatch(this.#runtime)) && isOpen()) await pacer.pace();
    } finally {
      drive.until = -Infinity;
      if (!this.started) await this.worker.idle();
      this.#drives.delete(drive);
      this.#listen();
    }
    return { ran: executor.started - before, nextDueAt: await this.nextDueAt() };
  }

  async nextDueAt(): Promise<number | null> {
    const { claim, schedule, overdue } = await this.#loop.deadlines();
    const first = Math.min(claim ?? Infinity, schedule ?? Infinity, overdue ?? Infinity);
    return first === Infinity ? null : first;
  }

  health(): Health {
    return {
      ok: this.#outages.failures === 0,
      started: this.started,
      running: this.worker.executor.running,
      lastTickAt: this.#loop.lastTickAt,
      lastError: this.#runtime.announcer.lastError,
    };
  }

  async #drain(): Promise<void> {
    await this.#loop.ticking;
    await this.worker.idle();
    this.#graceAlarm.cancel();
    this.#graceIsOver = false;
    this.#stopping = undefined;
    this.#listen();
  }

  #endGrace(): void {
    const { leases, executor, completer } = this.worker;
    this.#graceIsOver = true;
    for (const attempt of leases.held.list()) {
      if (attempt.phase === "running") executor.interrupt(attempt);
    }
    completer.retryNow();
  }

  /** Only an engine at work listens, so that a store does not keep stopped schedulers alive. */
  #listen(): void {
    const mode = this.started ? "started" : (this.#stopping !== undefined || this.#drives.size > 0) && "finishing";
    if (mode === this.#mode) return;
    this.#mode = mode;
    for (const unsubscribe of this.#subscriptions) unsubscribe();
    this.#subscriptions = mode ? this.#subscribe() : [];
  }

  #subscribe(): (() => void)[] {
    const { listeners, registry, backend, announcer } = this.#runtime;
    listeners.add(this.#hear);
    const subscriptions = [() => void listeners.delete(this.#hear), registry.watch(() => this.#loop.wakeWithin(0))];
    const wake = this.started ? () => this.#loop.lookForWork() : undefined;
    return subscriptions.concat(backend.watch?.({ wake, report: (error) => announcer.report(error) }) ?? []);
  }

  readonly #hear = (jobs: readonly JobRow[], schedules: readonly ScheduleRow[]): void => {
    const now = this.#runtime.time.now();
    let wakeAt = Infinity;
    let duePriority = Infinity;
    let cancelled = false;
    let laneMoved = false;
    for (const job of jobs) {
      if (job.state === "pending" && job.runAt <= now) duePriority = Math.min(duePriority, job.priority);
      else if (job.state === "pending") wakeAt = Math.min(wakeAt, job.runAt);
      else laneMoved ||= (job.scheduleId !== null || job.uniqueKey !== null) && isFinal(job.state);
      if (job.expiresAt !== null) wakeAt = Math.min(wakeAt, job.expiresAt);
      cancelled ||= job.state === "cancelled";
    }
    for (const { nextRunAt } of schedules) wakeAt = Math.min(wakeAt, nextRunAt ?? Infinity);
    if (cancelled) this.worker.leases.supersede(jobs);
    if (laneMoved || cancelled) this.#loop.lookForWork();
    if (duePriority !== Infinity) this.worker.request(duePriority);
    this.#loop.wakeWithin(wakeAt - now);
  };
}
