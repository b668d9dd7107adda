import { type Change, isFinal } from "@belfry/store/internal";
import { allOrNothing, type Database, placeholders } from "./database.ts";
import { refreshHeads } from "./heads.ts";
import { insertJob, insertJobs, isPlain } from "./insert.ts";
import { encodeJob, JOB_COLUMNS } from "./job-columns.ts";
import { getJobs } from "./job-lists.ts";
import { moveLanesUp } from "./lanes.ts";
import { lostLeases } from "./leases.ts";
import { writeOwner } from "./owners.ts";
import { writeRecords } from "./records.ts";
import { writeSchedule } from "./schedules.ts";

const UPDATE = `UPDATE OR IGNORE belfry_jobs SET (${JOB_COLUMNS}) = (${placeholders(27)}) WHERE id = ? AND version = ?`;

export function commit(db: Database, change: Change): boolean {
  const { insert = [], update = [], schedules = [], owner, clear = [], records = [], holding = [] } = change;
  const recordCount = clear.length + records.length;
  const [first] = insert;
  // A lone statement is a transaction of its own.
  if (
    first &&
    insert.length + update.length + schedules.length + recordCount + holding.length === 1 &&
    !owner &&
    isPlain(first)
  ) {
    return insertJob(db, first);
  }
  return allOrNothing(db, () => {
    const before = getJobs(
      db,
      update.map(({ id }) => id),
    );
    // Jobs that end go first, as they may free a unique key for the others.
    const updates = [...update].sort((a, b) => Number(isFinal(b.state)) - Number(isFinal(a.state)));
    const accepted =
      lostLeases(db, holding).length === 0 &&
      (recordCount === 0 || writeRecords(db, clear, records)) &&
      schedules.every((write) => writeSchedule(db, write)) &&
      (!owner || writeOwner(db, owner)) &&
      updates.every((job) => db.run(UPDATE, [...encodeJob(job), job.id, job.version - 1]) > 0) &&
      insertJobs(db, insert);
    if (!accepted) return false;
    const written = update.concat(insert);
    const moved = moveLanesUp(db, before.concat(written.filter(({ behind }) => behind)));
    refreshHeads(db, before.concat(written, moved));
    return true;
  });
}
