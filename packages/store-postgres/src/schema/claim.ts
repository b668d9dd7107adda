import { PRIORITIES } from "@belfry/store/internal";
import { advanceLanes } from "./lanes.ts";
import { leaseRows } from "./limits.ts";
import { lockKey, type Schema } from "./quoting.ts";
import { INDEXED_PLANS, routine } from "./routine.ts";
import { DATABASE_NOW, inQueue } from "./terms.ts";

/** A repertoire as parameters: its names, and each one's limits or null. */
export const REPERTOIRE = "_names text[], _concurrencies bigint[], _rate_limits bigint[], _windows bigint[]";

export const EACH_PRIORITY = `unnest('{${[...PRIORITIES.keys()].join()}}'::smallint[]) AS priority`;

/** The repertoire's queues, one for each name and priority. */
export const QUEUES = `(
      SELECT *, concurrency IS NOT NULL OR rate_limit IS NOT NULL AS limited
      FROM unnest(_names, _concurrencies, _rate_limits, _windows) AS names (name, concurrency, rate_limit, per_ms),
        ${EACH_PRIORITY}
    ) queue`;

/**
 * Probes the head of each queue, then takes from the queues by priority and by the age of their heads. With nothing to
 * take it returns one blank row, whose `numbers` is the time.
 */
export function claimRoutine(schema: Schema): string {
  const { id } = schema;
  return routine(
    `${id}.claim(${REPERTOIRE}, _now bigint, _count integer, _limited_count integer, _lease_ms bigint)
  RETURNS SETOF ${id}.packed_job`,
    INDEXED_PLANS,
    `
DECLARE
  room integer := _count;
  taken integer;
  places tid[];
  due record;
  blank ${id}.packed_job;
BEGIN
  _now := coalesce(_now, ${DATABASE_NOW});
  ${advanceLanes(schema)}
  FOR due IN
    SELECT queue.*, head.* FROM ${QUEUES}, LATERAL (
      SELECT run_at, id FROM ${id}.jobs WHERE ${inQueue("queue")} AND run_at <= _now ORDER BY run_at, id LIMIT 1
    ) head ORDER BY queue.priority, head.run_at, head.id
  LOOP
    IF NOT due.limited THEN
      -- Starting at the head spares a second walk over the dead entries before it.
      places := ARRAY(
        SELECT ctid FROM ${id}.jobs WHERE ${inQueue("due")}
          AND (run_at, id) >= (due.run_at, due.id) AND run_at <= _now
        ORDER BY run_at, id LIMIT room FOR UPDATE SKIP LOCKED
      );
      RETURN QUERY ${leaseRows(schema, "_now")};
      taken := cardinality(places);
    ELSE
      CONTINUE WHEN _limited_count = 0;
      -- Limits are counted by one claim at a time, in statements that start after the last one committed.
      CONTINUE WHEN NOT pg_try_advisory_xact_lock(${lockKey(schema, "'name ' || due.name")});
      RETURN QUERY SELECT * FROM ${id}.claim_limited(
        (due.name, due.priority, _now, due.concurrency, due.rate_limit, due.per_ms), least(room, _limited_count), _lease_ms
      );
      GET DIAGNOSTICS taken = ROW_COUNT;
      _limited_count := _limited_count - taken;
    END IF;
    room := room - taken;
    EXIT WHEN room = 0;
  END LOOP;
  IF room = _count THEN
    blank.numbers := _now;
    RETURN NEXT blank;
  END IF;
END`,
  );
}
