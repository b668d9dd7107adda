import { BelfryError, isBelfryError } from "@belfry/errors";

/** The file is there, and cannot be understood. */
export function unreadable(path: string, problem: string, line?: number): BelfryError {
  const place = line === undefined ? path : `${path}, line ${line}`;
  const wayOut = "Mend it, restore a copy, or move it away and restart to begin with an empty store";
  return new BelfryError("STORE.CORRUPT", `${place}: ${problem}. The file is left as it is. ${wayOut}`);
}

export function unavailable(problem: string): BelfryError {
  return new BelfryError("STORE.UNAVAILABLE", problem);
}

/** Gives a failure of the file system its `STORE.*` code. */
export function asStoreError(path: string, cause: unknown): BelfryError {
  if (isBelfryError(cause)) return cause;
  return new BelfryError("STORE.UNAVAILABLE", `cannot use ${path}: ${(cause as Error).message}`, { cause });
}

export function hasCode(error: unknown, ...codes: (string | undefined)[]): boolean {
  return codes.includes((error as NodeJS.ErrnoException).code);
}

/** The result of `call`, or undefined if it fails with one of these system error codes. */
export function unless<Result>(codes: readonly string[], call: () => Result): Result | undefined {
  try {
    return call();
  } catch (error) {
    if (hasCode(error, ...codes)) return undefined;
    throw error;
  }
}

/** A value from the file, as JSON on one short line that is safe in a terminal. */
export function excerpt(value: unknown): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const text = JSON.stringify(value);
  const short = text.length > 80 ? `${text.slice(0, 80)}...` : text;
  return short.replace(/[\p{C}\p{Zl}\p{Zp}\u00a0]/gu, (unseen) => unseen.split("").map(escape).join(""));
}
