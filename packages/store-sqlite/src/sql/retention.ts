import { isFinal, JOB_STATES, KINDS, type PruneRequest } from "@belfry/store/internal";
import { withNames } from "./conditions.ts";
import { type Database, LIMIT, valueOf } from "./database.ts";
import { pruneRecords } from "./records.ts";
import { RESTING } from "./terms.ts";

const IN_STATE = `FROM belfry_jobs INDEXED BY belfry_jobs_resting WHERE ${RESTING} AND state = ?`;
// Asking first is far cheaper than a delete that finds nothing, which still builds its temporary tables.
const ANY_IN_STATE = `SELECT 1 ${IN_STATE} LIMIT 1`;
const PRUNE_JOBS = `DELETE FROM belfry_jobs WHERE seq IN (
  ${withNames(IN_STATE)} SELECT seq ${IN_STATE} AND name IN names AND finished_at <= ?
    AND (expires_at IS NULL OR expires_at <= ?) ${LIMIT})`;
const PRUNE_SCHEDULES = `DELETE FROM belfry_schedules WHERE rowid IN (
  SELECT rowid FROM belfry_schedules WHERE ended_at <= ? ${LIMIT})`;
const PRUNE_CLAIMS = `DELETE FROM belfry_claims WHERE rowid IN (
  SELECT rowid FROM belfry_claims WHERE counts_until <= ? ORDER BY counts_until ${LIMIT})`;

// A job that still holds its unique key is left out. The record that names it expires when it may go.
const FIRST_FINISHED = `${withNames(IN_STATE)} SELECT min((
  SELECT finished_at ${IN_STATE} AND name = found AND (expires_at IS NULL OR expires_at <= ?) ORDER BY finished_at LIMIT 1
)) FROM names`;
const FIRST_ENDED = "SELECT min(ended_at) FROM belfry_schedules WHERE ended_at IS NOT NULL";
const FIRST_EXPIRY = `SELECT expires_at FROM belfry_records WHERE expires_at IS NOT NULL AND kind <> '${KINDS.limits}'
  ORDER BY expires_at LIMIT 1`;

export const ENDED_STATES = JOB_STATES.filter((state) => isFinal(state) && state !== "completed");

/** When retention started counting for the oldest row of each kind, or Infinity where there is none. */
export interface OldestRetained {
  readonly completed: number;
  readonly ended: number;
}

export function prune(db: Database, { now, completedBy, endedBy, limit }: PruneRequest): boolean {
  const pruneJobs = (state: string, by: number, most: number): number =>
    db.all(ANY_IN_STATE, [state]).length && db.run(PRUNE_JOBS, [state, state, state, by, now, most]);
  const removed = [
    pruneJobs("completed", completedBy, limit),
    ENDED_STATES.reduce((sum, state) => sum + pruneJobs(state, endedBy, limit - sum), 0),
    db.run(PRUNE_SCHEDULES, [endedBy, limit]),
    db.run(PRUNE_CLAIMS, [now, limit]),
    pruneRecords(db, now, limit),
  ];
  return removed.includes(limit);
}

export function oldestRetained(db: Database, now: number): OldestRetained {
  const first = (state: string): number => valueOf<number>(db, FIRST_FINISHED, [state, state, state, now]) ?? Infinity;
  const schedule = valueOf<number>(db, FIRST_ENDED, []) ?? Infinity;
  return { completed: first("completed"), ended: Math.min(schedule, ...ENDED_STATES.map(first)) };
}

/** When the first record expires, or Infinity. Limits are left out: waking for them would only publish them again. */
export function firstRecordExpiry(db: Database): number {
  return valueOf<number>(db, FIRST_EXPIRY, []) ?? Infinity;
}
