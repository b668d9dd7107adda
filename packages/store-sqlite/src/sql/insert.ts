import type { JobRow } from "@belfry/store/internal";
import { type Database, placeholders, type SqlValue } from "./database.ts";
import { encodeJob, JOB_COLUMNS } from "./job-columns.ts";

const PLAIN_COLUMNS = "id, name, priority, payload, settings, run_at, scheduled_at, created_at";

/** As many rows as fit in a Durable Object's 100 parameters. */
const BATCH = 12;

function insertPlain(rows: number): string {
  const values = Array<string>(rows).fill(`(${placeholders(8)})`);
  return `INSERT OR IGNORE INTO belfry_jobs (${PLAIN_COLUMNS}) VALUES ${values.join(", ")}`;
}

// With OR IGNORE, a taken key shows as a row that was not written, and no driver's error needs to be told apart.
const INSERT = `INSERT OR IGNORE INTO belfry_jobs (${JOB_COLUMNS}) VALUES (${placeholders(27)})`;
const INSERT_PLAIN = insertPlain(1);
const INSERT_BATCH = insertPlain(BATCH);

/** Whether every column but `PLAIN_COLUMNS` has the table's default. Such a job is in no lane, and has no head. */
export function isPlain(job: JobRow): boolean {
  const fresh = job.state === "pending" && job.version === 1 && job.attempts === 0 && job.rescues === 0;
  const unmarked = !job.behind && job.tags.length === 0 && job.concurrencyKey === "" && job.rateKey === "";
  const times = job.expiresAt ?? job.startedAt ?? job.finishedAt;
  const texts = job.scheduleId ?? job.uniqueKey ?? job.progress ?? job.result ?? job.reason ?? job.errors;
  return fresh && unmarked && times === null && texts === null;
}

function plainParams(jobs: readonly JobRow[]): SqlValue[] {
  const params: SqlValue[] = [];
  for (const job of jobs) {
    params.push(job.id, job.name, job.priority, job.payload, job.settings, job.runAt, job.scheduledAt, job.createdAt);
  }
  return params;
}

export function insertJob(db: Database, job: JobRow): boolean {
  return (isPlain(job) ? db.run(INSERT_PLAIN, plainParams([job])) : db.run(INSERT, encodeJob(job))) > 0;
}

/** Stops at the first job that is refused, and tells whether none was. Most of a row's cost is its statement's. */
export function insertJobs(db: Database, jobs: readonly JobRow[]): boolean {
  for (let start = 0; start < jobs.length; start += BATCH) {
    const batch = jobs.slice(start, start + BATCH);
    const inserted =
      batch.length === BATCH && batch.every(isPlain)
        ? db.run(INSERT_BATCH, plainParams(batch)) === BATCH
        : batch.every((job) => insertJob(db, job));
    if (!inserted) return false;
  }
  return true;
}
