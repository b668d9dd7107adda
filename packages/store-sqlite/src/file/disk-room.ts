import { statfsSync, statSync } from "node:fs";
import { valueOf } from "../sql/database.ts";
import { checkpoint } from "./checkpoint.ts";
import type { Connection } from "./connection.ts";

/** Four times what the log holds between SQLite's own checkpoints. */
const LOW_BYTES = 16 * 2 ** 20;

/** SQLite's default. */
const MOST_PAGES = 4_294_967_294;

/** How many more bytes this process may put on the disk of a file, or Infinity where the system does not say. */
export function freeBytesAt(path: string, statfs = statfsSync, uid = process.geteuid?.()): number {
  try {
    const { blocks, bfree, bavail, bsize } = statfs(path);
    return blocks === 0 ? Infinity : (uid === 0 ? bfree : bavail) * bsize;
  } catch {
    return Infinity;
  }
}

/**
 * Keeps a store writable as its disk fills up. Left alone, SQLite accepts pages into its log that the database file has
 * no room for. The log can then never be emptied, and every write fails, even a delete.
 */
export class DiskRoom {
  isLow = false;
  readonly #db: Connection;
  readonly #path: string;
  readonly #freeBytes: (path: string) => number;

  constructor(db: Connection, path: string, freeBytes = freeBytesAt) {
    this.#db = db;
    this.#path = path;
    this.#freeBytes = freeBytes;
  }

  /** While room is low, empties the log, and lets the next write add only the pages that fit in both files. */
  check(): void {
    const isLow = this.#freeBytes(this.#path) < LOW_BYTES;
    if (isLow || this.isLow) this.#db.runOnce(`PRAGMA max_page_count = ${isLow ? this.#pagesThatFit() : MOST_PAGES}`);
    this.isLow = isLow;
  }

  #pagesThatFit(): number {
    checkpoint(this.#db, "PASSIVE");
    const free = this.#freeBytes(this.#path);
    const growth = Math.min(free, (free + statSync(`${this.#path}-wal`).size) / 2, LOW_BYTES);
    const pragma = (name: string): number => valueOf(this.#db, `PRAGMA ${name}`, []) as number;
    return pragma("page_count") + Math.floor(growth / pragma("page_size"));
  }
}
