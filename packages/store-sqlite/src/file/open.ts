import { mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { BelfryError } from "@belfry/errors";
import { valueOf } from "../sql/database.ts";
import { migrate, SCHEMA_VERSION, storedVersion } from "../sql/migrate.ts";
import { Connection } from "./connection.ts";
import type { Driver } from "./drivers.ts";
import { corruptError, placeOf } from "./failures.ts";
import { warnOfWalReset } from "./wal-reset.ts";

export const SYNCHRONOUS = ["off", "normal", "full", "extra"] as const;

export interface FileSettings {
  /** Absolute, or ":memory:". */
  readonly path: string;
  readonly synchronous: (typeof SYNCHRONOUS)[number];
  readonly create: boolean;
  readonly busyTimeoutMs: number;
}

function absent(problem: string): Error {
  return new BelfryError("STORE.UNAVAILABLE", `${problem}; check the path, or open it once without "create: false"`);
}

/** Opens and migrates a store. Nothing is written to a file that turns out not to be usable. */
export function openFile(driver: Driver, { path, synchronous, create }: FileSettings): Connection {
  const place = placeOf(path);
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  if (size === undefined && !create) throw absent(`${place} does not exist`);
  // SQLite would take a file of one byte for empty, and write over it.
  if (size === 1) throw corruptError(path, "file is not a database");
  mkdirSync(dirname(path), { recursive: true });
  const db = new Connection(driver(path));
  try {
    const version = db.transaction("read", () => storedVersion(db, place));
    if (version === 0 && !create) throw absent(`${place} lacks Belfry's tables`);
    if (valueOf(db, "PRAGMA journal_mode = WAL", []) === "wal") {
      warnOfWalReset(valueOf(db, "SELECT sqlite_version()", []) as string);
    }
    db.run(`PRAGMA synchronous = ${synchronous}`, []);
    // On macOS a plain fsync leaves the data in the drive's cache. Other systems ignore this.
    if (synchronous === "full" || synchronous === "extra") db.run("PRAGMA fullfsync = ON", []);
    // Sorts and statement journals are small, and would otherwise spill into temporary files.
    db.run("PRAGMA temp_store = MEMORY", []);
    // 16 MB. With the default of 2 MB, a batch that spans many names writes pages out before it commits.
    db.run("PRAGMA cache_size = -16000", []);
    if (version < SCHEMA_VERSION && create) migrate(db, place);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}
