import type { StoreBackend } from "@belfry/store/internal";
import { LIMITS } from "../base/bounds.ts";
import type { Time } from "../base/time.ts";
import type { Task } from "./service.ts";

const PAGE = 1000;

/** A shared store keeps every finished job for this long, so that a `result()` in another process still finds it. */
const SHORTEST_SHARED_MS = 5000;

/** Removes what is past retention, one small batch a run. */
export function cleaner(
  backend: Pick<StoreBackend, "prune" | "durable" | "exclusive">,
  time: Time,
  completedMs: number,
  failedMs: number,
): Task {
  const shortestMs = backend.durable && !backend.exclusive ? SHORTEST_SHARED_MS : 0;
  return {
    // Short retention is honoured sooner than the usual minute.
    intervalMs: Math.max(1000, Math.min(60_000, completedMs, failedMs)),
    dueAt: () => -Infinity,
    async run() {
      const now = time.now();
      const before = (ms: number): number => Math.max(Math.floor(now - Math.max(ms, shortestMs)), -LIMITS.time);
      return backend.prune({ now, completedBy: before(completedMs), endedBy: before(failedMs), limit: PAGE });
    },
  };
}
