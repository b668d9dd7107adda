import { isDeepStrictEqual } from "node:util";
import type { Contents, JobRow, ScheduleRow } from "@belfry/store/internal";

/** The version that the file gave, for each row that has a higher one here. */
const versionsInFile = new WeakMap<object, number>();

/**
 * People do not raise a row's version when they edit it. This does it for them, so that a write which was prepared from
 * the row as it was before is refused, instead of undoing the edit.
 */
export function withRaisedVersions(before: Contents, after: Contents): Contents {
  return { ...after, jobs: raised(before.jobs, after.jobs), schedules: raised(before.schedules, after.schedules) };
}

function raised<Row extends JobRow | ScheduleRow>(before: readonly Row[], after: readonly Row[]): Row[] {
  const known = new Map(before.map((row) => [row.id, row]));
  return after.map((row) => {
    const old = known.get(row.id);
    // A running job's version is its lease, and renewals change the row without raising it.
    if (!old || row.state === "running") return row;
    if (row.version !== old.version && row.version !== versionsInFile.get(old)) return row;
    if (sameButForVersion(row, old)) return old;
    const edited = { ...row, version: old.version + 1 };
    versionsInFile.set(edited, row.version);
    return edited;
  });
}

function sameButForVersion<Row extends object>(a: Row, b: Row): boolean {
  for (const key in a) if (a[key] !== b[key] && key !== "version" && !isDeepStrictEqual(a[key], b[key])) return false;
  return true;
}
