import type { JobRow } from "@belfry/store/internal";
import { IN_LIST } from "./conditions.ts";
import type { Database } from "./database.ts";
import { JOB_COLUMNS, selectJobs } from "./job-columns.ts";
import { NO_TAGS } from "./tags.ts";

export type LeaseTimes = readonly [claimedAt: number, leaseUntil: number];

// Most jobs are claimed as they were queued, with most columns blank. A driver pays for each value that it hands
// over, so only the others are read. The benchmark's drain on SQLite shows the cost.
const IS_FRESH = `state = 'running' AND claimed_at IS ? AND lease_until IS ? AND behind = 0 AND attempts = 0 AND rescues = 0
  AND coalesce(tags, schedule_id, unique_key, expires_at, started_at, finished_at, progress, result, reason, errors) IS NULL`;
const READ_FRESH = `SELECT id, name, priority, payload, settings, concurrency_key, rate_key, scheduled_at, created_at, version, run_at
  FROM belfry_jobs WHERE seq ${IN_LIST} AND ${IS_FRESH}`;
const READ_OTHERS = `SELECT ${JOB_COLUMNS} FROM belfry_jobs WHERE seq ${IN_LIST} AND NOT (${IS_FRESH})`;

type FreshRow = [string, string, number, string | null, string, string, string, number, number, number, number];

function freshJob(row: FreshRow, claimedAt: number, leaseUntil: number): JobRow {
  return {
    id: row[0],
    name: row[1],
    priority: row[2],
    payload: row[3],
    settings: row[4],
    tags: NO_TAGS,
    scheduleId: null,
    uniqueKey: null,
    behind: false,
    concurrencyKey: row[5],
    rateKey: row[6],
    scheduledAt: row[7],
    createdAt: row[8],
    fn: undefined,
    state: "running",
    version: row[9],
    runAt: row[10],
    expiresAt: null,
    attempts: 0,
    rescues: 0,
    claimedAt,
    leaseUntil,
    startedAt: null,
    finishedAt: null,
    progress: null,
    result: null,
    reason: null,
    errors: null,
  };
}

/** Reads the jobs that a claim has just leased, in no order. */
export function leasedJobs(db: Database, seqs: readonly number[], times: LeaseTimes): JobRow[] {
  if (seqs.length === 0) return [];
  const params = [JSON.stringify(seqs), ...times];
  const fresh = db.all<FreshRow>(READ_FRESH, params).map((row) => freshJob(row, times[0], times[1]));
  return fresh.length === seqs.length ? fresh : fresh.concat(selectJobs(db, READ_OTHERS, params));
}
