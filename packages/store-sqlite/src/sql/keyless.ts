import { byPlace, type Turn } from "@belfry/store/internal";
import { type Database, LIMIT } from "./database.ts";
import { type Front, KEYLESS } from "./queues.ts";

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

/** Names are often queued one after another, and then the first few fill a claim. */
const LEADERS = 4;

export interface Search {
  /** Of one priority, at least one, and in the order of `keyless`. */
  readonly fronts: readonly Front[];
  readonly before: Turn;
  readonly count: number;
}

/** The `seq` of each job, as JSON, and how many there are. */
type Found = [seqs: string, count: number];

/** The first ready jobs that have no limit keys. */
export function firstKeyless(db: Database, search: Search): Found {
  const { fronts, before, count } = search;
  const follower = fronts[LEADERS];
  if (!follower) return select(db, search);
  const untilFollower = { runAt: Math.min(follower.keyless, before.runAt), id: "" };
  const found = select(db, { fronts: fronts.slice(0, LEADERS), before: untilFollower, count });
  return found[1] === count ? found : select(db, { ...search, before: fairShareBound(db, search) });
}

function namesOf(fronts: readonly Front[]): string {
  return JSON.stringify(fronts.map(({ name }) => name));
}

function select(db: Database, { fronts, before, count }: Search): Found {
  const { name, priority } = fronts[0] as Front;
  const [sql, wanted] = fronts.length === 1 ? [FIRST_OF_NAME, name] : [FIRST_OF_NAMES, namesOf(fronts)];
  return db.all(sql, [wanted, priority, before.runAt, before.id, count])[0] as Found;
}

/** A place that has an equal share of `count` before it in every name, if each has more. It spares most of the sort. */
function fairShareBound(db: Database, { fronts, before, count }: Search): Turn {
  const { priority } = fronts[0] as Front;
  const params = [namesOf(fronts), priority, before.runAt, before.id, Math.ceil(count / fronts.length)];
  const places = db.all<[number, string]>(NTH_OF_EACH, params).map(([runAt, id]) => ({ runAt, id }));
  return places.length === fronts.length ? (places.sort(byPlace).pop() as Turn) : before;
}
