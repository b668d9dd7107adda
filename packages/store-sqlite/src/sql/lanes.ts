import { type JobRow, KINDS } from "@belfry/store/internal";
import { type Database, valueOf } from "./database.ts";
import { JOB_COLUMNS, selectJobs } from "./job-columns.ts";
import { hasRecords } from "./records.ts";
import { UNFINISHED } from "./terms.ts";

const SCHEDULE_LANE = `FROM belfry_jobs INDEXED BY belfry_jobs_lanes WHERE schedule_id = ? AND ${UNFINISHED}`;
const KEY_LANE = `FROM belfry_jobs INDEXED BY belfry_jobs_holders WHERE name = ? AND unique_key = ? AND ${UNFINISHED}`;

const FIRST_OF_SCHEDULE = `SELECT iif(behind, seq, NULL) ${SCHEDULE_LANE} ORDER BY behind, scheduled_at, id LIMIT 1`;
const FIRST_OF_KEY = `SELECT iif(behind, seq, NULL) ${KEY_LANE} ORDER BY behind LIMIT 1`;
const MOVE_UP = `UPDATE belfry_jobs SET behind = 0, version = version + 1 WHERE seq = ? RETURNING ${JOB_COLUMNS}`;
const IS_BUSY = `SELECT 1 ${SCHEDULE_LANE} LIMIT 1`;
const HOLDERS = `SELECT ${JOB_COLUMNS} ${KEY_LANE}`;
const WITH_FINISHED = `${HOLDERS} UNION ALL SELECT ${JOB_COLUMNS} FROM belfry_jobs WHERE NOT ${UNFINISHED}
  AND id = (SELECT trim(value, '"') FROM belfry_records WHERE kind = '${KINDS.unique}' AND scope = ? AND key = ?)`;

/** Gives the turn to the first job of each of these jobs' lanes that has none in front. Returns those it moved. */
export function moveLanesUp(db: Database, jobs: readonly JobRow[]): JobRow[] {
  const moved: JobRow[] = [];
  for (const { scheduleId, name, uniqueKey } of jobs) {
    if (scheduleId === null && uniqueKey === null) continue;
    const stranded =
      scheduleId === null ? valueOf(db, FIRST_OF_KEY, [name, uniqueKey]) : valueOf(db, FIRST_OF_SCHEDULE, [scheduleId]);
    if (stranded !== null) moved.push(...selectJobs(db, MOVE_UP, [stranded]));
  }
  return moved;
}

export function busySchedules(db: Database, ids: readonly string[]): string[] {
  return [...new Set(ids)].filter((id) => db.all(IS_BUSY, [id]).length > 0);
}

export function getHolders(db: Database, name: string, keys: readonly string[]): JobRow[] {
  const isFormat1 = !hasRecords(db);
  return [...new Set(keys)].flatMap((key) =>
    isFormat1 ? selectJobs(db, HOLDERS, [name, key]) : selectJobs(db, WITH_FINISHED, [name, key, name, key]),
  );
}
