import type { JobRow, JobState, Limits, HandledNames, ScheduleRow } from "../../src/internal.ts";

/** The time at which the rows are due, unless a test says otherwise. */
export const T = Date.UTC(2030, 0, 1);

/** A job id that sorts as its number does. */
export function jobId(serial: number): string {
  return `job_${String(serial).padStart(10, "0")}`;
}

/** A pending job named "a" that is due at `T`. */
export function jobRow(serial: number, columns: Partial<JobRow> = {}): JobRow {
  return {
    id: jobId(serial),
    name: "a",
    priority: 2,
    payload: null,
    settings: "{}",
    tags: [],
    scheduleId: null,
    uniqueKey: null,
    behind: false,
    concurrencyKey: "",
    rateKey: "",
    scheduledAt: T,
    createdAt: T,
    fn: undefined,
    state: "pending",
    version: 1,
    runAt: T,
    expiresAt: null,
    attempts: 0,
    rescues: 0,
    claimedAt: null,
    leaseUntil: null,
    startedAt: null,
    finishedAt: null,
    progress: null,
    result: null,
    reason: null,
    errors: null,
    ...columns,
  };
}

/** Jobs numbered from 1. */
export function jobRows(count: number, columns: (serial: number) => Partial<JobRow> = () => ({})): JobRow[] {
  return Array.from({ length: count }, (_, index) => jobRow(index + 1, columns(index + 1)));
}

/** The next version of a job, without its lease, and pending if it was running. */
export function revised(job: JobRow, columns: Partial<JobRow> = {}): JobRow {
  const state = job.state === "running" ? "pending" : job.state;
  return { ...job, state, version: job.version + 1, claimedAt: null, leaseUntil: null, ...columns };
}

/** The next version of a job, in a final state. */
export function ended(job: JobRow, state: JobState = "completed", finishedAt = T): JobRow {
  return revised(job, { state, finishedAt });
}

/** An active schedule named "a" that is due at `T`. */
export function scheduleRow(id: string, columns: Partial<ScheduleRow> = {}): ScheduleRow {
  return {
    id,
    name: "a",
    type: "cron",
    state: "active",
    version: 1,
    owner: null,
    tags: [],
    nextRunAt: T,
    endedAt: null,
    createdAt: T,
    updatedAt: T,
    rule: '{"when":{"cron":"* * * * *","tz":"UTC"}}',
    ledger: '{"runs":0}',
    fn: undefined,
    ...columns,
  };
}

/** These names, and those that have limits. */
export function handledNamesOf(names: string[], limits: Record<string, Partial<Limits>> = {}): HandledNames {
  return {
    names: [...new Set([...names, ...Object.keys(limits)])],
    limits: new Map(Object.entries(limits).map(([name, some]) => [name, { concurrency: null, rate: null, ...some }])),
  };
}
