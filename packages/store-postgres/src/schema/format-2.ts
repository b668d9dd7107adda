// The SQL that leads from format 1 to format 2. Processes that know only format 1 go on working beside it.
import type { Schema } from "./quoting.ts";

/** As in format 1, these leave the planner only the index that each query is written for. */
const INDEXED_PLANS = `SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off
  SET enable_sort = off SET enable_memoize = off SET jit = off`;

const records = ({ id }: Schema): string =>
  `CREATE TABLE ${id}.records (
  expires_at bigint,
  version integer NOT NULL,
  kind text COLLATE "C" NOT NULL,
  scope text COLLATE "C" NOT NULL,
  key text COLLATE "C" NOT NULL,
  value text NOT NULL,
  PRIMARY KEY (kind, scope, key)
) WITH (autovacuum_vacuum_scale_factor = 0.01, autovacuum_vacuum_threshold = 1000, autovacuum_vacuum_cost_delay = 1);
CREATE INDEX records_expiring ON ${id}.records (expires_at) WHERE expires_at IS NOT NULL;`;

/**
 * `commit_change`, with leases to check and records to write first. In `_records`, `expected` is 0 where there must be
 * no such record, and null where any will do.
 *
 * A lease is held with the weakest row lock. That keeps out every write which would end the lease, since those lock
 * FOR UPDATE, and lets its renewal through.
 */
const commitWithRecords = ({ id, quote }: Schema): string =>
  `CREATE FUNCTION ${id}.commit_with_records(
  _holding json, _clear json, _records json,
  _sender text, _lock_wait_ms integer, _owner text, _owner_version integer, _deploy numeric, _schedules json,
  _updates integer, _id text[], _state ${id}.job_state[], _version integer[], _run_at bigint[],
  _expires_at bigint[], _attempts integer[], _rescues integer[], _claimed_at bigint[], _lease_until bigint[],
  _started_at bigint[], _finished_at bigint[], _progress text[], _result text[], _reason text[], _errors text[],
  _name text[], _priority smallint[], _payload text[], _settings text[], _tags jsonb[], _schedule_id text[],
  _unique_key text[], _behind boolean[], _concurrency_key text[], _rate_key text[], _scheduled_at bigint[],
  _created_at bigint[]
) RETURNS text LANGUAGE plpgsql ${INDEXED_PLANS} SET lock_timeout = 0
AS ${quote}
DECLARE
  given record;
  verdict text := 'conflict';
BEGIN
  PERFORM set_config('lock_timeout', _lock_wait_ms::text, true);
  FOR given IN SELECT * FROM json_to_recordset(_holding) AS leases (id text, version integer) LOOP
    PERFORM FROM ${id}.jobs WHERE id = given.id AND version = given.version AND claimed_at IS NOT NULL FOR KEY SHARE;
    IF NOT FOUND THEN RAISE no_data_found; END IF;
  END LOOP;

  FOR given IN SELECT * FROM json_to_recordset(_clear) AS scopes (kind text, scope text) LOOP
    DELETE FROM ${id}.records WHERE kind = given.kind AND scope = given.scope;
  END LOOP;

  FOR given IN SELECT * FROM json_to_recordset(_records)
    AS writes (kind text, scope text, key text, expected integer, value text, expires_at bigint)
  LOOP
    IF coalesce(given.expected, 0) > 0 THEN
      UPDATE ${id}.records SET version = version + 1, value = coalesce(given.value, ''), expires_at = given.expires_at
      WHERE kind = given.kind AND scope = given.scope AND key = given.key AND version = given.expected;
      IF NOT FOUND THEN RAISE no_data_found; END IF;
    ELSIF given.expected = 0 OR given.value IS NOT NULL THEN
      -- Only an insert waits for someone else's, so it is also the way to make sure that there is no such record.
      INSERT INTO ${id}.records AS stored (kind, scope, key, version, value, expires_at)
      VALUES (given.kind, given.scope, given.key, 1, coalesce(given.value, ''), given.expires_at)
      ON CONFLICT (kind, scope, key) DO UPDATE
      SET version = stored.version + 1, value = excluded.value, expires_at = excluded.expires_at
      WHERE given.expected IS NULL;
      IF NOT FOUND THEN RAISE no_data_found; END IF;
    END IF;
    IF given.value IS NULL THEN
      DELETE FROM ${id}.records WHERE kind = given.kind AND scope = given.scope AND key = given.key;
    END IF;
  END LOOP;

  verdict := ${id}.commit_change(
    _sender, _lock_wait_ms, _owner, _owner_version, _deploy, _schedules, _updates, _id, _state, _version, _run_at,
    _expires_at, _attempts, _rescues, _claimed_at, _lease_until, _started_at, _finished_at, _progress, _result,
    _reason, _errors, _name, _priority, _payload, _settings, _tags, _schedule_id, _unique_key, _behind,
    _concurrency_key, _rate_key, _scheduled_at, _created_at
  );
  IF verdict <> 'stored' THEN RAISE no_data_found; END IF;
  RETURN verdict;
EXCEPTION
  WHEN no_data_found THEN RETURN verdict;
  WHEN lock_not_available OR deadlock_detected THEN RETURN 'locked';
END
${quote};`;

/** `claim`, within the bounds of `AheadBounds`. Where those stop it, it ends with a blank row whose `rest` says so. */
const claimAhead = ({ id, text, quote }: Schema): string =>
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
  _now := coalesce(_now, floor(extract(epoch FROM clock_timestamp()) * 1000)::bigint);
  IF EXISTS (SELECT FROM ${id}.lane_checks) THEN PERFORM ${id}.advance_lanes(); END IF;
  FOR due IN
    SELECT queue.*, head.* FROM (
      SELECT *, concurrency IS NOT NULL OR rate_limit IS NOT NULL AS limited
      FROM unnest(_names, _concurrencies, _rate_limits, _windows) AS names (name, concurrency, rate_limit, per_ms),
        unnest('{0,1,2,3}'::smallint[]) AS priority
    ) queue, LATERAL (
      SELECT run_at, id FROM ${id}.jobs WHERE hashtextextended(name, priority) = hashtextextended(queue.name, queue.priority) AND name = queue.name AND priority = queue.priority AND state = 'pending' AND NOT behind AND run_at <= _now ORDER BY run_at, id LIMIT 1
    ) head ORDER BY queue.priority, head.run_at, head.id
  LOOP
    IF NOT due.limited THEN
      slots_left := greatest(_slots - (_count - room), 0);
      wanted := CASE WHEN due.name = ANY (_slow_names) THEN least(room, slots_left) ELSE room END;
      -- Starting at the head spares a second walk over the dead entries before it. Taking a length reads no text.
      SELECT coalesce(array_agg(ctid), '{}'), array_agg(own), coalesce(sum(own), 0) INTO places, sizes, size FROM (
        SELECT ctid, octet_length(settings) + coalesce(octet_length(payload), 0)
          + coalesce(octet_length(progress), 0) + coalesce(octet_length(errors), 0) AS own
        FROM ${id}.jobs WHERE hashtextextended(name, priority) = hashtextextended(due.name, due.priority) AND name = due.name AND priority = due.priority AND state = 'pending' AND NOT behind
          AND (run_at, id) >= (due.run_at, due.id) AND run_at <= _now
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
      SET state = 'running', version = version + 1, claimed_at = _now, lease_until = _now + _lease_ms
      WHERE ctid = ANY (places) RETURNING id, name, state::text, payload,
  to_json(ARRAY[
    priority, behind::integer, version, attempts, rescues, scheduled_at, created_at, run_at,
    expires_at, claimed_at, lease_until, started_at, finished_at
  ])::text AS numbers,
  CASE WHEN settings <> '{}' OR concurrency_key <> '' OR rate_key <> '' OR coalesce(tags::text, schedule_id, unique_key, progress, result, reason, errors) IS NOT NULL
    THEN to_json(ARRAY[settings, concurrency_key, rate_key, tags::text, schedule_id, unique_key, progress, result, reason, errors])::text END AS rest;
    ELSE
      CONTINUE WHEN _limited_count = 0;
      -- Limits are counted by one claim at a time, in statements that start after the last one committed.
      CONTINUE WHEN NOT pg_try_advisory_xact_lock(hashtextextended('name ' || due.name, hashtextextended(${text}, 0)));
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
 * A grant on "all tables" covers only those that exist. So that no role is locked out, each gets the rights on the new
 * tables that it has on `jobs`, and may call the new functions if it may call `commit_change`.
 */
const grants = ({ text, quote }: Schema): string =>
  `DO ${quote}
DECLARE
  home oid := (SELECT oid FROM pg_catalog.pg_namespace WHERE nspname = ${text});
  held record;
BEGIN
  FOR held IN
    SELECT 'TABLE' AS kind, privilege_type, grantee, unnest(ARRAY['records']) AS name
    FROM pg_catalog.pg_class, aclexplode(coalesce(relacl, acldefault('r', relowner)))
    WHERE relnamespace = home AND relname = 'jobs'
    UNION ALL
    SELECT 'FUNCTION', privilege_type, grantee, unnest(ARRAY['commit_with_records', 'claim_ahead'])
    FROM pg_catalog.pg_proc, aclexplode(coalesce(proacl, acldefault('f', proowner)))
    WHERE pronamespace = home AND proname = 'commit_change'
  LOOP
    EXECUTE format(
      'GRANT %s ON %s %I.%I TO %s', held.privilege_type, held.kind, ${text}, held.name,
      CASE WHEN held.grantee = 0 THEN 'PUBLIC' ELSE held.grantee::regrole::text END
    );
  END LOOP;
END
${quote};`;

export function format2(schema: Schema): string {
  return [records, commitWithRecords, claimAhead, grants].map((sql) => sql(schema)).join("\n\n");
}
