import { schedulerError } from "@belfry/job-scheduler/internal";
import { type Database, waitingNames } from "@belfry/store-sqlite/internal";

// What was reported is stored, since the object's memory does not last from one alarm to the next. The table is
// no part of the stored format: if it is lost, a name is only reported again.
const CREATE = "CREATE TABLE IF NOT EXISTS belfry_unhandled (name TEXT NOT NULL PRIMARY KEY) WITHOUT ROWID";
const FORGET = "DELETE FROM belfry_unhandled WHERE name NOT IN (SELECT value FROM json_each(?))";
const NOTE = "INSERT OR IGNORE INTO belfry_unhandled (name) VALUES (?)";
const IS_NOTED = "SELECT 1 FROM belfry_unhandled WHERE name = ?";

export type NameTest = (name: string) => boolean;

function unhandledNames(db: Database, isHandled: NameTest): string[] {
  const names = waitingNames(db).filter((name) => !isHandled(name));
  db.all(CREATE, []);
  return names;
}

/** Whether work is stored that nothing here can run, and that has not been reported. */
export function hasUnreported(db: Database, isHandled: NameTest): boolean {
  return unhandledNames(db, isHandled).some((name) => db.all(IS_NOTED, [name]).length === 0);
}

/** An error for each name of such work, which from now on counts as reported. */
export function takeUnreported(db: Database, isHandled: NameTest): Error[] {
  const names = unhandledNames(db, isHandled);
  db.run(FORGET, [JSON.stringify(names)]);
  return names
    .filter((name) => db.run(NOTE, [name]) > 0)
    .map((name) => {
      const wayOut = 'it waits until you list that name in "methods" or "jobs" again, or cancel it';
      return schedulerError(
        "JOB_NOT_FOUND",
        `work named ${JSON.stringify(name)} is stored but has no handler; ${wayOut}`,
      );
    });
}
