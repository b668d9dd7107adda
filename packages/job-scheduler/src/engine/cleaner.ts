import { LIMITS } from "../jobs/limits.ts";
import type { Runtime } from "./runtime.ts";

const PAGE = 1000;

/** Removes one small batch of what is past retention, and tells whether more may be left. */
export function pruneBatch({ backend, time, retention }: Runtime): Promise<boolean> {
  const now = time.now();
  const before = (ms: number): number => Math.max(Math.floor(now - ms), -LIMITS.time);
  return backend.prune({
    now,
    completedBy: before(retention.completedMs),
    endedBy: before(retention.failedMs),
    limit: PAGE,
  });
}

/** Short retention is honoured sooner than the usual minute. */
export function pruneIntervalMs({ retention }: Runtime): number {
  return Math.max(1000, Math.min(60_000, retention.completedMs, retention.failedMs));
}
