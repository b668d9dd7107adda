export { type Clock, FakeClock, systemClock } from "@belfry/clock";
export { type CronExpression, parseCron } from "@belfry/cron";
export type { Priority } from "@belfry/registry";
export type { RetryOptions, RetryPolicy } from "@belfry/retry";
export { memoryStore, type MemoryStoreOptions, type Store } from "@belfry/store";
export type { JobState, ScheduleState, ScheduleType, Transaction } from "@belfry/store/internal";
export type { Health, RunDueResult } from "./engine/engine.ts";
export * from "./errors/index.ts";
export * from "./events/index.ts";
export type { Logger } from "./events/logger.ts";
export type { JobContext, Middleware } from "./execution/context.ts";
export { type JobMarker, skip, snooze } from "./jobs/markers.ts";
export type { JobError, JobStatus } from "./jobs/status.ts";
export type { OnDuplicate } from "./jobs/unique.ts";
export { cron, type CronHandle, type CronOptions } from "./scheduler/cron.ts";
export { type AnyJobDefinition, defineJob, type JobDefinition, JobRegistry } from "./scheduler/definitions.ts";
export { createJobScheduler, JobScheduler } from "./scheduler/job-scheduler.ts";
export type { JobSchedulerOptions, RetentionOptions } from "./scheduler/options.ts";
export type {
  BackfillRange,
  CancelOptions,
  JobFilter,
  JobId,
  JobSettings,
  JobStats,
  JobTarget,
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
} from "./scheduler/types.ts";
export type {
  LastRun,
  ResolvedScheduleOptions,
  ResolvedWhen,
  ScheduleOptions,
  ScheduleStatus,
  When,
} from "./schedules/types.ts";
