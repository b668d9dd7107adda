// A partial or expression index serves only a query that repeats its terms, so each is written once.

export const DATABASE_NOW = "floor(extract(epoch FROM clock_timestamp()) * 1000)::bigint";

export const CLAIMABLE = "state = 'pending' AND NOT behind";
export const UNFINISHED = "state IN ('pending', 'paused', 'running')";
export const FINISHED = "state NOT IN ('pending', 'paused', 'running')";
export const EXPIRING = "state IN ('pending', 'paused') AND expires_at IS NOT NULL";
export const IN_A_LANE = "(schedule_id IS NOT NULL OR unique_key IS NOT NULL)";

/** A queue is the jobs of one name and priority. Indexes hold its hash, which compares much faster than a name. */
export const QUEUE = "hashtextextended(name, priority)";

/** Matches the claimable jobs of the queue that the row or record `of` names. */
export function inQueue(of: string): string {
  const sameHash = `${QUEUE} = hashtextextended(${of}.name, ${of}.priority)`;
  return `${sameHash} AND name = ${of}.name AND priority = ${of}.priority AND ${CLAIMABLE}`;
}

/** 1 or 0: the planner rewrites a test of a boolean, and then misses the index. */
export const IS_COMPLETED = "(CASE WHEN state = 'completed' THEN 1 ELSE 0 END)";

/** Later than any time that a `Date` can hold. */
export const NEVER: number = Number.MAX_SAFE_INTEGER;

/** Where a schedule sorts: by its next run, with none last. */
export const SCHEDULE_TURN = `coalesce(next_run_at, ${NEVER})`;

const CONCURRENCY_HASH = "hashtextextended(concurrency_key, 1)";
const RATE_HASH = "hashtextextended(rate_key, 2)";

/**
 * A job's two limit keys, as hashes, since both would not fit in an index entry. The outer one is the one that more
 * jobs are likely to share, so that one step passes them all when it is blocked.
 */
export const RATE_IS_OUTER = "rate_key = ''";
export const OUTER_KEY = `(CASE WHEN ${RATE_IS_OUTER} THEN ${RATE_HASH} ELSE ${CONCURRENCY_HASH} END)`;
export const INNER_KEY = `(CASE WHEN ${RATE_IS_OUTER} THEN ${CONCURRENCY_HASH} ELSE ${RATE_HASH} END)`;
