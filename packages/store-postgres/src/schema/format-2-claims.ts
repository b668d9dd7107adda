import type { Schema } from "./quoting.ts";
import { INDEXED_PLANS } from "./format-2-fragments.ts";

const CLOCK = "floor(extract(epoch FROM clock_timestamp()) * 1000)::bigint";

const JOB_SIZE = `octet_length(settings) + coalesce(octet_length(payload), 0)
  + coalesce(octet_length(progress), 0) + coalesce(octet_length(errors), 0)`;

const LEASED = "state = 'running', version = version + 1, claimed_at = _now, lease_until = _now + _lease_ms";

const OPTIONAL = "tags::text, schedule_id, unique_key, progress, result, reason, errors";

/** The fields of a `packed_job`. */
const PACKED = `id, name, state::text, payload,
  to_json(ARRAY[
    priority, behind::integer, version, attempts, rescues, scheduled_at, created_at, run_at,
    expires_at, claimed_at, lease_until, started_at, finished_at
  ])::text,
  CASE WHEN settings <> '{}' OR concurrency_key <> '' OR rate_key <> '' OR coalesce(${OPTIONAL}) IS NOT NULL
    THEN to_json(ARRAY[settings, concurrency_key, rate_key, ${OPTIONAL}])::text END`;

/** The two key columns of the index `jobs_by_limit_keys`. */
const OUTER_KEY =
  "(CASE WHEN rate_key = '' THEN hashtextextended(rate_key, 2) ELSE hashtextextended(concurrency_key, 1) END)";
const INNER_KEY =
  "(CASE WHEN rate_key = '' THEN hashtextextended(concurrency_key, 1) ELSE hashtextextended(rate_key, 2) END)";

const dueIn = (queue: string): string =>
  `hashtextextended(name, priority) = hashtextextended(${queue}.name, ${queue}.priority)
  AND name = ${queue}.name AND priority = ${queue}.priority AND state = 'pending' AND NOT behind AND run_at <= _now`;

/** The queues that have a due job, each with its first, in the order in which a claim takes from them. */
const dueQueues = (id: string): string =>
  `SELECT queue.*, head.* FROM (
    SELECT *, concurrency IS NOT NULL OR rate_limit IS NOT NULL AS limited
    FROM unnest(_names, _concurrencies, _rate_limits, _windows) AS names (name, concurrency, rate_limit, per_ms),
      unnest('{0,1,2,3}'::smallint[]) AS priority
  ) queue, LATERAL (SELECT run_at, id FROM ${id}.jobs WHERE ${dueIn("queue")} ORDER BY run_at, id LIMIT 1) head
  ORDER BY queue.priority, head.run_at, head.id`;

const lockName = (text: string): string =>
  `pg_try_advisory_xact_lock(hashtextextended('name ' || due.name, hashtextextended(${text}, 0)))`;

/**
 * The time for a claim. It first takes the table locks that the claim is going to need, since a wait for one of them
 * would make the time stale. They are the locks of any write, so they keep no other write waiting.
 */
export const claimTime = ({ id, quote }: Schema): string =>
  `CREATE FUNCTION ${id}.claim_time(_rate_limits bigint[]) RETURNS bigint LANGUAGE plpgsql
AS ${quote}
BEGIN
  LOCK TABLE ${id}.lane_checks, ${id}.jobs IN ROW EXCLUSIVE MODE;
  IF 0 < ANY (_rate_limits) THEN LOCK TABLE ${id}.rate_log IN ROW EXCLUSIVE MODE; END IF;
  RETURN ${CLOCK};
END
${quote};`;

/** `claim`, within the bounds of `AheadBounds`. Where those stop it, it ends with a blank row whose `rest` says so. */
export const claimAhead = ({ id, text, quote }: Schema): string =>
  `CREATE FUNCTION ${id}.claim_ahead(
  _names text[], _concurrencies bigint[], _rate_limits bigint[], _windows bigint[],
  _now bigint, _count integer, _limited_count integer, _lease_ms bigint,
  _slots integer, _slow_names text[], _max_size bigint
) RETURNS SETOF ${id}.packed_job LANGUAGE plpgsql ${INDEXED_PLANS}
AS ${quote}
DECLARE
  room integer := _count;
  taken integer;
  slots_left integer;
  wanted integer;
  places tid[];
  sizes integer[];
  size bigint;
  due record;
  blank ${id}.packed_job;
BEGIN
  _now := coalesce(_now, ${CLOCK});
  IF EXISTS (SELECT FROM ${id}.lane_checks) THEN PERFORM ${id}.advance_lanes(); END IF;
  FOR due IN ${dueQueues(id)}
  LOOP
    IF NOT due.limited THEN
      slots_left := greatest(_slots - (_count - room), 0);
      wanted := CASE WHEN due.name = ANY (_slow_names) THEN least(room, slots_left) ELSE room END;
      -- Starting at the head spares a second walk over the dead entries before it. Taking a length reads no text.
      SELECT coalesce(array_agg(ctid), '{}'), array_agg(own), coalesce(sum(own), 0) INTO places, sizes, size FROM (
        SELECT ctid, ${JOB_SIZE} AS own
        FROM ${id}.jobs WHERE ${dueIn("due")} AND (run_at, id) >= (due.run_at, due.id)
        ORDER BY run_at, id LIMIT wanted FOR UPDATE SKIP LOCKED
      ) found;
      taken := cardinality(places);
      IF taken = wanted AND wanted < room THEN blank.rest := 'cut short'; END IF;
      WHILE size > _max_size AND taken > slots_left LOOP
        size := size - sizes[taken];
        taken := taken - 1;
        blank.rest := 'cut short';
      END LOOP;
      places := places[:taken];
      _max_size := _max_size - size;
      RETURN QUERY UPDATE ${id}.jobs
      SET ${LEASED} WHERE ctid = ANY (places) RETURNING ${PACKED};
    ELSE
      CONTINUE WHEN _limited_count = 0;
      -- Limits are counted by one claim at a time, in statements that start after the last one committed.
      CONTINUE WHEN NOT ${lockName(text)};
      RETURN QUERY SELECT * FROM ${id}.claim_limited(
        (due.name, due.priority, _now, due.concurrency, due.rate_limit, due.per_ms), least(room, _limited_count), _lease_ms
      );
      GET DIAGNOSTICS taken = ROW_COUNT;
      _limited_count := _limited_count - taken;
    END IF;
    room := room - taken;
    EXIT WHEN room = 0 OR blank.rest IS NOT NULL;
  END LOOP;
  IF room = _count OR blank.rest IS NOT NULL THEN
    blank.numbers := _now;
    RETURN NEXT blank;
  END IF;
END
${quote};`;

/**
 * The slow form of `claim_ahead`, for when Postgres has refused a claim. It writes each job on its own, and leaves out
 * those whose ids are keys of `_skipped`. For a job that is refused it returns a row whose `state` is 'refused', with
 * the error's message in `payload` and its code in `rest`. After `_max_refusals` of those it goes on to the next queue.
 * It always ends with a blank row.
 */
export const claimSingly = ({ id, text, quote }: Schema): string =>
  `CREATE FUNCTION ${id}.claim_singly(
  _names text[], _concurrencies bigint[], _rate_limits bigint[], _windows bigint[],
  _now bigint, _count integer, _limited_count integer, _lease_ms bigint,
  _slots integer, _slow_names text[], _max_size bigint, _skipped jsonb, _max_refusals integer
) RETURNS SETOF ${id}.packed_job LANGUAGE plpgsql ${INDEXED_PLANS}
AS ${quote}
DECLARE
  skipped_count integer := (SELECT count(*) FROM jsonb_object_keys(_skipped));
  taken integer := 0;
  refused text[];
  tried boolean;
  due record;
  limits ${id}.limited_queue;
  job record;
  claimed ${id}.packed_job;
  blank ${id}.packed_job;
BEGIN
  -- A deferred constraint would otherwise refuse the whole claim when it commits.
  SET CONSTRAINTS ALL IMMEDIATE;
  IF EXISTS (SELECT FROM ${id}.lane_checks) THEN PERFORM ${id}.advance_lanes(); END IF;
  <<queues>> FOR due IN ${dueQueues(id)}
  LOOP
    IF due.limited THEN CONTINUE WHEN _limited_count = 0 OR NOT ${lockName(text)}; END IF;
    limits := (due.name, due.priority, _now, due.concurrency, due.rate_limit, due.per_ms);
    refused := '{}';
    LOOP
      tried := false;
      FOR job IN (
        SELECT * FROM (
          SELECT id, concurrency_key, rate_key, ${JOB_SIZE} AS size FROM ${id}.jobs
          WHERE ${dueIn("due")} AND _skipped -> id IS NULL AND id <> ALL (refused)
          ORDER BY run_at, id LIMIT _count - taken FOR UPDATE SKIP LOCKED
        ) head WHERE NOT due.limited
      ) UNION ALL (
        SELECT id, concurrency_key, rate_key, size
        FROM ${id}.sweep_keys(limits, greatest(_limited_count, 32) + skipped_count + cardinality(refused)) keys, LATERAL (
          SELECT id, run_at, concurrency_key, rate_key, ${JOB_SIZE} AS size FROM ${id}.jobs
          WHERE ${dueIn("due")} AND _skipped -> id IS NULL AND id <> ALL (refused)
            AND ${OUTER_KEY} = keys.outer_key AND ${INNER_KEY} BETWEEN keys.inner_key AND keys.inner_key
          ORDER BY ${INNER_KEY}, run_at, id LIMIT greatest(least(keys.room, _limited_count), 0) FOR UPDATE SKIP LOCKED
        ) head WHERE due.limited ORDER BY run_at, id
      ) LOOP
        IF due.limited THEN
          CONTINUE WHEN (${id}.rate_room(limits, job.rate_key)).room <= 0 OR due.concurrency <= (
            SELECT count(*) FROM ${id}.jobs WHERE name = due.name AND state = 'running' AND concurrency_key = job.concurrency_key
          );
        ELSIF taken >= _slots AND (due.name = ANY (_slow_names) OR job.size > _max_size) THEN
          blank.rest := 'cut short';
          EXIT queues;
        END IF;
        tried := true;
        BEGIN
          UPDATE ${id}.jobs SET ${LEASED} WHERE id = job.id RETURNING ${PACKED} INTO claimed;
          IF NOT FOUND THEN RAISE 'a trigger or a policy left the row as it was'; END IF;
          IF due.rate_limit IS NOT NULL THEN
            INSERT INTO ${id}.rate_log (claimed_at, closes_at, name, rate_key) VALUES (_now, _now + due.per_ms, due.name, job.rate_key);
          END IF;
        EXCEPTION WHEN OTHERS OR assert_failure THEN
          claimed := (job.id, due.name, 'refused', SQLERRM, NULL, SQLSTATE);
        END;
        RETURN NEXT claimed;
        IF claimed.state = 'refused' THEN
          refused := refused || job.id;
          CONTINUE queues WHEN cardinality(refused) >= _max_refusals;
          CONTINUE;
        END IF;
        taken := taken + 1;
        _max_size := _max_size - job.size;
        _limited_count := _limited_count - due.limited::integer;
        EXIT queues WHEN taken = _count;
        CONTINUE queues WHEN due.limited AND _limited_count = 0;
      END LOOP;
      EXIT WHEN NOT tried;
    END LOOP;
  END LOOP;
  blank.numbers := _now;
  RETURN NEXT blank;
END
${quote};`;
