// SQL that several parts of format 2 share. They take none from elsewhere, since a released format never changes.

/** As in format 1, these leave the planner only the index that each query is written for. */
export const INDEXED_PLANS = `SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off
  SET enable_sort = off SET enable_memoize = off SET jit = off`;

export const WAITING = "state IN ('pending', 'paused')";
export const NOT_FINISHED = "state IN ('pending', 'paused', 'running')";

/** The code of the notice that `advance_lanes` sends when Postgres refuses to move a lane. */
export const LANE_REFUSED = "BF001";
