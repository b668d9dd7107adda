import { BelfryError, isBelfryError } from "@belfry/errors";
import { withRejection } from "@belfry/store/internal";

const RESULT_CODES = {
  BUSY: 5,
  IOERR: 10,
  CORRUPT: 11,
  FULL: 13,
  PROTOCOL: 15,
  TOOBIG: 18,
  CONSTRAINT: 19,
  NOTADB: 26,
};

/** `node:sqlite` gives SQLite's extended result code as a number, and better-sqlite3 gives its name. */
function hasResult(error: unknown, ...names: (keyof typeof RESULT_CODES)[]): boolean {
  const { errcode = 0, code } = error as { errcode?: number; code?: unknown };
  return names.some((name) => (errcode & 0xff) === RESULT_CODES[name] || String(code).startsWith(`SQLITE_${name}`));
}

/** Whether another connection holds a lock, so that the same call may work in a moment. */
export function isBusy(error: unknown): boolean {
  return hasResult(error, "BUSY", "PROTOCOL");
}

/** Whether a write may have failed for lack of room. SQLite gives an I/O error for a quota or a limit on file size. */
export function mayBeFull(error: unknown): boolean {
  return hasResult(error, "FULL", "IOERR");
}

export function placeOf(path: string): string {
  return `the SQLite store ${JSON.stringify(path)}`;
}

export function corruptError(path: string, problem: string, options?: { cause: unknown }): Error {
  const wayOut = "check the path, restore a backup, or move the file away to start afresh";
  return new BelfryError("STORE.CORRUPT", `${placeOf(path)} cannot be read (${problem}); ${wayOut}`, options);
}

/** The `STORE.*` error for what a driver or the file system threw. */
export function storeError(cause: unknown, path: string, busyTimeoutMs: number): Error {
  if (isBelfryError(cause)) return cause;
  const { message } = cause as Error;
  if (hasResult(cause, "CORRUPT", "NOTADB")) return corruptError(path, message, { cause });
  if (hasResult(cause, "TOOBIG", "CONSTRAINT")) {
    const error = new BelfryError("STORE.UNAVAILABLE", `${placeOf(path)} refused a row (${message})`, { cause });
    return withRejection(error, "bad row");
  }
  if (hasResult(cause, "FULL")) {
    const problem = `has no room (${message}); free some on its disk, or shorten "retention". Nothing stored is lost`;
    return new BelfryError("STORE.UNAVAILABLE", `${placeOf(path)} ${problem}`, { cause });
  }
  const problem = isBusy(cause)
    ? `stayed locked for ${busyTimeoutMs} ms; end the other connection's transaction, or raise "busyTimeoutMs"`
    : `failed (${message}); check that the path is a file that this process may write, on a disk with room`;
  return new BelfryError("STORE.UNAVAILABLE", `${placeOf(path)} ${problem}`, { cause });
}
