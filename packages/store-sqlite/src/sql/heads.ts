import { isKeyless, type Line } from "@belfry/store/internal";
import type { Database, SqlValue } from "./database.ts";
import { READY } from "./terms.ts";

/** Takes the parameters of `lineParams`. */
export const LINE = "name = ? AND concurrency_key = ? AND rate_key = ? AND priority = ?";
const REMOVE = `DELETE FROM belfry_heads WHERE ${LINE}`;
const REPLACE = `INSERT OR REPLACE INTO belfry_heads (name, concurrency_key, rate_key, priority, run_at, id)
  SELECT name, concurrency_key, rate_key, priority, run_at, id FROM belfry_jobs INDEXED BY belfry_jobs_ready
  WHERE ${READY} AND ${LINE} ORDER BY run_at, id LIMIT 1`;

// With no next job this changes nothing. It costs half as much as `REPLACE`, in the benchmark's keyed drain.
const ADVANCE = `UPDATE OR IGNORE belfry_heads SET (run_at, id) = (
  SELECT run_at, id FROM belfry_jobs INDEXED BY belfry_jobs_ready WHERE ${READY} AND ${LINE} ORDER BY run_at, id LIMIT 1
) WHERE ${LINE}`;

export function lineParams({ name, concurrencyKey, rateKey, priority }: Line): SqlValue[] {
  return [name, concurrencyKey, rateKey, priority];
}

/** Opens a line that has keys, and updates its row of `belfry_heads`, which names its first job. */
function refreshHead(db: Database, line: Line): void {
  const params = lineParams(line);
  if (db.run(REPLACE, params) === 0) db.run(REMOVE, params);
}

/** The same for an open line that a claim has taken from. */
export function advanceHead(db: Database, line: Line): void {
  const params = lineParams(line);
  if (!isKeyless(line) && db.run(ADVANCE, [...params, ...params]) === 0) db.run(REMOVE, params);
}

export function refreshHeads(db: Database, lines: readonly Line[]): void {
  const keyed = lines.filter((line) => !isKeyless(line));
  for (const line of new Map(keyed.map((some) => [JSON.stringify(lineParams(some)), some])).values()) {
    refreshHead(db, line);
  }
}
