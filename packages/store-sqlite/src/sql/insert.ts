import type { JobRow } from "@belfry/store/internal";
import { type Database, placeholders, type SqlValue } from "./database.ts";
import { encodeJob, JOB_COLUMNS } from "./job-columns.ts";

/** As many rows as fit in a Durable Object's 100 parameters: four that they share, and three each. */
const BATCH = 32;

// With OR IGNORE, a taken key shows as a row that was not written, and no driver's error needs to be told apart.
const INSERT = `INSERT OR IGNORE INTO belfry_jobs (${JOB_COLUMNS}) VALUES (${placeholders(27)})`;
const INTO_PLAIN =
  "INSERT OR IGNORE INTO belfry_jobs (name, priority, settings, created_at, id, payload, run_at, scheduled_at)";
const INSERT_PLAIN = `${INTO_PLAIN} VALUES (${placeholders(8)})`;
const INSERT_BATCH = `${INTO_PLAIN} SELECT ?, ?, ?, ?, column1, column2, column3, column3
  FROM (VALUES ${Array<string>(BATCH).fill("(?, ?, ?)").join(", ")})`;

/** Whether `INTO_PLAIN` and the table's defaults make up the whole row. Such a job is in no lane, and has no head. */
export function isPlain(job: JobRow): boolean {
  const fresh = job.state === "pending" && job.version === 1 && job.attempts === 0 && job.rescues === 0;
  const unmarked = !job.behind && job.tags.length === 0 && job.concurrencyKey === "" && job.rateKey === "";
  const times = job.expiresAt ?? job.startedAt ?? job.finishedAt;
  const texts = job.scheduleId ?? job.uniqueKey ?? job.progress ?? job.result ?? job.reason ?? job.errors;
  return fresh && unmarked && times === null && texts === null && job.scheduledAt === job.runAt;
}

export function insertJob(db: Database, job: JobRow): boolean {
  if (!isPlain(job)) return db.run(INSERT, encodeJob(job)) > 0;
  const { name, priority, settings, createdAt, id, payload, runAt } = job;
  return db.run(INSERT_PLAIN, [name, priority, settings, createdAt, id, payload, runAt, runAt]) > 0;
}

/** The parameters of `INSERT_BATCH`, if these jobs fit it, as those of one `queueMany` usually do. */
function batchParams(jobs: readonly JobRow[]): SqlValue[] | undefined {
  if (jobs.length < BATCH) return undefined;
  const { name, priority, settings, createdAt } = jobs[0] as JobRow;
  const params: SqlValue[] = [name, priority, settings, createdAt];
  for (const job of jobs) {
    const alike = job.name === name && job.priority === priority && job.settings === settings;
    if (!(alike && job.createdAt === createdAt && isPlain(job))) return undefined;
    params.push(job.id, job.payload, job.runAt);
  }
  return params;
}

/** Stops at the first job that is refused, and tells whether none was. Most of a row's cost is its statement's. */
export function insertJobs(db: Database, jobs: readonly JobRow[]): boolean {
  for (let start = 0; start < jobs.length; start += BATCH) {
    const batch = jobs.slice(start, start + BATCH);
    const params = batchParams(batch);
    const inserted = params ? db.run(INSERT_BATCH, params) === BATCH : batch.every((job) => insertJob(db, job));
    if (!inserted) return false;
  }
  return true;
}
