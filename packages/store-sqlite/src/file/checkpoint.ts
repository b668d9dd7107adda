import { type Database, valueOf } from "../sql/database.ts";

/** Copies the log into the database file, so that the log's room is used again. Returns false if that failed. */
export function checkpoint(db: Database, mode: "PASSIVE" | "TRUNCATE"): boolean {
  try {
    return valueOf(db, `PRAGMA wal_checkpoint(${mode})`, []) === 0;
  } catch {
    // The log still holds every commit, as it does when the disk has no room for the copy.
    return false;
  }
}
