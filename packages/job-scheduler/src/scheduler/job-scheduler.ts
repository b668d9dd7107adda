import { Engine, type Health, type RunDueResult } from "../engine/engine.ts";
import type { JobSchedulerEvents } from "../events/names.ts";
import type { JobStatus } from "../jobs/status.ts";
import { cancelMany, requeueMany } from "../operations/bulk.ts";
import { cancel, defer, pause, resume } from "../operations/control.ts";
import { backfill, runNow } from "../operations/extra-runs.ts";
import { Orphans } from "../operations/orphans.ts";
import type { Parts } from "../operations/parts.ts";
import { getJob, getSchedule, listJobs, listSchedules, stats } from "../operations/queries.ts";
import { Queueing } from "../operations/queueing.ts";
import { requeue } from "../operations/requeueing.ts";
import { Results } from "../operations/results.ts";
import { Scheduling } from "../operations/scheduling.ts";
import { syncSchedules } from "../operations/syncing.ts";
import { RUN_DUE, STOP } from "../options/calls.ts";
import { checkOptions } from "../options/check.ts";
import type { ScheduleOptions, ScheduleStatus, When } from "../schedules/types.ts";
import { createRuntime } from "./create-runtime.ts";
import type { JobSchedulerOptions } from "./options.ts";
import type {
  BackfillRange,
  CancelOptions,
  JobFilter,
  JobId,
  JobStats,
  JobTarget,
  OptionsArgument,
  Page,
  PageOptions,
  QueuedJob,
  QueueOptions,
  ResultOptions,
  RunDueOptions,
  ScheduleEntry,
  ScheduleFilter,
  StopOptions,
  SyncOptions,
  SyncResult,
  TransactionOptions,
  WithPayload,
} from "./types.ts";

const DEFAULT_GRACE_MS = 25_000;

/** Queues, schedules and runs jobs on one store. Every method works without `start()`, which only makes it a worker. */
export class JobScheduler {
  readonly #engine: Engine;
  readonly #parts: Parts;
  readonly #queueing: Queueing;
  readonly #scheduling: Scheduling;
  readonly #results: Results;

  constructor(options: JobSchedulerOptions = {}) {
    const runtime = createRuntime(this, options);
    this.#engine = new Engine(runtime);
    this.#parts = { runtime, worker: this.#engine.worker, orphans: new Orphans(runtime, this.#engine) };
    this.#queueing = new Queueing(this.#parts);
    this.#scheduling = new Scheduling(this.#parts);
    this.#results = new Results(runtime);
  }

  /** Opens the store, then fires schedules and runs jobs until `stop()`. */
  async start(): Promise<void> {
    await this.#engine.start();
    this.#parts.orphans.warn();
  }

  /**
   * Claims nothing new, and resolves once the running jobs have finished or been released, and that is stored. A handler
   * that calls this must not await it, or it waits for itself.
   */
  async stop(options: StopOptions = {}): Promise<void> {
    checkOptions("the options of stop", options, STOP);
    return this.#engine.stop(options.graceMs ?? DEFAULT_GRACE_MS);
  }

  /** Resolves once the job is stored. */
  queue<Input = unknown, Result = unknown>(
    job: JobTarget<Input, Result>,
    ...options: OptionsArgument<QueueOptions<NoInfer<Input>> & TransactionOptions, NoInfer<Input>>
  ): Promise<QueuedJob<Input, Result>>;
  queue(job: JobTarget, options?: QueueOptions & TransactionOptions): Promise<JobStatus> {
    return this.#queueing.queue(job, options);
  }

  /** Queues one job for each entry, all or nothing. The statuses are in the order of the entries. */
  queueMany<Input = unknown, Result = unknown>(
    job: JobTarget<Input, Result>,
    entries: readonly WithPayload<QueueOptions<NoInfer<Input>>, NoInfer<Input>>[],
    options?: TransactionOptions,
  ): Promise<QueuedJob<Input, Result>[]>;
  queueMany(job: JobTarget, entries: readonly QueueOptions[], options?: TransactionOptions): Promise<JobStatus[]> {
    return this.#queueing.queueMany(job, entries, options);
  }

  /** Creates a schedule, or updates the one with this `id`. */
  schedule<Input = unknown>(
    when: When,
    job: JobTarget<Input>,
    ...options: OptionsArgument<ScheduleOptions<NoInfer<Input>> & TransactionOptions, NoInfer<Input>>
  ): Promise<ScheduleStatus>;
  schedule(when: When, job: JobTarget, options?: ScheduleOptions & TransactionOptions): Promise<ScheduleStatus> {
    return this.#scheduling.schedule(when, job, options);
  }

  /** Makes an owner's schedules equal the list, in one step. It keeps an operator's pause or cancel. */
  syncSchedules(entries: readonly ScheduleEntry[], options: SyncOptions): Promise<SyncResult> {
    return syncSchedules(this.#parts, entries, options);
  }

  /** Cancels a job, aborting its signal if it runs, or a schedule with its waiting jobs. False if nothing changed. */
  cancel(id: string, options?: CancelOptions): Promise<boolean> {
    return cancel(this.#parts, id, options);
  }

  /** Pauses a pending job or an active schedule. False if nothing changed. */
  pause(id: string, options?: TransactionOptions): Promise<boolean> {
    return pause(this.#parts, id, options);
  }

  /** Resumes a paused job, or a paused schedule from now on. False if nothing changed. */
  resume(id: string, options?: TransactionOptions): Promise<boolean> {
    return resume(this.#parts, id, options);
  }

  /** Holds a waiting job, or a schedule's next run, until `notBefore`. False if it was not due before then. */
  defer(id: string, notBefore: number | Date): Promise<boolean> {
    return defer(this.#parts, id, notBefore);
  }

  /** Runs a finished job again, with fresh attempts and the same `scheduledAt`. */
  requeue(jobId: string): Promise<JobStatus> {
    return requeue(this.#parts, jobId);
  }

  /** Cancels the unfinished jobs that match, and counts them. */
  cancelMany(filter: JobFilter): Promise<number> {
    return cancelMany(this.#parts, filter);
  }

  /** Requeues the finished jobs that match, and counts them. It leaves a job whose `uniqueKey` is taken. */
  requeueMany(filter: JobFilter): Promise<number> {
    return requeueMany(this.#parts, filter);
  }

  /** Makes one extra job of a schedule, whatever its pause or overlap. */
  runNow(scheduleId: string): Promise<JobStatus> {
    return runNow(this.#parts, scheduleId);
  }

  /** Makes a job for each occurrence in the range, run before or not. They run one at a time, oldest first. */
  backfill(scheduleId: string, range: BackfillRange): Promise<JobStatus[]> {
    return backfill(this.#parts, scheduleId, range);
  }

  /** A snapshot of a job, or undefined. */
  job(id: string): Promise<JobStatus | undefined> {
    return getJob(this.#parts.runtime, id);
  }

  /** A snapshot of a schedule, or undefined. */
  getSchedule(id: string): Promise<ScheduleStatus | undefined> {
    return getSchedule(this.#parts.runtime, id);
  }

  /** Lists jobs, newest first. */
  jobs(filter?: JobFilter & PageOptions): Promise<Page<JobStatus>> {
    return listJobs(this.#parts.runtime, filter);
  }

  /** Lists schedules, soonest first. */
  schedules(filter?: ScheduleFilter & PageOptions): Promise<Page<ScheduleStatus>> {
    return listSchedules(this.#parts.runtime, filter);
  }

  /** Counts the stored jobs of each name. */
  stats(): Promise<Record<string, JobStats>> {
    return stats(this.#parts.runtime);
  }

  /** Waits for a job's result, wherever it runs. Rejects with `EXECUTION_FAILED` unless the job completes. */
  result<Result = unknown>(jobId: JobId<Result>, options?: ResultOptions): Promise<Result> {
    return this.#results.result(jobId, options) as Promise<Result>;
  }

  /** Does what is due and waits for it, in place of `start()` where something else keeps the time. */
  async runDue(options: RunDueOptions = {}): Promise<RunDueResult> {
    checkOptions("the options of runDue", options, RUN_DUE);
    return this.#engine.runDue(options.maxMs ?? Infinity);
  }

  /** When `runDue` next has work for this scheduler's handlers, which may be past; null if it has none. */
  nextDueAt(): Promise<number | null> {
    return this.#engine.nextDueAt();
  }

  /** Listens to an event, until the returned function is called. */
  on<Event extends keyof JobSchedulerEvents>(
    event: Event,
    listener: (payload: JobSchedulerEvents[Event]) => unknown,
  ): () => void {
    return this.#parts.runtime.announcer.on(event, listener);
  }

  /** How this scheduler is doing, without asking the store. */
  health(): Health {
    return this.#engine.health();
  }
}

/** The same as `new JobScheduler(options)`. */
export function createJobScheduler(options?: JobSchedulerOptions): JobScheduler {
  return new JobScheduler(options);
}
