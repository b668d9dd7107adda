import type { JobDefinition } from "@belfry/registry";
import type { StepStatus } from "@belfry/workflow";
import type {
  AnyScheduleEntry,
  BackfillRange,
  CancelOptions,
  Health,
  JobFilter,
  JobId,
  JobStats,
  OptionsArgument,
  Page,
  PageOptions,
  QueuedJob,
  QueueOptions,
  ResultOptions,
  RunDueOptions,
  RunDueResult,
  ScheduleFilter,
  StopOptions,
  SyncOptions,
  SyncResult,
  TransactionOptions,
  WithPayload,
} from "../base/call-types.ts";
import { detached } from "../base/detached.ts";
import type { CheckedEntries } from "../base/entry-types.ts";
import type { JobSchedulerEvents } from "../base/event-types.ts";
import type { HandlerContext, MiddlewareOf } from "../base/handler-context.ts";
import type { JobStatus } from "../base/job-types.ts";
import type * as Operating from "../base/operating-types.ts";
import type { ScheduleOptions, ScheduleStatus, When } from "../base/schedule-types.ts";
import type { ControlStatus, HoldOptions, LimitSetting, Scope } from "../base/traffic-types.ts";
import type { AnyValue } from "../base/value-types.ts";
import type { MessageOptions, MessageOutcome, MessageTarget, RequeueOptions } from "../base/workflow-types.ts";
import { ifObject, unlessIndex } from "../options/check.ts";
import { listSteps } from "../operations/history.ts";
import { getJob, getSchedule, listJobs, listSchedules, stats } from "../operations/queries.ts";
import { awaitResult } from "../operations/results.ts";
import { RUN_DUE, STOP } from "../options/calls.ts";
import { checkOptions } from "../options/check.ts";
import type { SchedulerOptionsOf } from "../options/scheduler.ts";
import { type Parts, wire } from "./wiring.ts";

// These types and the class name each other, so they share a file. Lower layers take the scheduler as a type parameter.

/** What a handler gets. */
// oxlint-disable-next-line typescript/no-empty-object-type -- programs may add to an interface, but not to an alias
export interface JobContext<Payload = unknown> extends HandlerContext<Payload, JobScheduler> {}

/** Wraps every attempt. What it returns is the job's result, so return what `next()` resolves to. */
export type Middleware = MiddlewareOf<JobContext>;

/** What to run: a definition, a registered name, or (on the memory store) a bare function. */
export type JobTarget<Input = unknown, Result = unknown> =
  // oxlint-disable-next-line typescript/no-explicit-any -- what the schema makes of the input is the handler's affair
  JobDefinition<Input, any, Result, JobContext> | string | ((context: JobContext<Input>) => Result | Promise<Result>);

/** One schedule that is declared in code. */
export interface ScheduleEntry extends AnyScheduleEntry {
  // oxlint-disable-next-line typescript/no-explicit-any -- one list holds jobs of many payloads
  job: JobTarget<any>;
}

/** An entry whose payload has the very type that its job takes. Generic code can meet this, but not `CheckedEntries`. */
type ExactEntry<Input> = Omit<ScheduleEntry, "job" | "payload"> & { job: JobTarget<Input> } & WithPayload<
    { payload?: NoInfer<Input> },
    NoInfer<Input>
  >;

/** An array has one type for all its entries. So it must be of one kind of job, or `unknown` would do for them all. */
type ExactEntries<Inputs extends readonly unknown[], Payload> = {
  readonly [Index in keyof Inputs]: ExactEntry<Inputs[Index]>;
} & (Inputs[number][] extends Inputs
  ? readonly {
      job:
        | string
        | CallableFunction
        | Pick<JobDefinition<unknown, Payload, unknown, JobContext>, "payload" | "handler">;
    }[]
  : unknown);

/** The options of `createJobScheduler`. */
// oxlint-disable-next-line typescript/no-empty-object-type -- as for JobContext
export interface JobSchedulerOptions extends SchedulerOptionsOf<JobContext> {}

const DEFAULT_GRACE_MS = 25_000;

/** Queues, schedules and runs jobs on one store. Every method works without `start()`, which only makes it a worker. */
export class JobScheduler {
  readonly #parts: Parts;

  constructor(options: JobSchedulerOptions = {}) {
    // The parts know the scheduler only as a value to put in a handler's context.
    this.#parts = wire(this, options as SchedulerOptionsOf);
  }

  /** Opens the store, then fires schedules and runs jobs until `stop()`. */
  async start(): Promise<void> {
    await detached(() => this.#parts.engine.start());
    this.#parts.orphans.warn();
  }

  /**
   * Claims nothing new, and resolves once the running jobs have finished or been released, and that is stored. It
   * waits for the store until 3 s after the grace. A handler that calls this must not await it, or it waits for itself.
   */
  async stop(options: StopOptions = {}): Promise<void> {
    checkOptions("the options of stop", options, STOP);
    return detached(() => this.#parts.engine.stop(options.graceMs ?? DEFAULT_GRACE_MS));
  }

  /** Resolves once the job is stored. */
  queue<Input = unknown, Result = unknown>(
    job: JobTarget<Input, Result>,
    ...options: OptionsArgument<QueueOptions<NoInfer<Input>> & TransactionOptions, NoInfer<Input>>
  ): Promise<QueuedJob<Input, Result>>;
  queue(job: JobTarget, options?: QueueOptions & TransactionOptions): Promise<JobStatus> {
    return this.#parts.queueing.queue(job, options);
  }

  /** Queues one job for each entry, all or nothing. The statuses are in the order of the entries. */
  queueMany<Input = unknown, Result = unknown>(
    job: JobTarget<Input, Result>,
    entries: readonly WithPayload<QueueOptions<NoInfer<Input>>, NoInfer<Input>>[],
    options?: TransactionOptions,
  ): Promise<QueuedJob<Input, Result>[]>;
  queueMany(job: JobTarget, entries: readonly QueueOptions[], options?: TransactionOptions): Promise<JobStatus[]> {
    return this.#parts.queueing.queueMany(job, entries, options);
  }

  /** Creates a schedule, or updates the one with this `id`. */
  schedule<Input = unknown>(
    when: When,
    job: JobTarget<Input>,
    ...options: OptionsArgument<ScheduleOptions<NoInfer<Input>> & TransactionOptions, NoInfer<Input>>
  ): Promise<ScheduleStatus>;
  schedule(when: When, job: JobTarget, options?: ScheduleOptions & TransactionOptions): Promise<ScheduleStatus> {
    return this.#parts.scheduling.schedule(when, job, options);
  }

  /** Makes an owner's schedules equal the list, in one step. It keeps an operator's pause or cancel. */
  syncSchedules<const Entries extends readonly ScheduleEntry[]>(
    entries: CheckedEntries<Entries>,
    options: SyncOptions,
  ): Promise<SyncResult>;
  /** The same, for a caller whose jobs or payloads are generic. */
  // oxlint-disable-next-line typescript/no-explicit-any -- as for ScheduleEntry
  syncSchedules<const Inputs extends readonly any[], Payload = any>(
    entries: ExactEntries<Inputs, Payload>,
    options: SyncOptions,
  ): Promise<SyncResult>;
  syncSchedules(entries: readonly ScheduleEntry[], options: SyncOptions): Promise<SyncResult> {
    return this.#parts.syncing.syncSchedules(entries, options);
  }

  /** Cancels a job, aborting its signal if it runs, or a schedule with its waiting jobs. False if nothing changed. */
  cancel(id: string, options?: CancelOptions): Promise<boolean> {
    return this.#parts.control.cancel(id, options);
  }

  /** Pauses a pending job or an active schedule. False if nothing changed. */
  pause(id: string, options?: TransactionOptions): Promise<boolean> {
    return this.#parts.control.pause(id, options);
  }

  /** Resumes a paused job, or a paused schedule from now on. False if nothing changed. */
  resume(id: string, options?: TransactionOptions): Promise<boolean> {
    return this.#parts.control.resume(id, options);
  }

  /** Brings back a cancelled schedule, from now on. False if it was not cancelled. */
  restore(scheduleId: string): Promise<boolean> {
    return this.#parts.control.restore(scheduleId);
  }

  /** Holds a waiting job, or a schedule's next run, until `notBefore`. False if it was not due before then. */
  defer(id: string, notBefore: number | Date): Promise<boolean> {
    return this.#parts.control.defer(id, notBefore);
  }

  /** Makes a pending job due now, ending its delay, retry wait, snooze or sleep. False if nothing changed. */
  promote(jobId: string): Promise<boolean> {
    return this.#parts.control.promote(jobId);
  }

  /** Keeps every job in the scope, present or future, from being claimed in any process. False if nothing changed. */
  hold(scope: Scope, options?: HoldOptions): Promise<boolean> {
    return this.#parts.traffic.hold(scope, options);
  }

  /** Ends the hold of this very scope, whoever placed it. False if it had none. */
  release(scope: Scope): Promise<boolean> {
    return this.#parts.traffic.release(scope);
  }

  /** Replaces the numbers of a scope's limits in every process, until `null` removes them. False if nothing changed. */
  setLimit(scope: Scope, setting: LimitSetting | null): Promise<boolean> {
    return this.#parts.traffic.setLimit(scope, setting);
  }

  /** Lists the holds and the limit settings in force. */
  controls(options?: PageOptions): Promise<Page<ControlStatus>> {
    return this.#parts.traffic.controls(options);
  }

  /** Runs a finished job again, with fresh attempts. A workflow that failed or was cancelled keeps its completed steps. */
  requeue(jobId: string): Promise<JobStatus>;
  /** The same, with options. */
  requeue(jobId: string, options?: RequeueOptions): Promise<JobStatus>;
  requeue(jobId: string, options?: RequeueOptions): Promise<JobStatus> {
    return this.#parts.requeueing.requeue(jobId, unlessIndex(options));
  }

  /** Cancels the unfinished jobs that match, and counts them. */
  cancelMany(filter: JobFilter): Promise<number> {
    return this.#parts.jobChanges.cancelMany(filter);
  }

  /** Requeues the finished jobs that match, and counts them. It leaves a job whose `uniqueKey` is taken. */
  requeueMany(filter: JobFilter): Promise<number>;
  /** The same, with options. */
  requeueMany(filter: JobFilter, options?: RequeueOptions): Promise<number>;
  requeueMany(filter: JobFilter, options?: RequeueOptions): Promise<number> {
    return this.#parts.requeueing.requeueMany(filter, unlessIndex(options));
  }

  /** Deletes a finished job, with its steps and log, or an ended schedule. False if there is none. */
  remove(id: string): Promise<boolean> {
    return this.#parts.removing.remove(id);
  }

  /** Deletes the finished jobs that match, and counts them. */
  removeMany(filter: JobFilter): Promise<number> {
    return this.#parts.removing.removeMany(filter);
  }

  /** Sends a workflow a message, which is kept until a `step.waitFor` takes it. */
  sendMessage(
    target: MessageTarget,
    topic: string,
    value?: unknown,
    options?: MessageOptions,
  ): Promise<MessageOutcome> {
    return this.#parts.messages.send(target, topic, value, options);
  }

  /** Lists a workflow's stored steps, in the order in which its handler first reached them. */
  steps(jobId: string, options?: PageOptions): Promise<Page<StepStatus>> {
    return listSteps(this.#parts.backend, jobId, options);
  }

  /** Makes one extra job of a schedule, whatever its pause or overlap. */
  runNow(scheduleId: string): Promise<JobStatus> {
    return this.#parts.extraRuns.runNow(scheduleId);
  }

  /** Makes a job for each occurrence in the range, run before or not. They run one at a time, oldest first. */
  backfill(scheduleId: string, range: BackfillRange): Promise<JobStatus[]> {
    return this.#parts.extraRuns.backfill(scheduleId, range);
  }

  /** A snapshot of a job, or undefined. */
  job(id: string): Promise<JobStatus | undefined> {
    return getJob(this.#parts.backend, id);
  }

  /** A snapshot of a schedule, or undefined. */
  getSchedule(id: string): Promise<ScheduleStatus | undefined> {
    return getSchedule(this.#parts.backend, id);
  }

  /** Lists jobs, newest first. A search by time, text or fingerprint may give a short page that is not the last. */
  jobs(filter?: JobFilter & PageOptions): Promise<Page<JobStatus>> {
    return listJobs(this.#parts.backend, filter);
  }

  /** Lists schedules, soonest first. */
  schedules(filter?: ScheduleFilter & PageOptions): Promise<Page<ScheduleStatus>> {
    return listSchedules(this.#parts.backend, filter);
  }

  /** Counts the stored jobs of each name. */
  stats(): Promise<Record<string, JobStats>>;
  /** The same, for the jobs that match. Give a `limit` on a large store. */
  stats(filter?: Operating.StatsFilter): Promise<Record<string, JobStats>>;
  stats(filter?: Operating.StatsFilter): Promise<Record<string, JobStats>> {
    return stats(this.#parts.backend, this.#parts.time, ifObject(filter));
  }

  /** Says why a job or a schedule is not running now, and what would change that. */
  explain(id: string): Promise<Operating.Explanation> {
    return this.#parts.insight.explain(id);
  }

  /** Lists the started schedulers that are alive, in any process. */
  workers(): Promise<Operating.WorkerStatus[]> {
    return this.#parts.insight.workers();
  }

  /** Lists the last 1,000 lines of a job's log, oldest first: what its handler logged, and its rescues. */
  logs(jobId: string, options?: Operating.LogOptions): Promise<Operating.LogPage> {
    return this.#parts.insight.logs(jobId, options);
  }

  /** Gives a job's status at once, and then as its state or progress changes, wherever it runs. The last is final. */
  watch(jobId: string, options?: Operating.WatchOptions): AsyncGenerator<JobStatus, void> {
    return this.#parts.insight.watch(jobId, options);
  }

  /** Groups the dead letters by name and kind of error, largest first. */
  failures(filter?: Operating.FailureFilter): Promise<Operating.FailureGroup[]> {
    return this.#parts.insight.failures(filter);
  }

  /** Counts and times the attempts that ended in each step of a range, within the last 14 days. */
  activity(query: Operating.ActivityQuery): Promise<Operating.ActivityStep[]> {
    return this.#parts.insight.activity(query);
  }

  /** Waits for a job's result, wherever it runs. Rejects with `EXECUTION_FAILED` unless the job completes. */
  result<Result = AnyValue>(jobId: JobId<Result>, options?: ResultOptions): Promise<Result> {
    return awaitResult(this.#parts.results, jobId, options) as Promise<Result>;
  }

  /** Does what is due and waits for it, in place of `start()` where something else keeps the time. */
  async runDue(options: RunDueOptions = {}): Promise<RunDueResult> {
    checkOptions("the options of runDue", options, RUN_DUE);
    return detached(() => this.#parts.engine.runDue(options.maxMs ?? Infinity));
  }

  /** When `runDue` next has work for this scheduler's handlers, which may be past; null if it has none. */
  nextDueAt(): Promise<number | null> {
    return this.#parts.engine.nextDueAt();
  }

  /** Listens to an event, until the returned function is called. */
  on<Event extends keyof JobSchedulerEvents>(
    event: Event,
    listener: (payload: JobSchedulerEvents[Event]) => unknown,
  ): () => void {
    return this.#parts.announcer.on(event, listener);
  }

  /** How this scheduler is doing, without asking the store. */
  health(): Health {
    return this.#parts.engine.health();
  }
}

/** The same as `new JobScheduler(options)`. */
export function createJobScheduler(options?: JobSchedulerOptions): JobScheduler {
  return new JobScheduler(options);
}
