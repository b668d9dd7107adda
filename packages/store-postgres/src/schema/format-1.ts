// The SQL of format 1, as released. It never changes: a later format alters or replaces what it made.
//
// Work of several statements runs in a function, so that it takes one round trip and a worker that freezes holds no
// lock. A session keeps a function's plans, and one made while the tables were tiny must still suit millions of rows.
// So the functions' settings leave the planner only the index that each query is written for.
import type { Schema } from "./base/quoting.ts";

/**
 * Times are epoch milliseconds. JSON is kept as text, since jsonb refuses NUL and lone surrogates and reorders keys.
 * Claims step over dead index entries until a vacuum, so the tables ask for one early.
 *
 * A queue is the jobs of one name and priority. Indexes hold its hash, which compares much faster than a name. They hold
 * the two limit keys as hashes too, since both would not fit in an entry. The first is the key that more jobs are likely
 * to share, so that one step passes them all when it is blocked.
 */
const tables = ({ id }: Schema): string =>
  `
CREATE TYPE ${id}.job_state AS ENUM (
  'pending', 'paused', 'running', 'completed', 'failed', 'cancelled', 'skipped', 'expired'
);

CREATE TYPE ${id}.packed_job AS (id text, name text, state text, payload text, numbers text, rest text);

CREATE TABLE ${id}.jobs (
  run_at bigint NOT NULL,
  scheduled_at bigint NOT NULL,
  created_at bigint NOT NULL,
  expires_at bigint,
  claimed_at bigint,
  lease_until bigint,
  started_at bigint,
  finished_at bigint,
  version integer NOT NULL,
  attempts integer NOT NULL,
  rescues integer NOT NULL,
  state ${id}.job_state NOT NULL,
  priority smallint NOT NULL,
  behind boolean NOT NULL,
  id text COLLATE "C" PRIMARY KEY,
  name text COLLATE "C" NOT NULL,
  schedule_id text COLLATE "C",
  unique_key text COLLATE "C",
  concurrency_key text COLLATE "C" NOT NULL,
  rate_key text COLLATE "C" NOT NULL,
  tags jsonb,
  settings text NOT NULL,
  payload text,
  progress text,
  result text,
  reason text,
  errors text
) WITH (
  autovacuum_vacuum_scale_factor = 0.01, autovacuum_vacuum_threshold = 1000, autovacuum_vacuum_cost_delay = 1,
  vacuum_index_cleanup = on
);
CREATE INDEX jobs_by_turn ON ${id}.jobs (hashtextextended(name, priority), run_at, id) WHERE state = 'pending' AND NOT behind;
CREATE INDEX jobs_by_limit_keys ON ${id}.jobs (hashtextextended(name, priority), (CASE WHEN rate_key = '' THEN hashtextextended(rate_key, 2) ELSE hashtextextended(concurrency_key, 1) END), (CASE WHEN rate_key = '' THEN hashtextextended(concurrency_key, 1) ELSE hashtextextended(rate_key, 2) END), run_at, id)
  WHERE state = 'pending' AND NOT behind;
CREATE INDEX jobs_running ON ${id}.jobs (name, lease_until) WHERE state = 'running';
CREATE INDEX jobs_expiring ON ${id}.jobs (name, expires_at) WHERE state IN ('pending', 'paused') AND expires_at IS NOT NULL;
CREATE INDEX jobs_finished ON ${id}.jobs ((CASE WHEN state = 'completed' THEN 1 ELSE 0 END), finished_at) WHERE state NOT IN ('pending', 'paused', 'running');
CREATE UNIQUE INDEX jobs_unique ON ${id}.jobs (name, unique_key, behind)
  WHERE unique_key IS NOT NULL AND state IN ('pending', 'paused', 'running');
CREATE INDEX jobs_in_schedule_lane ON ${id}.jobs (schedule_id, behind, scheduled_at, id)
  WHERE schedule_id IS NOT NULL AND state IN ('pending', 'paused', 'running');
CREATE INDEX jobs_by_schedule ON ${id}.jobs (schedule_id, id) WHERE schedule_id IS NOT NULL;
CREATE INDEX jobs_by_rare_state ON ${id}.jobs (state, id) WHERE state NOT IN ('pending', 'running', 'completed');
CREATE INDEX jobs_by_tag ON ${id}.jobs USING gin (tags jsonb_path_ops) WHERE tags IS NOT NULL;

CREATE TABLE ${id}.schedules (
  version bigint NOT NULL,
  next_run_at bigint,
  ended_at bigint,
  created_at bigint NOT NULL,
  updated_at bigint NOT NULL,
  id text COLLATE "C" PRIMARY KEY,
  name text COLLATE "C" NOT NULL,
  type text COLLATE "C" NOT NULL,
  state text COLLATE "C" NOT NULL,
  owner text COLLATE "C",
  tags jsonb,
  rule text NOT NULL,
  ledger text NOT NULL
) WITH (
  autovacuum_vacuum_scale_factor = 0.01, autovacuum_vacuum_threshold = 1000, autovacuum_vacuum_cost_delay = 1,
  vacuum_index_cleanup = on
);
CREATE INDEX schedules_by_turn ON ${id}.schedules (coalesce(next_run_at, 9007199254740991), id);
CREATE INDEX schedules_by_name ON ${id}.schedules (name, next_run_at) WHERE next_run_at IS NOT NULL;
CREATE INDEX schedules_by_owner ON ${id}.schedules (owner) WHERE owner IS NOT NULL;
CREATE INDEX schedules_ended ON ${id}.schedules (ended_at) WHERE ended_at IS NOT NULL;

CREATE TABLE ${id}.owners (
  id text COLLATE "C" PRIMARY KEY,
  version integer NOT NULL,
  deploy numeric
);

CREATE TABLE ${id}.rate_log (
  claimed_at bigint NOT NULL,
  closes_at bigint NOT NULL,
  name text COLLATE "C" NOT NULL,
  rate_key text COLLATE "C" NOT NULL
) WITH (
  autovacuum_vacuum_scale_factor = 0.01, autovacuum_vacuum_threshold = 1000, autovacuum_vacuum_cost_delay = 1,
  vacuum_index_cleanup = on
);
CREATE INDEX rate_log_by_key ON ${id}.rate_log (name, rate_key, claimed_at);
CREATE INDEX rate_log_closed ON ${id}.rate_log (closes_at);

CREATE TABLE ${id}.lane_checks (
  name text COLLATE "C" NOT NULL,
  unique_key text COLLATE "C",
  schedule_id text COLLATE "C"
) WITH (
  autovacuum_vacuum_scale_factor = 0.01, autovacuum_vacuum_threshold = 1000, autovacuum_vacuum_cost_delay = 1,
  vacuum_index_cleanup = on
);`;

/**
 * For jobs that cannot conflict, which spares the caller's transaction a subtransaction.
 *
 * Here and below, rows arrive as one array a column. An array whose only element is at index 0 gives that to every row.
 * In a select list `unnest` streams, where in FROM it would first copy each array. Unless `_sender` is null, workers are
 * told to look for work.
 */
const insertJobs = ({ id, text, quote }: Schema): string =>
  `CREATE FUNCTION ${id}.insert_jobs(_sender text, _id text[], _state ${id}.job_state[], _version integer[], _run_at bigint[], _expires_at bigint[], _attempts integer[], _rescues integer[], _claimed_at bigint[], _lease_until bigint[], _started_at bigint[], _finished_at bigint[], _progress text[], _result text[], _reason text[], _errors text[], _name text[], _priority smallint[], _payload text[], _settings text[], _tags jsonb[], _schedule_id text[], _unique_key text[], _behind boolean[], _concurrency_key text[], _rate_key text[], _scheduled_at bigint[], _created_at bigint[]) RETURNS text LANGUAGE plpgsql
  SET plan_cache_mode = force_generic_plan
AS ${quote}
BEGIN
  INSERT INTO ${id}.jobs (id, state, version, run_at, expires_at, attempts, rescues, claimed_at, lease_until, started_at, finished_at, progress, result, reason, errors, name, priority, payload, settings, tags, schedule_id, unique_key, behind, concurrency_key, rate_key, scheduled_at, created_at) SELECT id, state, version, run_at, expires_at, attempts, rescues, claimed_at, lease_until, started_at, finished_at, progress, result, reason, errors, name, priority, payload, settings, tags, schedule_id, unique_key, behind, concurrency_key, rate_key, scheduled_at, created_at FROM (SELECT position, coalesce(id, _id[0]) AS id, coalesce(state, _state[0]) AS state, coalesce(version, _version[0]) AS version, coalesce(run_at, _run_at[0]) AS run_at, coalesce(expires_at, _expires_at[0]) AS expires_at, coalesce(attempts, _attempts[0]) AS attempts, coalesce(rescues, _rescues[0]) AS rescues, coalesce(claimed_at, _claimed_at[0]) AS claimed_at, coalesce(lease_until, _lease_until[0]) AS lease_until, coalesce(started_at, _started_at[0]) AS started_at, coalesce(finished_at, _finished_at[0]) AS finished_at, coalesce(progress, _progress[0]) AS progress, coalesce(result, _result[0]) AS result, coalesce(reason, _reason[0]) AS reason, coalesce(errors, _errors[0]) AS errors, coalesce(name, _name[0]) AS name, coalesce(priority, _priority[0]) AS priority, coalesce(payload, _payload[0]) AS payload, coalesce(settings, _settings[0]) AS settings, coalesce(tags, _tags[0]) AS tags, coalesce(schedule_id, _schedule_id[0]) AS schedule_id, coalesce(unique_key, _unique_key[0]) AS unique_key, coalesce(behind, _behind[0]) AS behind, coalesce(concurrency_key, _concurrency_key[0]) AS concurrency_key, coalesce(rate_key, _rate_key[0]) AS rate_key, coalesce(scheduled_at, _scheduled_at[0]) AS scheduled_at, coalesce(created_at, _created_at[0]) AS created_at FROM (SELECT generate_series(1, cardinality(_id)) AS position, unnest(_id) AS id, unnest(_state) AS state, unnest(_version) AS version, unnest(_run_at) AS run_at, unnest(_expires_at) AS expires_at, unnest(_attempts) AS attempts, unnest(_rescues) AS rescues, unnest(_claimed_at) AS claimed_at, unnest(_lease_until) AS lease_until, unnest(_started_at) AS started_at, unnest(_finished_at) AS finished_at, unnest(_progress) AS progress, unnest(_result) AS result, unnest(_reason) AS reason, unnest(_errors) AS errors, unnest(_name) AS name, unnest(_priority) AS priority, unnest(_payload) AS payload, unnest(_settings) AS settings, unnest(_tags) AS tags, unnest(_schedule_id) AS schedule_id, unnest(_unique_key) AS unique_key, unnest(_behind) AS behind, unnest(_concurrency_key) AS concurrency_key, unnest(_rate_key) AS rate_key, unnest(_scheduled_at) AS scheduled_at, unnest(_created_at) AS created_at) unnested) given;
  IF _sender IS NOT NULL THEN PERFORM pg_notify(${text}, _sender); END IF;
  RETURN 'stored';
END
${quote};`;

/** Raises `no_data_found` or `unique_violation` unless every schedule is at its expected version. */
const writeSchedules = ({ id, quote }: Schema): string =>
  `CREATE FUNCTION ${id}.write_schedules(_writes json) RETURNS void LANGUAGE plpgsql
AS ${quote}
DECLARE
  given record;
  place tid;
BEGIN
  FOR given IN SELECT * FROM json_to_recordset(_writes) AS writes (expected bigint, id text, name text, type text, state text, version bigint, owner text, tags jsonb, next_run_at bigint, ended_at bigint, created_at bigint, updated_at bigint, rule text, ledger text) LOOP
    IF given.expected IS NULL THEN
      INSERT INTO ${id}.schedules (id, name, type, state, version, owner, tags, next_run_at, ended_at, created_at, updated_at, rule, ledger)
      VALUES (given.id, given.name, given.type, given.state, given.version, given.owner, given.tags, given.next_run_at, given.ended_at, given.created_at, given.updated_at, given.rule, given.ledger);
      CONTINUE;
    END IF;
    SELECT ctid INTO STRICT place FROM ${id}.schedules WHERE id = given.id AND version = given.expected FOR UPDATE;
    IF given.version IS NULL THEN
      DELETE FROM ${id}.schedules WHERE ctid = place;
    ELSE
      UPDATE ${id}.schedules SET name = given.name, type = given.type, state = given.state, version = given.version, owner = given.owner, tags = given.tags, next_run_at = given.next_run_at, ended_at = given.ended_at, created_at = given.created_at, updated_at = given.updated_at, rule = given.rule, ledger = given.ledger WHERE ctid = place;
    END IF;
  END LOOP;
END
${quote};`;

/**
 * Answers 'stored', 'conflict' or 'locked'. The first `_updates` jobs are updates and the rest are new. The exception
 * block undoes a change that fails halfway, and leaves the caller's transaction usable. Naming `lock_timeout` among the
 * settings confines its change to this call.
 */
const commitChange = ({ id, text, quote }: Schema): string =>
  `CREATE FUNCTION ${id}.commit_change(_sender text, _lock_wait_ms integer, _owner text, _owner_version integer, _deploy numeric,
  _schedules json, _updates integer, _id text[], _state ${id}.job_state[], _version integer[], _run_at bigint[], _expires_at bigint[], _attempts integer[], _rescues integer[], _claimed_at bigint[], _lease_until bigint[], _started_at bigint[], _finished_at bigint[], _progress text[], _result text[], _reason text[], _errors text[], _name text[], _priority smallint[], _payload text[], _settings text[], _tags jsonb[], _schedule_id text[], _unique_key text[], _behind boolean[], _concurrency_key text[], _rate_key text[], _scheduled_at bigint[], _created_at bigint[]) RETURNS text LANGUAGE plpgsql
  SET plan_cache_mode = force_generic_plan
  SET enable_seqscan = off
  SET enable_bitmapscan = off
  SET enable_sort = off
  SET enable_memoize = off
  SET jit = off
  SET lock_timeout = 0
AS ${quote}
DECLARE
  places tid[];
BEGIN
  PERFORM set_config('lock_timeout', _lock_wait_ms::text, true);
  IF _owner_version = 1 THEN
    INSERT INTO ${id}.owners (id, version, deploy) VALUES (_owner, 1, _deploy);
  ELSIF _owner IS NOT NULL THEN
    UPDATE ${id}.owners SET version = _owner_version, deploy = _deploy WHERE id = _owner AND version = _owner_version - 1;
    IF NOT FOUND THEN RAISE no_data_found; END IF;
  END IF;

  IF _schedules IS NOT NULL THEN PERFORM ${id}.write_schedules(_schedules); END IF;

  IF _updates > 0 THEN
    places := ARRAY(
      SELECT job.ctid FROM (SELECT position, coalesce(id, _id[0]) AS id, coalesce(version, _version[0]) AS version FROM (SELECT generate_series(1, cardinality(_id)) AS position, unnest(_id) AS id, unnest(_version) AS version) unnested) given, LATERAL (
        SELECT ctid FROM ${id}.jobs WHERE id = given.id AND version = given.version - 1 FOR UPDATE
      ) job WHERE position <= _updates
    );
    IF cardinality(places) < _updates THEN RAISE no_data_found; END IF;
    INSERT INTO ${id}.lane_checks
    SELECT DISTINCT name, unique_key, schedule_id FROM ${id}.jobs WHERE ctid = ANY (places) AND (schedule_id IS NOT NULL OR unique_key IS NOT NULL);
    UPDATE ${id}.jobs SET state = given.state, version = given.version, run_at = given.run_at, expires_at = given.expires_at, attempts = given.attempts, rescues = given.rescues, claimed_at = given.claimed_at, lease_until = given.lease_until, started_at = given.started_at, finished_at = given.finished_at, progress = given.progress, result = given.result, reason = given.reason, errors = given.errors, name = given.name, priority = given.priority, payload = given.payload, settings = given.settings, tags = given.tags, schedule_id = given.schedule_id, unique_key = given.unique_key, behind = given.behind, concurrency_key = given.concurrency_key, rate_key = given.rate_key, scheduled_at = given.scheduled_at, created_at = given.created_at
    FROM (SELECT position, coalesce(id, _id[0]) AS id, coalesce(state, _state[0]) AS state, coalesce(version, _version[0]) AS version, coalesce(run_at, _run_at[0]) AS run_at, coalesce(expires_at, _expires_at[0]) AS expires_at, coalesce(attempts, _attempts[0]) AS attempts, coalesce(rescues, _rescues[0]) AS rescues, coalesce(claimed_at, _claimed_at[0]) AS claimed_at, coalesce(lease_until, _lease_until[0]) AS lease_until, coalesce(started_at, _started_at[0]) AS started_at, coalesce(finished_at, _finished_at[0]) AS finished_at, coalesce(progress, _progress[0]) AS progress, coalesce(result, _result[0]) AS result, coalesce(reason, _reason[0]) AS reason, coalesce(errors, _errors[0]) AS errors, coalesce(name, _name[0]) AS name, coalesce(priority, _priority[0]) AS priority, coalesce(payload, _payload[0]) AS payload, coalesce(settings, _settings[0]) AS settings, coalesce(tags, _tags[0]) AS tags, coalesce(schedule_id, _schedule_id[0]) AS schedule_id, coalesce(unique_key, _unique_key[0]) AS unique_key, coalesce(behind, _behind[0]) AS behind, coalesce(concurrency_key, _concurrency_key[0]) AS concurrency_key, coalesce(rate_key, _rate_key[0]) AS rate_key, coalesce(scheduled_at, _scheduled_at[0]) AS scheduled_at, coalesce(created_at, _created_at[0]) AS created_at FROM (SELECT unnest(places) AS position, unnest(_id) AS id, unnest(_state) AS state, unnest(_version) AS version, unnest(_run_at) AS run_at, unnest(_expires_at) AS expires_at, unnest(_attempts) AS attempts, unnest(_rescues) AS rescues, unnest(_claimed_at) AS claimed_at, unnest(_lease_until) AS lease_until, unnest(_started_at) AS started_at, unnest(_finished_at) AS finished_at, unnest(_progress) AS progress, unnest(_result) AS result, unnest(_reason) AS reason, unnest(_errors) AS errors, unnest(_name) AS name, unnest(_priority) AS priority, unnest(_payload) AS payload, unnest(_settings) AS settings, unnest(_tags) AS tags, unnest(_schedule_id) AS schedule_id, unnest(_unique_key) AS unique_key, unnest(_behind) AS behind, unnest(_concurrency_key) AS concurrency_key, unnest(_rate_key) AS rate_key, unnest(_scheduled_at) AS scheduled_at, unnest(_created_at) AS created_at) unnested) given
    WHERE jobs.ctid = given.position;
  END IF;

  IF cardinality(_id) > _updates THEN
    INSERT INTO ${id}.jobs (id, state, version, run_at, expires_at, attempts, rescues, claimed_at, lease_until, started_at, finished_at, progress, result, reason, errors, name, priority, payload, settings, tags, schedule_id, unique_key, behind, concurrency_key, rate_key, scheduled_at, created_at)
    SELECT id, state, version, run_at, expires_at, attempts, rescues, claimed_at, lease_until, started_at, finished_at, progress, result, reason, errors, name, priority, payload, settings, tags, schedule_id, unique_key, behind, concurrency_key, rate_key, scheduled_at, created_at FROM (SELECT position, coalesce(id, _id[0]) AS id, coalesce(state, _state[0]) AS state, coalesce(version, _version[0]) AS version, coalesce(run_at, _run_at[0]) AS run_at, coalesce(expires_at, _expires_at[0]) AS expires_at, coalesce(attempts, _attempts[0]) AS attempts, coalesce(rescues, _rescues[0]) AS rescues, coalesce(claimed_at, _claimed_at[0]) AS claimed_at, coalesce(lease_until, _lease_until[0]) AS lease_until, coalesce(started_at, _started_at[0]) AS started_at, coalesce(finished_at, _finished_at[0]) AS finished_at, coalesce(progress, _progress[0]) AS progress, coalesce(result, _result[0]) AS result, coalesce(reason, _reason[0]) AS reason, coalesce(errors, _errors[0]) AS errors, coalesce(name, _name[0]) AS name, coalesce(priority, _priority[0]) AS priority, coalesce(payload, _payload[0]) AS payload, coalesce(settings, _settings[0]) AS settings, coalesce(tags, _tags[0]) AS tags, coalesce(schedule_id, _schedule_id[0]) AS schedule_id, coalesce(unique_key, _unique_key[0]) AS unique_key, coalesce(behind, _behind[0]) AS behind, coalesce(concurrency_key, _concurrency_key[0]) AS concurrency_key, coalesce(rate_key, _rate_key[0]) AS rate_key, coalesce(scheduled_at, _scheduled_at[0]) AS scheduled_at, coalesce(created_at, _created_at[0]) AS created_at FROM (SELECT generate_series(1, cardinality(_id)) AS position, unnest(_id) AS id, unnest(_state) AS state, unnest(_version) AS version, unnest(_run_at) AS run_at, unnest(_expires_at) AS expires_at, unnest(_attempts) AS attempts, unnest(_rescues) AS rescues, unnest(_claimed_at) AS claimed_at, unnest(_lease_until) AS lease_until, unnest(_started_at) AS started_at, unnest(_finished_at) AS finished_at, unnest(_progress) AS progress, unnest(_result) AS result, unnest(_reason) AS reason, unnest(_errors) AS errors, unnest(_name) AS name, unnest(_priority) AS priority, unnest(_payload) AS payload, unnest(_settings) AS settings, unnest(_tags) AS tags, unnest(_schedule_id) AS schedule_id, unnest(_unique_key) AS unique_key, unnest(_behind) AS behind, unnest(_concurrency_key) AS concurrency_key, unnest(_rate_key) AS rate_key, unnest(_scheduled_at) AS scheduled_at, unnest(_created_at) AS created_at) unnested) given WHERE position > _updates;
  END IF;
  IF true = ANY (_behind) THEN
    INSERT INTO ${id}.lane_checks SELECT DISTINCT name, unique_key, schedule_id
    FROM (SELECT position, coalesce(state, _state[0]) AS state, coalesce(name, _name[0]) AS name, coalesce(schedule_id, _schedule_id[0]) AS schedule_id, coalesce(unique_key, _unique_key[0]) AS unique_key, coalesce(behind, _behind[0]) AS behind FROM (SELECT generate_series(1, cardinality(_id)) AS position, unnest(_state) AS state, unnest(_name) AS name, unnest(_schedule_id) AS schedule_id, unnest(_unique_key) AS unique_key, unnest(_behind) AS behind) unnested) given
    WHERE behind AND state IN ('pending', 'paused', 'running');
  END IF;
  IF _sender IS NOT NULL THEN PERFORM pg_notify(${text}, _sender); END IF;
  RETURN 'stored';
EXCEPTION
  WHEN no_data_found OR unique_violation THEN RETURN 'conflict';
  WHEN lock_not_available OR deadlock_detected THEN RETURN 'locked';
END
${quote};`;

/** Returns the positions that it wrote, from 1, as a JSON list; or null if it wrote them all. */
const settle = ({ id, text, quote }: Schema): string =>
  `CREATE FUNCTION ${id}.settle(_sender text, _id text[], _state ${id}.job_state[], _version integer[], _run_at bigint[], _expires_at bigint[], _attempts integer[], _rescues integer[], _claimed_at bigint[], _lease_until bigint[], _started_at bigint[], _finished_at bigint[], _progress text[], _result text[], _reason text[], _errors text[]) RETURNS text LANGUAGE plpgsql
  SET plan_cache_mode = force_generic_plan
  SET enable_seqscan = off
  SET enable_bitmapscan = off
  SET enable_sort = off
  SET enable_memoize = off
  SET jit = off
AS ${quote}
DECLARE
  positions bigint[];
BEGIN
  WITH written AS (
    UPDATE ${id}.jobs SET state = given.state, version = given.version, run_at = given.run_at, expires_at = given.expires_at, attempts = given.attempts, rescues = given.rescues, claimed_at = given.claimed_at, lease_until = given.lease_until, started_at = given.started_at, finished_at = given.finished_at, progress = given.progress, result = given.result, reason = given.reason, errors = given.errors
    FROM (SELECT position, coalesce(id, _id[0]) AS id, coalesce(state, _state[0]) AS state, coalesce(version, _version[0]) AS version, coalesce(run_at, _run_at[0]) AS run_at, coalesce(expires_at, _expires_at[0]) AS expires_at, coalesce(attempts, _attempts[0]) AS attempts, coalesce(rescues, _rescues[0]) AS rescues, coalesce(claimed_at, _claimed_at[0]) AS claimed_at, coalesce(lease_until, _lease_until[0]) AS lease_until, coalesce(started_at, _started_at[0]) AS started_at, coalesce(finished_at, _finished_at[0]) AS finished_at, coalesce(progress, _progress[0]) AS progress, coalesce(result, _result[0]) AS result, coalesce(reason, _reason[0]) AS reason, coalesce(errors, _errors[0]) AS errors FROM (SELECT generate_series(1, cardinality(_id)) AS position, unnest(_id) AS id, unnest(_state) AS state, unnest(_version) AS version, unnest(_run_at) AS run_at, unnest(_expires_at) AS expires_at, unnest(_attempts) AS attempts, unnest(_rescues) AS rescues, unnest(_claimed_at) AS claimed_at, unnest(_lease_until) AS lease_until, unnest(_started_at) AS started_at, unnest(_finished_at) AS finished_at, unnest(_progress) AS progress, unnest(_result) AS result, unnest(_reason) AS reason, unnest(_errors) AS errors) unnested) given, LATERAL (
      SELECT ctid FROM ${id}.jobs WHERE id = given.id AND version = given.version - 1 AND state IN ('pending', 'paused', 'running')
      FOR UPDATE SKIP LOCKED
    ) locked
    WHERE jobs.ctid = locked.ctid
    RETURNING given.position, jobs.state, jobs.name, jobs.unique_key, jobs.schedule_id
  ), checks AS (
    INSERT INTO ${id}.lane_checks SELECT name, unique_key, schedule_id FROM written WHERE (schedule_id IS NOT NULL OR unique_key IS NOT NULL) AND state NOT IN ('pending', 'paused', 'running')
  )
  SELECT ARRAY(SELECT position FROM written) INTO positions;
  IF _sender IS NOT NULL THEN PERFORM pg_notify(${text}, _sender); END IF;
  RETURN CASE WHEN cardinality(positions) < cardinality(_id) THEN to_json(positions)::text END;
END
${quote};`;

/**
 * A write cannot see what a concurrent one does to the same lane, and must not wait for it. So each leaves a row in
 * `lane_checks`, and whoever takes the later row sees both writes.
 */
const advanceLanes = ({ id, text, quote }: Schema): string =>
  `CREATE FUNCTION ${id}.advance_lanes() RETURNS void LANGUAGE plpgsql
  SET lock_timeout = '5ms'
AS ${quote}
DECLARE
  lane record;
  first record;
BEGIN
  IF NOT pg_try_advisory_xact_lock(hashtextextended('lanes', hashtextextended(${text}, 0))) THEN RETURN; END IF;
  FOR lane IN
    WITH taken AS (
      DELETE FROM ${id}.lane_checks WHERE ctid = ANY (ARRAY(SELECT ctid FROM ${id}.lane_checks LIMIT 5000))
      RETURNING *
    )
    SELECT DISTINCT * FROM taken
  LOOP
    IF lane.schedule_id IS NULL THEN
      SELECT id, version, behind INTO first FROM ${id}.jobs
      WHERE name = lane.name AND unique_key = lane.unique_key AND state IN ('pending', 'paused', 'running') ORDER BY behind LIMIT 1;
    ELSE
      SELECT id, version, behind INTO first FROM ${id}.jobs
      WHERE schedule_id = lane.schedule_id AND state IN ('pending', 'paused', 'running') ORDER BY behind, scheduled_at, id LIMIT 1;
    END IF;
    CONTINUE WHEN first.behind IS NOT TRUE;

    PERFORM FROM ${id}.jobs WHERE id = first.id AND version = first.version FOR UPDATE SKIP LOCKED;
    IF NOT FOUND THEN
      INSERT INTO ${id}.lane_checks VALUES (lane.name, lane.unique_key, lane.schedule_id);
      CONTINUE;
    END IF;
    BEGIN
      UPDATE ${id}.jobs SET behind = false, version = version + 1 WHERE id = first.id;
      PERFORM pg_notify(${text}, '');
    EXCEPTION WHEN unique_violation OR lock_not_available THEN
      -- Someone is giving the key a new holder, and may yet roll back.
      INSERT INTO ${id}.lane_checks VALUES (lane.name, lane.unique_key, lane.schedule_id);
    END;
  END LOOP;
END
${quote};`;

/** The due jobs of one name and priority, under the limits of the worker that asks. */
const limitedQueue = ({ id }: Schema): string =>
  `CREATE TYPE ${id}.limited_queue AS (
  name text, priority integer, now bigint, concurrency bigint, rate_limit bigint, per_ms bigint
);`;

/** How many more claims a rate key allows, and when it next allows one if that is none. Null without a rate limit. */
const rateRoom = ({ id, quote }: Schema): string =>
  `CREATE FUNCTION ${id}.rate_room(_queue ${id}.limited_queue, _key text, OUT room bigint, OUT lifts_at bigint) STABLE LANGUAGE plpgsql
AS ${quote}
BEGIN
  IF _queue.rate_limit IS NULL THEN RETURN; END IF;
  SELECT _queue.rate_limit - count(*), min(claimed_at) + _queue.per_ms INTO room, lifts_at FROM (
    SELECT claimed_at FROM ${id}.rate_log
    WHERE name = _queue.name AND rate_key = _key AND claimed_at > _queue.now - _queue.per_ms
    ORDER BY claimed_at DESC LIMIT _queue.rate_limit
  ) recent;
END
${quote};`;

/**
 * Visits each pair of keys that has a due job, one index probe apiece however many jobs it has, until `_wanted` were
 * open. It starts at a point that varies with the time and wraps around, so that no key is always last.
 */
const sweepKeys = ({ id, quote }: Schema): string =>
  `CREATE FUNCTION ${id}.sweep_keys(_queue ${id}.limited_queue, _wanted integer)
  RETURNS TABLE (outer_key bigint, inner_key bigint, room bigint, opens_at bigint) LANGUAGE plpgsql
AS ${quote}
DECLARE
  running jsonb := (
    SELECT coalesce(jsonb_object_agg(concurrency_key, total), '{}') FROM (
      SELECT concurrency_key, count(*) AS total FROM ${id}.jobs
      WHERE name = _queue.name AND state = 'running' AND _queue.concurrency IS NOT NULL GROUP BY concurrency_key
    ) counts
  );
  start_inner bigint := hashint8extended(_queue.now, 0);
  start_outer bigint := coalesce(
    (SELECT (CASE WHEN rate_key = '' THEN hashtextextended(rate_key, 2) ELSE hashtextextended(concurrency_key, 1) END) FROM ${id}.jobs WHERE hashtextextended(name, priority) = hashtextextended(_queue.name, _queue.priority) AND name = _queue.name AND priority = _queue.priority AND state = 'pending' AND NOT behind AND run_at <= _queue.now AND (CASE WHEN rate_key = '' THEN hashtextextended(rate_key, 2) ELSE hashtextextended(concurrency_key, 1) END) >= start_inner ORDER BY 1 LIMIT 1),
    (SELECT (CASE WHEN rate_key = '' THEN hashtextextended(rate_key, 2) ELSE hashtextextended(concurrency_key, 1) END) FROM ${id}.jobs WHERE hashtextextended(name, priority) = hashtextextended(_queue.name, _queue.priority) AND name = _queue.name AND priority = _queue.priority AND state = 'pending' AND NOT behind AND run_at <= _queue.now ORDER BY 1 LIMIT 1)
  );
  wrapped boolean := false;
  head record;
  rate record;
  slots bigint;
BEGIN
  outer_key := start_outer;
  inner_key := start_inner;
  WHILE _wanted > 0 LOOP
    SELECT (CASE WHEN rate_key = '' THEN hashtextextended(rate_key, 2) ELSE hashtextextended(concurrency_key, 1) END) AS outer_hash, (CASE WHEN rate_key = '' THEN hashtextextended(concurrency_key, 1) ELSE hashtextextended(rate_key, 2) END) AS inner_hash, rate_key = '' AS rate_is_outer,
      concurrency_key, rate_key, run_at
    INTO head FROM ${id}.jobs
    WHERE hashtextextended(name, priority) = hashtextextended(_queue.name, _queue.priority) AND name = _queue.name AND priority = _queue.priority AND state = 'pending' AND NOT behind AND run_at <= _queue.now AND ((CASE WHEN rate_key = '' THEN hashtextextended(rate_key, 2) ELSE hashtextextended(concurrency_key, 1) END), (CASE WHEN rate_key = '' THEN hashtextextended(concurrency_key, 1) ELSE hashtextextended(rate_key, 2) END)) > (outer_key, inner_key) ORDER BY 1, 2, run_at LIMIT 1;
    IF NOT FOUND THEN
      EXIT WHEN wrapped;
      wrapped := true;
      outer_key := -9223372036854775807;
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
      inner_key := 9223372036854775807;
    END IF;
  END LOOP;
END
${quote};`;

/**
 * The jobs that a claim should consider, in turn. It first steps over up to 32 blocked jobs at the head of the queue.
 * After that it goes key by key, and compares at least 32 open keys. Among more, the order is only fair on average.
 */
const candidates = ({ id, quote }: Schema): string =>
  `CREATE FUNCTION ${id}.candidates(_queue ${id}.limited_queue, _count integer, _by_key boolean) RETURNS SETOF ${id}.jobs LANGUAGE plpgsql
AS ${quote}
BEGIN
  IF _by_key THEN
    RETURN QUERY SELECT job.* FROM ${id}.sweep_keys(_queue, greatest(_count, 32)) keys, LATERAL (
      -- With a plain equality on both keys, the planner could walk jobs_by_turn and filter.
      SELECT * FROM ${id}.jobs
      WHERE hashtextextended(name, priority) = hashtextextended(_queue.name, _queue.priority) AND name = _queue.name AND priority = _queue.priority AND state = 'pending' AND NOT behind AND run_at <= _queue.now AND (CASE WHEN rate_key = '' THEN hashtextextended(rate_key, 2) ELSE hashtextextended(concurrency_key, 1) END) = keys.outer_key AND (CASE WHEN rate_key = '' THEN hashtextextended(concurrency_key, 1) ELSE hashtextextended(rate_key, 2) END) BETWEEN keys.inner_key AND keys.inner_key
      ORDER BY (CASE WHEN rate_key = '' THEN hashtextextended(concurrency_key, 1) ELSE hashtextextended(rate_key, 2) END), run_at, id LIMIT greatest(least(keys.room, _count), 0) FOR UPDATE SKIP LOCKED
    ) job ORDER BY job.run_at, job.id;
  ELSE
    RETURN QUERY SELECT * FROM ${id}.jobs WHERE hashtextextended(name, priority) = hashtextextended(_queue.name, _queue.priority) AND name = _queue.name AND priority = _queue.priority AND state = 'pending' AND NOT behind AND run_at <= _queue.now ORDER BY run_at, id LIMIT _count + 32;
  END IF;
END
${quote};`;

/** Leases up to `_count` jobs that the limits let through. The caller holds the lock of the name. */
const claimLimited = ({ id, quote }: Schema): string =>
  `CREATE FUNCTION ${id}.claim_limited(_queue ${id}.limited_queue, _count integer, _lease_ms bigint) RETURNS SETOF ${id}.packed_job LANGUAGE plpgsql
AS ${quote}
DECLARE
  running jsonb := (
    SELECT coalesce(jsonb_object_agg(concurrency_key, total), '{}') FROM (
      SELECT concurrency_key, count(*) AS total FROM ${id}.jobs
      WHERE name = _queue.name AND state = 'running' AND _queue.concurrency IS NOT NULL GROUP BY concurrency_key
    ) counts
  );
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

    IF places <> '{}' THEN RETURN QUERY UPDATE ${id}.jobs
      SET state = 'running', version = version + 1, claimed_at = _queue.now, lease_until = _queue.now + _lease_ms
      WHERE ctid = ANY (places) RETURNING id, name, state::text, payload,
  to_json(ARRAY[
    priority, behind::integer, version, attempts, rescues, scheduled_at, created_at, run_at,
    expires_at, claimed_at, lease_until, started_at, finished_at
  ])::text AS numbers,
  CASE WHEN settings <> '{}' OR concurrency_key <> '' OR rate_key <> '' OR coalesce(tags::text, schedule_id, unique_key, progress, result, reason, errors) IS NOT NULL
    THEN to_json(ARRAY[settings, concurrency_key, rate_key, tags::text, schedule_id, unique_key, progress, result, reason, errors])::text END AS rest; END IF;
    EXIT WHEN cardinality(places) = _count;
    EXIT WHEN CASE WHEN by_key THEN places = '{}' ELSE seen < _count + 32 END;
    _count := _count - cardinality(places);
    by_key := true;
  END LOOP;
END
${quote};`;

/**
 * Probes the head of each queue, then takes from the queues by priority and by the age of their heads. With nothing to
 * take it returns one blank row, whose `numbers` is the time.
 */
const claim = ({ id, text, quote }: Schema): string =>
  `CREATE FUNCTION ${id}.claim(_names text[], _concurrencies bigint[], _rate_limits bigint[], _windows bigint[], _now bigint, _count integer, _limited_count integer, _lease_ms bigint)
  RETURNS SETOF ${id}.packed_job LANGUAGE plpgsql
  SET plan_cache_mode = force_generic_plan
  SET enable_seqscan = off
  SET enable_bitmapscan = off
  SET enable_sort = off
  SET enable_memoize = off
  SET jit = off
AS ${quote}
DECLARE
  room integer := _count;
  taken integer;
  places tid[];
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
      -- Starting at the head spares a second walk over the dead entries before it.
      places := ARRAY(
        SELECT ctid FROM ${id}.jobs WHERE hashtextextended(name, priority) = hashtextextended(due.name, due.priority) AND name = due.name AND priority = due.priority AND state = 'pending' AND NOT behind
          AND (run_at, id) >= (due.run_at, due.id) AND run_at <= _now
        ORDER BY run_at, id LIMIT room FOR UPDATE SKIP LOCKED
      );
      RETURN QUERY UPDATE ${id}.jobs
      SET state = 'running', version = version + 1, claimed_at = _now, lease_until = _now + _lease_ms
      WHERE ctid = ANY (places) RETURNING id, name, state::text, payload,
  to_json(ARRAY[
    priority, behind::integer, version, attempts, rescues, scheduled_at, created_at, run_at,
    expires_at, claimed_at, lease_until, started_at, finished_at
  ])::text AS numbers,
  CASE WHEN settings <> '{}' OR concurrency_key <> '' OR rate_key <> '' OR coalesce(tags::text, schedule_id, unique_key, progress, result, reason, errors) IS NOT NULL
    THEN to_json(ARRAY[settings, concurrency_key, rate_key, tags::text, schedule_id, unique_key, progress, result, reason, errors])::text END AS rest;
      taken := cardinality(places);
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
    EXIT WHEN room = 0;
  END LOOP;
  IF room = _count THEN
    blank.numbers := _now;
    RETURN NEXT blank;
  END IF;
END
${quote};`;

/** The recursive queries find the earliest time of each name, at one index probe a name. */
const deadlines = ({ id, quote }: Schema): string =>
  `CREATE FUNCTION ${id}.deadlines(_names text[], _concurrencies bigint[], _rate_limits bigint[], _windows bigint[], INOUT _now bigint,
  OUT claim bigint, OUT schedule bigint, OUT overdue bigint, OUT any_overdue bigint) LANGUAGE plpgsql
  SET plan_cache_mode = force_generic_plan
  SET enable_seqscan = off
  SET enable_bitmapscan = off
  SET enable_sort = off
  SET enable_memoize = off
  SET jit = off
AS ${quote}
BEGIN
  _now := coalesce(_now, floor(extract(epoch FROM clock_timestamp()) * 1000)::bigint);
  IF EXISTS (SELECT FROM ${id}.lane_checks) THEN PERFORM ${id}.advance_lanes(); END IF;
  SELECT min(CASE WHEN NOT queue.limited OR head.run_at > _now THEN head.run_at ELSE least(
    (SELECT run_at FROM ${id}.jobs WHERE hashtextextended(name, priority) = hashtextextended(queue.name, queue.priority) AND name = queue.name AND priority = queue.priority AND state = 'pending' AND NOT behind AND run_at > _now ORDER BY run_at, id LIMIT 1),
    (SELECT min(opens_at) FROM ${id}.sweep_keys(
      (queue.name, queue.priority, _now, queue.concurrency, queue.rate_limit, queue.per_ms), 1
    ))
  ) END) INTO claim
  FROM (
      SELECT *, concurrency IS NOT NULL OR rate_limit IS NOT NULL AS limited
      FROM unnest(_names, _concurrencies, _rate_limits, _windows) AS names (name, concurrency, rate_limit, per_ms),
        unnest('{0,1,2,3}'::smallint[]) AS priority
    ) queue, LATERAL (SELECT run_at FROM ${id}.jobs WHERE hashtextextended(name, priority) = hashtextextended(queue.name, queue.priority) AND name = queue.name AND priority = queue.priority AND state = 'pending' AND NOT behind ORDER BY run_at, id LIMIT 1) head;
  IF EXISTS (SELECT FROM ${id}.lane_checks) THEN claim := least(claim, _now); END IF;

  schedule := (
    SELECT min(head.next_run_at) FROM unnest(_names) AS wanted, LATERAL (
      SELECT next_run_at FROM ${id}.schedules WHERE name = wanted AND next_run_at IS NOT NULL ORDER BY next_run_at LIMIT 1
    ) head
  );

  WITH RECURSIVE leases AS (
    (SELECT name, lease_until AS at FROM ${id}.jobs WHERE state = 'running' ORDER BY name, lease_until LIMIT 1)
    UNION ALL SELECT next.* FROM leases, LATERAL (SELECT name, lease_until AS at FROM ${id}.jobs WHERE state = 'running' AND name > leases.name ORDER BY name, lease_until LIMIT 1) next
  ), expiries AS (
    (SELECT name, expires_at AS at FROM ${id}.jobs WHERE state IN ('pending', 'paused') AND expires_at IS NOT NULL ORDER BY name, expires_at LIMIT 1)
    UNION ALL SELECT next.* FROM expiries, LATERAL (SELECT name, expires_at AS at FROM ${id}.jobs WHERE state IN ('pending', 'paused') AND expires_at IS NOT NULL AND name > expiries.name ORDER BY name, expires_at LIMIT 1) next
  )
  SELECT min(at) FILTER (WHERE name = ANY (_names)), min(at) INTO overdue, any_overdue
  FROM (TABLE leases UNION ALL TABLE expiries) times;
END
${quote};`;

/** Running jobs whose lease has run out, and waiting ones whose time to live has. */
const overdueJobs = ({ id, quote }: Schema): string =>
  `CREATE FUNCTION ${id}.overdue_jobs(_now bigint, _limit integer) RETURNS SETOF ${id}.jobs LANGUAGE plpgsql
  SET plan_cache_mode = force_generic_plan
  SET enable_seqscan = off
  SET enable_bitmapscan = off
  SET enable_sort = off
  SET enable_memoize = off
  SET jit = off
AS ${quote}
BEGIN
  RETURN QUERY WITH RECURSIVE leases AS (
    (SELECT name, lease_until AS at FROM ${id}.jobs WHERE state = 'running' ORDER BY name, lease_until LIMIT 1)
    UNION ALL SELECT next.* FROM leases, LATERAL (SELECT name, lease_until AS at FROM ${id}.jobs WHERE state = 'running' AND name > leases.name ORDER BY name, lease_until LIMIT 1) next
  ), expiries AS (
    (SELECT name, expires_at AS at FROM ${id}.jobs WHERE state IN ('pending', 'paused') AND expires_at IS NOT NULL ORDER BY name, expires_at LIMIT 1)
    UNION ALL SELECT next.* FROM expiries, LATERAL (SELECT name, expires_at AS at FROM ${id}.jobs WHERE state IN ('pending', 'paused') AND expires_at IS NOT NULL AND name > expiries.name ORDER BY name, expires_at LIMIT 1) next
  )
  SELECT job.* FROM leases, LATERAL (
    SELECT * FROM ${id}.jobs WHERE name = leases.name AND state = 'running' AND lease_until <= _now ORDER BY lease_until LIMIT _limit
  ) job
  UNION ALL SELECT job.* FROM expiries, LATERAL (
    SELECT * FROM ${id}.jobs WHERE name = expiries.name AND state IN ('pending', 'paused') AND expires_at IS NOT NULL AND expires_at <= _now ORDER BY expires_at LIMIT _limit
  ) job
  LIMIT _limit;
END
${quote};`;

/** Leaves out schedules that someone is writing, so that one held by an open transaction delays no other. */
const dueSchedules = ({ id, quote }: Schema): string =>
  `CREATE FUNCTION ${id}.due_schedules(_names text[], _now bigint, _limit integer) RETURNS SETOF ${id}.schedules LANGUAGE plpgsql
  SET plan_cache_mode = force_generic_plan
  SET enable_seqscan = off
  SET enable_bitmapscan = off
  SET enable_sort = off
  SET enable_memoize = off
  SET jit = off
AS ${quote}
DECLARE
  earliest bigint := (
    SELECT min(head.next_run_at) FROM unnest(_names) AS wanted, LATERAL (
      SELECT next_run_at FROM ${id}.schedules WHERE name = wanted AND next_run_at IS NOT NULL ORDER BY next_run_at LIMIT 1
    ) head
  );
BEGIN
  -- Only row locks are written, and they should end without waiting for the disk.
  SET LOCAL synchronous_commit = off;
  RETURN QUERY SELECT * FROM ${id}.schedules WHERE coalesce(next_run_at, 9007199254740991) BETWEEN earliest AND _now AND name = ANY (_names)
  ORDER BY coalesce(next_run_at, 9007199254740991), id LIMIT _limit FOR KEY SHARE SKIP LOCKED;
END
${quote};`;

/** Counts due jobs, no further than `_limit`. */
const backlog = ({ id, quote }: Schema): string =>
  `CREATE FUNCTION ${id}.backlog(_names text[], _now bigint, _limit integer) RETURNS bigint LANGUAGE plpgsql
  SET plan_cache_mode = force_generic_plan
  SET enable_seqscan = off
  SET enable_bitmapscan = off
  SET enable_sort = off
  SET enable_memoize = off
  SET jit = off
AS ${quote}
BEGIN
  RETURN count(*) FROM (
    SELECT FROM (SELECT * FROM unnest(_names) AS name, unnest('{0,1,2,3}'::smallint[]) AS priority) queue, LATERAL (
      SELECT FROM ${id}.jobs WHERE hashtextextended(name, priority) = hashtextextended(queue.name, queue.priority) AND name = queue.name AND priority = queue.priority AND state = 'pending' AND NOT behind AND run_at <= _now ORDER BY run_at LIMIT _limit
    ) job LIMIT _limit
  ) due;
END
${quote};`;

export function format1(schema: Schema): string {
  const parts = [
    tables,
    insertJobs,
    writeSchedules,
    commitChange,
    settle,
    advanceLanes,
    limitedQueue,
    rateRoom,
    sweepKeys,
    candidates,
    claimLimited,
    claim,
    deadlines,
    overdueJobs,
    dueSchedules,
    backlog,
  ];
  return parts.map((sql) => sql(schema)).join("\n\n");
}
