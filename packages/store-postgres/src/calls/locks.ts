import type { Decide, Locks, ScheduleRow } from "@belfry/store/internal";
import type { Query } from "../connection/connections.ts";
import { SCHEDULE_FIELDS, scheduleOf, type Selected } from "../rows/decode.ts";
import { arrayOf } from "../rows/encode.ts";
import { jobOf, PACKED_JOB, type PackedJob } from "../rows/packed-job.ts";
import type { Schema } from "../schema/base/quoting.ts";
import { UNFINISHED } from "../schema/terms.ts";

/** Postgres's codes for a lock that was not granted in time, and for a deadlock. */
const STILL_LOCKED: readonly unknown[] = ["55P03", "40P01"];

/** Locks and reads rows in an open transaction. Resolves to undefined if someone else holds one for `lockWaitMs`. */
export async function lockRows(
  { id }: Schema,
  query: Query,
  { scheduleIds = [], jobIds = [], waitingJobsOf = [] }: Locks,
  lockWaitMs: number,
): Promise<Parameters<Decide>[0] | undefined> {
  try {
    await query(`SET LOCAL lock_timeout = ${lockWaitMs}`);
    // Schedules go first: once they are locked, they make no more jobs.
    const schedules = await query<Selected<ScheduleRow>>(
      `SELECT ${SCHEDULE_FIELDS} FROM ${id}.schedules WHERE id = ANY ($1) ORDER BY id FOR UPDATE`,
      [arrayOf(scheduleIds)],
    );
    const jobs = await query<PackedJob>(
      `SELECT ${PACKED_JOB} FROM ${id}.jobs
      WHERE id = ANY ($1) OR (schedule_id = ANY ($2) AND ${UNFINISHED} AND state <> 'running') FOR UPDATE`,
      [arrayOf(jobIds), arrayOf(waitingJobsOf)],
    );
    return { schedules: schedules.map(scheduleOf), jobs: jobs.map(jobOf) };
  } catch (error) {
    if (STILL_LOCKED.includes((error as { code?: unknown }).code)) return undefined;
    throw error;
  }
}
