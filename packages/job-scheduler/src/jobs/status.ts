import type { Priority } from "@belfry/registry";
import { type JobRow, type JobState, PRIORITIES } from "@belfry/store/internal";
import { fromJson } from "./json.ts";
import { readSettings } from "./settings.ts";

/** One failed attempt. */
export interface JobError {
  attempt: number;
  at: number;
  /** Cut to 2,000 characters. */
  message: string;
  code?: string;
  /** Cut to 4,000 characters. */
  stack?: string;
}

/** A snapshot of one job. Times are epoch milliseconds. */
export interface JobStatus<Payload = unknown, Result = unknown> {
  id: string;
  name: string;
  /** `"cron"` for a job that any kind of schedule made. */
  kind: "cron" | "queued";
  state: JobState;
  /** The input as JSON carried it, before the definition's schema parsed it. */
  payload: Payload;
  priority: Priority;
  tags: string[];
  meta: Record<string, unknown>;
  /** Attempts so far, counting one that is running. */
  attempt: number;
  maxAttempts: number;
  /** When the job was meant to run. Retries, jitter and `defer` leave it alone. */
  scheduledAt: number;
  /** When it may next start. */
  runAt: number;
  createdAt: number;
  /** When its latest attempt started. */
  startedAt?: number;
  finishedAt?: number;
  scheduleId?: string;
  /** The last occurrence that a skipped job stands for, where it stands for a stretch. */
  scheduledUntil?: number;
  uniqueKey?: string;
  progress?: unknown;
  result?: Result;
  /** Why it was skipped, or why a completed job has no result. */
  reason?: string;
  /** The last 20, oldest first. */
  errors: JobError[];
  /** Set by `queue` and `queueMany` when this is the job that already held the `uniqueKey`. */
  duplicate?: boolean;
}

export function errorsOf(job: JobRow): JobError[] {
  const errors = fromJson(job.errors);
  return Array.isArray(errors) ? (errors as JobError[]) : [];
}

export function kindOf(job: JobRow): JobStatus["kind"] {
  return job.scheduleId === null ? "queued" : "cron";
}

export function jobStatus(job: JobRow): JobStatus {
  const settings = readSettings(job.settings);
  const status: JobStatus = {
    id: job.id,
    name: job.name,
    kind: kindOf(job),
    state: job.state,
    payload: fromJson(job.payload),
    priority: PRIORITIES[job.priority] as Priority,
    tags: job.tags.slice(),
    meta: settings.meta ?? {},
    attempt: job.state === "running" ? job.attempts + 1 : job.attempts,
    maxAttempts: settings.retry.maxAttempts,
    scheduledAt: job.scheduledAt,
    runAt: job.runAt,
    createdAt: job.createdAt,
    errors: errorsOf(job),
  };
  const startedAt = job.claimedAt ?? job.startedAt;
  if (startedAt !== null) status.startedAt = startedAt;
  if (job.finishedAt !== null) status.finishedAt = job.finishedAt;
  if (job.scheduleId !== null) status.scheduleId = job.scheduleId;
  if (settings.scheduledUntil !== undefined) status.scheduledUntil = settings.scheduledUntil;
  if (job.uniqueKey !== null) status.uniqueKey = job.uniqueKey;
  if (job.progress !== null) status.progress = fromJson(job.progress);
  if (job.result !== null) status.result = fromJson(job.result);
  if (job.reason !== null) status.reason = String(fromJson(job.reason));
  return status;
}
