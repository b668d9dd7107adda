// A partial or expression index serves only a query that repeats its terms. These are the terms that queries need.

export const DATABASE_NOW = "floor(extract(epoch FROM clock_timestamp()) * 1000)::bigint";

export const UNFINISHED = "state IN ('pending', 'paused', 'running')";
export const FINISHED = "state NOT IN ('pending', 'paused', 'running')";

/** 1 or 0: the planner rewrites a test of a boolean, and then misses the index. */
export const IS_COMPLETED = "(CASE WHEN state = 'completed' THEN 1 ELSE 0 END)";

/** Later than any time that a `Date` can hold. */
export const NEVER: number = Number.MAX_SAFE_INTEGER;

/** Where a schedule sorts: by its next run, with none last. */
export const SCHEDULE_TURN = `coalesce(next_run_at, ${NEVER})`;

/** Limits and migrations rely on each statement seeing what was committed before it. */
export const BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED";
