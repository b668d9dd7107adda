import { PACKED_JOB } from "../rows/packed-job.ts";
import type { Schema } from "./quoting.ts";
import { routine } from "./routine.ts";
import { INNER_KEY, inQueue, OUTER_KEY, RATE_IS_OUTER } from "./terms.ts";

/** How many blocked jobs a claim steps over in turn, before it goes key by key instead. */
const LOOKAHEAD = 32;

/** Going key by key, a claim compares at least this many open keys. Among more, the order is only fair on average. */
const KEYS_COMPARED = 32;

const FIRST_HASH = "-9223372036854775807";
const LAST_HASH = "9223372036854775807";

const DUE = `${inQueue("_queue")} AND run_at <= _queue.now`;

/** The due jobs of one name and priority, under the limits of the worker that asks. */
function queueType({ id }: Schema): string {
  return `CREATE TYPE ${id}.limited_queue AS (
  name text, priority integer, now bigint, concurrency bigint, rate_limit bigint, per_ms bigint
);`;
}

/** An object from each concurrency key to its number of running jobs. */
function runningCounts({ id }: Schema): string {
  return `(
    SELECT coalesce(jsonb_object_agg(concurrency_key, total), '{}') FROM (
      SELECT concurrency_key, count(*) AS total FROM ${id}.jobs
      WHERE name = _queue.name AND state = 'running' AND _queue.concurrency IS NOT NULL GROUP BY concurrency_key
    ) counts
  )`;
}

/** How many more claims a rate key allows, and when it next allows one if that is none. Null without a rate limit. */
function rateRoom({ id }: Schema): string {
  return routine(
    `${id}.rate_room(_queue ${id}.limited_queue, _key text, OUT room bigint, OUT lifts_at bigint) STABLE`,
    [],
    `
BEGIN
  IF _queue.rate_limit IS NULL THEN RETURN; END IF;
  SELECT _queue.rate_limit - count(*), min(claimed_at) + _queue.per_ms INTO room, lifts_at FROM (
    SELECT claimed_at FROM ${id}.rate_log
    WHERE name = _queue.name AND rate_key = _key AND claimed_at > _queue.now - _queue.per_ms
    ORDER BY claimed_at DESC LIMIT _queue.rate_limit
  ) recent;
END`,
  );
}

/**
 * Visits each pair of keys that has a due job, one index probe apiece however many jobs it has, until `_wanted` were
 * open. It starts at a point that varies with the time and wraps around, so that no key is always last.
 */
function sweepKeys(schema: Schema): string {
  const { id } = schema;
  return routine(
    `${id}.sweep_keys(_queue ${id}.limited_queue, _wanted integer)
  RETURNS TABLE (outer_key bigint, inner_key bigint, room bigint, opens_at bigint)`,
    [],
    `
DECLARE
  running jsonb := ${runningCounts(schema)};
  start_inner bigint := hashint8extended(_queue.now, 0);
  start_outer bigint := coalesce(
    (SELECT ${OUTER_KEY} FROM ${id}.jobs WHERE ${DUE} AND ${OUTER_KEY} >= start_inner ORDER BY 1 LIMIT 1),
    (SELECT ${OUTER_KEY} FROM ${id}.jobs WHERE ${DUE} ORDER BY 1 LIMIT 1)
  );
  wrapped boolean := false;
  head record;
  rate record;
  slots bigint;
BEGIN
  outer_key := start_outer;
  inner_key := start_inner;
  WHILE _wanted > 0 LOOP
    SELECT ${OUTER_KEY} AS outer_hash, ${INNER_KEY} AS inner_hash, ${RATE_IS_OUTER} AS rate_is_outer,
      concurrency_key, rate_key, run_at
    INTO head FROM ${id}.jobs
    WHERE ${DUE} AND (${OUTER_KEY}, ${INNER_KEY}) > (outer_key, inner_key) ORDER BY 1, 2, run_at LIMIT 1;
    IF NOT FOUND THEN
      EXIT WHEN wrapped;
      wrapped := true;
      outer_key := ${FIRST_HASH};
      CONTINUE;
    END IF;
    EXIT WHEN wrapped AND (head.outer_hash, head.inner_hash) > (start_outer, start_inner);

    outer_key := head.outer_hash;
    inner_key := head.inner_hash;
    slots := _queue.concurrency - coalesce((running -> head.concurrency_key)::bigint, 0);
    rate := ${id}.rate_room(_queue, head.rate_key);
    room := least(slots, rate.room);
    opens_at := CASE WHEN room > 0 THEN head.run_at WHEN rate.room <= 0 THEN rate.lifts_at END;
    RETURN NEXT;
    IF room > 0 THEN
      _wanted := _wanted - 1;
    ELSIF (CASE WHEN head.rate_is_outer THEN rate.room ELSE slots END) <= 0 THEN
      inner_key := ${LAST_HASH};
    END IF;
  END LOOP;
END`,
  );
}

/** The jobs that a claim should consider, in turn: the first few of the queue, or the first few of each open key. */
function candidates({ id }: Schema): string {
  return routine(
    `${id}.candidates(_queue ${id}.limited_queue, _count integer, _by_key boolean) RETURNS SETOF ${id}.jobs`,
    [],
    `
BEGIN
  IF _by_key THEN
    RETURN QUERY SELECT job.* FROM ${id}.sweep_keys(_queue, greatest(_count, ${KEYS_COMPARED})) keys, LATERAL (
      -- With a plain equality on both keys, the planner could walk jobs_by_turn and filter.
      SELECT * FROM ${id}.jobs
      WHERE ${DUE} AND ${OUTER_KEY} = keys.outer_key AND ${INNER_KEY} BETWEEN keys.inner_key AND keys.inner_key
      ORDER BY ${INNER_KEY}, run_at, id LIMIT greatest(least(keys.room, _count), 0) FOR UPDATE SKIP LOCKED
    ) job ORDER BY job.run_at, job.id;
  ELSE
    RETURN QUERY SELECT * FROM ${id}.jobs WHERE ${DUE} ORDER BY run_at, id LIMIT _count + ${LOOKAHEAD};
  END IF;
END`,
  );
}

/** Leases up to `_count` jobs that the limits let through. The caller holds the lock of the name. */
function claimLimited(schema: Schema): string {
  const { id } = schema;
  return routine(
    `${id}.claim_limited(_queue ${id}.limited_queue, _count integer, _lease_ms bigint) RETURNS SETOF ${id}.packed_job`,
    [],
    `
DECLARE
  running jsonb := ${runningCounts(schema)};
  rate_rooms jsonb := '{}';
  by_key boolean := false;
  job record;
  slots_used bigint;
  rate_left bigint;
  seen integer;
  place tid;
  places tid[];
BEGIN
  LOOP
    seen := 0;
    places := '{}';
    FOR job IN SELECT id, version, concurrency_key, rate_key FROM ${id}.candidates(_queue, _count, by_key) LOOP
      seen := seen + 1;
      slots_used := coalesce((running -> job.concurrency_key)::bigint, 0);
      CONTINUE WHEN slots_used >= _queue.concurrency;
      IF _queue.rate_limit IS NOT NULL THEN
        rate_left := coalesce((rate_rooms -> job.rate_key)::bigint, (${id}.rate_room(_queue, job.rate_key)).room);
        rate_rooms := rate_rooms || jsonb_build_object(job.rate_key, rate_left);
        CONTINUE WHEN rate_left <= 0;
      END IF;
      SELECT ctid INTO place FROM ${id}.jobs WHERE id = job.id AND version = job.version FOR UPDATE SKIP LOCKED;
      CONTINUE WHEN NOT FOUND;
      places := places || place;
      running := running || jsonb_build_object(job.concurrency_key, slots_used + 1);
      IF _queue.rate_limit IS NOT NULL THEN
        rate_rooms := rate_rooms || jsonb_build_object(job.rate_key, rate_left - 1);
        INSERT INTO ${id}.rate_log (claimed_at, closes_at, name, rate_key)
        VALUES (_queue.now, _queue.now + _queue.per_ms, _queue.name, job.rate_key);
      END IF;
      EXIT WHEN cardinality(places) = _count;
    END LOOP;

    IF places <> '{}' THEN RETURN QUERY ${leaseRows(schema, "_queue.now")}; END IF;
    EXIT WHEN cardinality(places) = _count;
    EXIT WHEN CASE WHEN by_key THEN places = '{}' ELSE seen < _count + ${LOOKAHEAD} END;
    _count := _count - cardinality(places);
    by_key := true;
  END LOOP;
END`,
  );
}

/** Leases the rows at `places`, which the function has locked, for `_lease_ms`. */
export function leaseRows({ id }: Schema, now: string): string {
  return `UPDATE ${id}.jobs
      SET state = 'running', version = version + 1, claimed_at = ${now}, lease_until = ${now} + _lease_ms
      WHERE ctid = ANY (places) RETURNING ${PACKED_JOB}`;
}

export function limitRoutines(schema: Schema): string {
  return [queueType, rateRoom, sweepKeys, candidates, claimLimited].map((sql) => sql(schema)).join("\n\n");
}
