import type { JobRow } from "@belfry/store/internal";
import type { Database, SqlValue } from "./database.ts";
import { READY } from "./terms.ts";

/** The ready jobs that share these columns. A limit blocks all of a queue or none of it. */
export type Queue = Pick<JobRow, "name" | "concurrencyKey" | "rateKey" | "priority">;

/** Takes the parameters of `queueParams`. */
export const QUEUE = "name = ? AND concurrency_key = ? AND rate_key = ? AND priority = ?";
const REMOVE = `DELETE FROM belfry_heads WHERE ${QUEUE}`;
const REPLACE = `INSERT OR REPLACE INTO belfry_heads (name, concurrency_key, rate_key, priority, run_at, id)
  SELECT name, concurrency_key, rate_key, priority, run_at, id FROM belfry_jobs INDEXED BY belfry_jobs_ready
  WHERE ${READY} AND ${QUEUE} ORDER BY run_at, id LIMIT 1`;

export function queueParams({ name, concurrencyKey, rateKey, priority }: Queue): SqlValue[] {
  return [name, concurrencyKey, rateKey, priority];
}

/**
 * Updates `belfry_heads`, which names the first job of every queue that has keys. A claim passes over a blocked key by
 * reading one row of it, however many jobs wait there. Queues without keys are few, and are read directly.
 */
export function refreshHeads(db: Database, queues: readonly Queue[]): void {
  const seen = new Set<string>();
  for (const queue of queues) {
    if (queue.concurrencyKey === "" && queue.rateKey === "") continue;
    const params = queueParams(queue);
    const identity = JSON.stringify(params);
    if (seen.has(identity)) continue;
    seen.add(identity);
    if (db.run(REPLACE, params) === 0) db.run(REMOVE, params);
  }
}
