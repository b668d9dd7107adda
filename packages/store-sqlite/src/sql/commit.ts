import { type Change, isFinal, type JobRow } from "@belfry/store/internal";
import { type Database, placeholders } from "./database.ts";
import { refreshHeads } from "./heads.ts";
import { encodeJob, JOB_COLUMNS } from "./job-columns.ts";
import { getJobs } from "./job-lists.ts";
import { moveLanesUp } from "./lanes.ts";
import { writeOwner } from "./owners.ts";
import { writeSchedule } from "./schedules.ts";

// With OR IGNORE, a taken key shows as a row that was not written, and no driver's error needs to be told apart.
const INSERT = `INSERT OR IGNORE INTO belfry_jobs (${JOB_COLUMNS}) VALUES (${placeholders(27)})`;
const UPDATE = `UPDATE OR IGNORE belfry_jobs SET (${JOB_COLUMNS}) = (${placeholders(27)}) WHERE id = ? AND version = ?`;

/** Applies a change until a write is refused, and tells whether none was. The caller rolls back if one was. */
export function applyChange(db: Database, { insert = [], update = [], schedules = [], owner }: Change): boolean {
  const before = getJobs(
    db,
    update.map(({ id }) => id),
  );
  // Jobs that end go first, as they may free a unique key for the others.
  const updates = [...update].sort((a, b) => Number(isFinal(b.state)) - Number(isFinal(a.state)));
  const accepted =
    schedules.every((write) => writeSchedule(db, write)) &&
    (owner === undefined || writeOwner(db, owner)) &&
    updates.every((job) => db.run(UPDATE, [...encodeJob(job), job.id, job.version - 1]) > 0) &&
    insert.every((job) => db.run(INSERT, encodeJob(job)) > 0);
  if (!accepted) return false;
  const touched: JobRow[] = before.concat(update, insert);
  const moved = moveLanesUp(db, before.concat(touched.filter(({ behind }) => behind)));
  refreshHeads(db, [...touched, ...moved]);
  return true;
}
