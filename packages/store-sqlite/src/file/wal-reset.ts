/** The first release with the fix, and the older lines that it was backported to: https://sqlite.org/wal.html. */
const FIXED = { minor: 51, patch: 3 };
const BACKPORTS: Partial<Record<number, number>> = { 44: 6, 50: 7 };

const warned = new Set<string>();

export function hasWalResetBug(version: string): boolean {
  const [major, minor, patch] = version.split(".").map(Number) as [number, number, number];
  if (major > 3 || minor > FIXED.minor) return false;
  return patch < (minor === FIXED.minor ? FIXED.patch : (BACKPORTS[minor] ?? Infinity));
}

/** Warns once in a process. It is not an error, since the bug is rare and a store with one connection is safe. */
export function warnOfWalReset(version: string): void {
  if (!hasWalResetBug(version) || warned.has(version)) return;
  warned.add(version);
  process.emitWarning(
    `SQLite ${version} can, in rare cases, lose commits or damage its file when two processes or threads write at ` +
      "the same instant (https://sqlite.org/wal.html#walresetbug). Use SQLite 3.51.3 or later, which comes with " +
      "Node 22.22.3, Node 24.15 and better-sqlite3 12.8, and with their later releases",
    { code: "BELFRY_SQLITE_WAL_RESET" },
  );
}
