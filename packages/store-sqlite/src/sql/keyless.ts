import { type Database, LIMIT } from "./database.ts";
import { byPlace, KEYLESS, type Turn } from "./queues.ts";

const BEFORE = "priority = ? AND (run_at, id) < (?, ?)";

// One name's jobs come out of the index in order. With more, SQLite sorts, and leaves each name as soon as its jobs
// are too late to make the limit.
const FIRST_OF_NAME = `SELECT json_group_array(seq), count(*) FROM (
  SELECT seq FROM ${KEYLESS} AND name = ? AND ${BEFORE} ORDER BY run_at, id ${LIMIT})`;
const FIRST_OF_NAMES = `SELECT json_group_array(seq), count(*) FROM (
  SELECT seq FROM (SELECT value FROM json_each(?)) AS names CROSS JOIN ${KEYLESS}
    AND name = names.value AND ${BEFORE} ORDER BY run_at, id ${LIMIT})`;
const NTH_OF_EACH = `SELECT job.run_at, job.id FROM json_each(?) AS names CROSS JOIN belfry_jobs AS job
  ON job.seq = (SELECT seq FROM ${KEYLESS} AND name = names.value AND ${BEFORE} ORDER BY run_at, id LIMIT 1 OFFSET ?)`;

export interface Search {
  /** Best given in the order of their first jobs. */
  readonly names: readonly string[];
  readonly priority: number;
  readonly before: Turn;
  readonly count: number;
}

/** The first ready jobs that have no limit keys: the `seq` of each, as JSON, and how many there are. */
export function firstKeyless(db: Database, search: Search): [seqs: string, count: number] {
  const { names, priority, count } = search;
  const [sql, wanted] = names.length === 1 ? [FIRST_OF_NAME, names[0]] : [FIRST_OF_NAMES, JSON.stringify(names)];
  const { runAt, id } = (names.length > 2 && fairShareBound(db, search)) || search.before;
  return db.all(sql, [wanted as string, priority, runAt, id, count])[0] as [string, number];
}

/** A place that has an equal share of `count` before it in every name, if each has more. It spares most of the sort. */
function fairShareBound(db: Database, { names, priority, before, count }: Search): Turn | undefined {
  const params = [JSON.stringify(names), priority, before.runAt, before.id, Math.ceil(count / names.length)];
  const places = db.all<[number, string]>(NTH_OF_EACH, params).map(([runAt, id]) => ({ runAt, id }));
  return places.length === names.length ? places.sort(byPlace).pop() : undefined;
}
