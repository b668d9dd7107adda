import type { JobRow, JobState } from "@belfry/store/internal";
import type { Database, SqlValue } from "./database.ts";
import { decodeTags, encodeTags } from "./tags.ts";

export const JOB_COLUMNS = `id, name, priority, payload, settings, tags, schedule_id, unique_key, behind,
  concurrency_key, rate_key, scheduled_at, created_at, state, version, run_at, expires_at, attempts, rescues,
  claimed_at, lease_until, started_at, finished_at, progress, result, reason, errors`;

/** A job's size, for the bounds of a claim. `octet_length` does not read the text. */
export const SIZE: string = ["payload", "settings", "progress", "errors"]
  .map((text) => `ifnull(octet_length(${text}), 0)`)
  .join(" + ");

/** In the order of `JOB_COLUMNS`. */
export function encodeJob(job: JobRow): SqlValue[] {
  return [
    job.id,
    job.name,
    job.priority,
    job.payload,
    job.settings,
    encodeTags(job.tags),
    job.scheduleId,
    job.uniqueKey,
    Number(job.behind),
    job.concurrencyKey,
    job.rateKey,
    job.scheduledAt,
    job.createdAt,
    job.state,
    job.version,
    job.runAt,
    job.expiresAt,
    job.attempts,
    job.rescues,
    job.claimedAt,
    job.leaseUntil,
    job.startedAt,
    job.finishedAt,
    job.progress,
    job.result,
    job.reason,
    job.errors,
  ];
}

function decodeJob(row: SqlValue[]): JobRow {
  return {
    id: row[0] as string,
    name: row[1] as string,
    priority: row[2] as number,
    payload: row[3] as string | null,
    settings: row[4] as string,
    tags: decodeTags(row[5] as string | null),
    scheduleId: row[6] as string | null,
    uniqueKey: row[7] as string | null,
    behind: row[8] !== 0,
    concurrencyKey: row[9] as string,
    rateKey: row[10] as string,
    scheduledAt: row[11] as number,
    createdAt: row[12] as number,
    fn: undefined,
    state: row[13] as JobState,
    version: row[14] as number,
    runAt: row[15] as number,
    expiresAt: row[16] as number | null,
    attempts: row[17] as number,
    rescues: row[18] as number,
    claimedAt: row[19] as number | null,
    leaseUntil: row[20] as number | null,
    startedAt: row[21] as number | null,
    finishedAt: row[22] as number | null,
    progress: row[23] as string | null,
    result: row[24] as string | null,
    reason: row[25] as string | null,
    errors: row[26] as string | null,
  };
}

/** Runs a statement that selects `JOB_COLUMNS`. */
export function selectJobs(db: Database, sql: string, params: readonly SqlValue[]): JobRow[] {
  return db.all<SqlValue[]>(sql, params).map(decodeJob);
}
