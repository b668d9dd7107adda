import { type Column, JOB_COLUMNS, OUTCOME_COLUMNS, SCHEDULE_COLUMNS } from "../rows/columns.ts";
import type { Schema } from "./quoting.ts";
import { INDEXED_PLANS, routine } from "./routine.ts";
import { FINISHED, IN_A_LANE, UNFINISHED } from "./terms.ts";

// Rows arrive as one array a column. Unless `_sender` is null, workers are told to look for work.

function list(columns: readonly Column[], format: (column: Column) => string = ({ name }) => name): string {
  return columns.map(format).join(", ");
}

function columnsNamed(...names: string[]): Column[] {
  return JOB_COLUMNS.filter(({ name }) => names.includes(name));
}

function parameters({ id }: Schema, columns: readonly Column[]): string {
  return list(columns, ({ name, type }) => `_${name} ${type === "job_state" ? `${id}.${type}` : type}[]`);
}

/**
 * The arrays as rows. An array whose only element is at index 0 gives that to every row. In a select list `unnest`
 * streams, where in FROM it would first copy each array.
 */
function given(columns: readonly Column[], position = "generate_series(1, cardinality(_id))"): string {
  const unnested = `SELECT ${position} AS position, ${list(columns, ({ name }) => `unnest(_${name}) AS ${name}`)}`;
  const filled = list(columns, ({ name }) => `coalesce(${name}, _${name}[0]) AS ${name}`);
  return `(SELECT position, ${filled} FROM (${unnested}) unnested) given`;
}

function assignments(columns: readonly Column[]): string {
  return list(
    columns.filter(({ name }) => name !== "id"),
    ({ name }) => `${name} = given.${name}`,
  );
}

function notify(schema: Schema): string {
  return `IF _sender IS NOT NULL THEN PERFORM pg_notify(${schema.text}, _sender); END IF;`;
}

/** For jobs that cannot conflict, which spares the caller's transaction a subtransaction. */
function insertJobs(schema: Schema): string {
  return routine(
    `${schema.id}.insert_jobs(_sender text, ${parameters(schema, JOB_COLUMNS)}) RETURNS text`,
    ["plan_cache_mode = force_generic_plan"],
    `
BEGIN
  INSERT INTO ${schema.id}.jobs (${list(JOB_COLUMNS)}) SELECT ${list(JOB_COLUMNS)} FROM ${given(JOB_COLUMNS)};
  ${notify(schema)}
  RETURN 'stored';
END`,
  );
}

/** Raises `no_data_found` or `unique_violation` unless every schedule is at its expected version. */
function writeSchedules({ id }: Schema): string {
  const shape = list(SCHEDULE_COLUMNS, ({ name, type }) => `${name} ${type}`);
  return routine(
    `${id}.write_schedules(_writes json) RETURNS void`,
    [],
    `
DECLARE
  given record;
  place tid;
BEGIN
  FOR given IN SELECT * FROM json_to_recordset(_writes) AS writes (expected bigint, ${shape}) LOOP
    IF given.expected IS NULL THEN
      INSERT INTO ${id}.schedules (${list(SCHEDULE_COLUMNS)})
      VALUES (${list(SCHEDULE_COLUMNS, ({ name }) => `given.${name}`)});
      CONTINUE;
    END IF;
    SELECT ctid INTO STRICT place FROM ${id}.schedules WHERE id = given.id AND version = given.expected FOR UPDATE;
    IF given.version IS NULL THEN
      DELETE FROM ${id}.schedules WHERE ctid = place;
    ELSE
      UPDATE ${id}.schedules SET ${assignments(SCHEDULE_COLUMNS)} WHERE ctid = place;
    END IF;
  END LOOP;
END`,
  );
}

/**
 * Answers 'stored', 'conflict' or 'locked'. The first `_updates` jobs are updates and the rest are new. The exception
 * block undoes a change that fails halfway, and leaves the caller's transaction usable.
 */
function commitChange(schema: Schema): string {
  const { id } = schema;
  return routine(
    `${id}.commit_change(_sender text, _lock_wait_ms integer, _owner text, _owner_version integer, _deploy numeric,
  _schedules json, _updates integer, ${parameters(schema, JOB_COLUMNS)}) RETURNS text`,
    // Naming lock_timeout here confines the change below to this call.
    [...INDEXED_PLANS, "lock_timeout = 0"],
    `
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
      SELECT job.ctid FROM ${given(columnsNamed("id", "version"))}, LATERAL (
        SELECT ctid FROM ${id}.jobs WHERE id = given.id AND version = given.version - 1 FOR UPDATE
      ) job WHERE position <= _updates
    );
    IF cardinality(places) < _updates THEN RAISE no_data_found; END IF;
    INSERT INTO ${id}.lane_checks
    SELECT DISTINCT name, unique_key, schedule_id FROM ${id}.jobs WHERE ctid = ANY (places) AND ${IN_A_LANE};
    UPDATE ${id}.jobs SET ${assignments(JOB_COLUMNS)}
    FROM ${given(JOB_COLUMNS, "unnest(places)")}
    WHERE jobs.ctid = given.position;
  END IF;

  IF cardinality(_id) > _updates THEN
    INSERT INTO ${id}.jobs (${list(JOB_COLUMNS)})
    SELECT ${list(JOB_COLUMNS)} FROM ${given(JOB_COLUMNS)} WHERE position > _updates;
  END IF;
  IF true = ANY (_behind) THEN
    INSERT INTO ${id}.lane_checks SELECT DISTINCT name, unique_key, schedule_id
    FROM ${given(columnsNamed("name", "unique_key", "schedule_id", "behind", "state"))}
    WHERE behind AND ${UNFINISHED};
  END IF;
  ${notify(schema)}
  RETURN 'stored';
EXCEPTION
  WHEN no_data_found OR unique_violation THEN RETURN 'conflict';
  WHEN lock_not_available OR deadlock_detected THEN RETURN 'locked';
END`,
  );
}

/** Returns the positions that it wrote, from 1, as a JSON list; or null if it wrote them all. */
function settle(schema: Schema): string {
  const { id } = schema;
  return routine(
    `${id}.settle(_sender text, ${parameters(schema, OUTCOME_COLUMNS)}) RETURNS text`,
    INDEXED_PLANS,
    `
DECLARE
  positions bigint[];
BEGIN
  WITH written AS (
    UPDATE ${id}.jobs SET ${assignments(OUTCOME_COLUMNS)}
    FROM ${given(OUTCOME_COLUMNS)}, LATERAL (
      SELECT ctid FROM ${id}.jobs WHERE id = given.id AND version = given.version - 1 AND ${UNFINISHED}
      FOR UPDATE SKIP LOCKED
    ) locked
    WHERE jobs.ctid = locked.ctid
    RETURNING given.position, jobs.state, jobs.name, jobs.unique_key, jobs.schedule_id
  ), checks AS (
    INSERT INTO ${id}.lane_checks SELECT name, unique_key, schedule_id FROM written WHERE ${IN_A_LANE} AND ${FINISHED}
  )
  SELECT ARRAY(SELECT position FROM written) INTO positions;
  ${notify(schema)}
  RETURN CASE WHEN cardinality(positions) < cardinality(_id) THEN to_json(positions)::text END;
END`,
  );
}

export function writeRoutines(schema: Schema): string {
  return [insertJobs, writeSchedules, commitChange, settle].map((sql) => sql(schema)).join("\n\n");
}
