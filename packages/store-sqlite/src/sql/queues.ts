import { type Database, LIMIT, valueOf } from "./database.ts";
import { READY } from "./terms.ts";

/** The jobs that are ready and have no limit keys, as a table and its WHERE clause. */
export const KEYLESS = `belfry_jobs INDEXED BY belfry_jobs_ready
  WHERE ${READY} AND concurrency_key = '' AND rate_key = ''`;

// Naming each priority makes each a seek. A range over all of them would read through the future jobs of the first.
const LEVELS = "(SELECT 0 AS level UNION ALL SELECT 1 UNION ALL SELECT 2 UNION ALL SELECT 3)";

const FRONTS = `WITH fronts AS MATERIALIZED (
    SELECT names.value AS name, level,
      (SELECT run_at FROM ${KEYLESS} AND name = names.value AND priority = level ORDER BY run_at LIMIT 1) AS keyless,
      iif(EXISTS (SELECT 1 FROM belfry_heads), (SELECT run_at FROM belfry_heads INDEXED BY belfry_heads_turn
        WHERE name = names.value AND priority = level ORDER BY run_at LIMIT 1), NULL) AS keyed
    FROM json_each(?) AS names CROSS JOIN ${LEVELS})
  SELECT name, level, keyless, keyed FROM fronts WHERE ifnull(keyless, keyed) IS NOT NULL ORDER BY keyless`;

const BACKLOG = `SELECT count(*) FROM (
  SELECT 1 FROM ${KEYLESS} AND name IN (SELECT value FROM json_each(?)) AND priority IN (0, 1, 2, 3) AND run_at <= ?
  UNION ALL
  SELECT 1 FROM belfry_heads AS head INDEXED BY belfry_heads_turn
    CROSS JOIN belfry_jobs AS job INDEXED BY belfry_jobs_ready USING (name, concurrency_key, rate_key, priority)
    WHERE head.name IN (SELECT value FROM json_each(?)) AND head.priority IN (0, 1, 2, 3) AND head.run_at <= ?
      AND ${READY} AND job.run_at <= ?
  ${LIMIT})`;

/** The first `runAt` among the ready jobs of one name and priority: those without limit keys, and those with. */
export interface Front {
  readonly name: string;
  readonly priority: number;
  readonly keyless: number;
  readonly keyed: number;
}

/** The fronts of these names that have a job, by `keyless`. A kind with no job is at Infinity. */
export function frontsBy(db: Database, names: readonly string[]): Front[] {
  return db
    .all<[string, number, number | null, number | null]>(FRONTS, [JSON.stringify(names)])
    .map(([name, priority, keyless, keyed]) => ({
      name,
      priority,
      keyless: keyless ?? Infinity,
      keyed: keyed ?? Infinity,
    }));
}

export function backlog(db: Database, names: readonly string[], now: number, limit: number): number {
  const list = JSON.stringify(names);
  return valueOf<number>(db, BACKLOG, [list, now, list, now, now, limit]) as number;
}
