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
