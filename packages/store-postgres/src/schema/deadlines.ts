import { EACH_PRIORITY, QUEUES, REPERTOIRE } from "./claim.ts";
import { advanceLanes } from "./lanes.ts";
import type { Schema } from "./quoting.ts";
import { INDEXED_PLANS, routine } from "./routine.ts";
import { DATABASE_NOW, EXPIRING, inQueue, SCHEDULE_TURN } from "./terms.ts";

/** A recursive query for the earliest `column` of each name among the jobs that match, at one probe a name. */
function earliestByName({ id }: Schema, label: string, column: string, matches: string): string {
  const first = (after: string): string =>
    `SELECT name, ${column} AS at FROM ${id}.jobs WHERE ${matches}${after} ORDER BY name, ${column} LIMIT 1`;
  return `${label} AS (
    (${first("")})
    UNION ALL SELECT next.* FROM ${label}, LATERAL (${first(` AND name > ${label}.name`)}) next
  )`;
}

function overdueTimes(schema: Schema): string {
  const leases = earliestByName(schema, "leases", "lease_until", "state = 'running'");
  return `WITH RECURSIVE ${leases}, ${earliestByName(schema, "expiries", "expires_at", EXPIRING)}`;
}

function firstScheduleRun({ id }: Schema): string {
  return `(
    SELECT min(head.next_run_at) FROM unnest(_names) AS wanted, LATERAL (
      SELECT next_run_at FROM ${id}.schedules WHERE name = wanted AND next_run_at IS NOT NULL ORDER BY next_run_at LIMIT 1
    ) head
  )`;
}

function deadlines(schema: Schema): string {
  const { id } = schema;
  return routine(
    `${id}.deadlines(${REPERTOIRE}, INOUT _now bigint,
  OUT claim bigint, OUT schedule bigint, OUT overdue bigint, OUT any_overdue bigint)`,
    INDEXED_PLANS,
    `
BEGIN
  _now := coalesce(_now, ${DATABASE_NOW});
  ${advanceLanes(schema)}
  SELECT min(CASE WHEN NOT queue.limited OR head.run_at > _now THEN head.run_at ELSE least(
    (SELECT run_at FROM ${id}.jobs WHERE ${inQueue("queue")} AND run_at > _now ORDER BY run_at, id LIMIT 1),
    (SELECT min(opens_at) FROM ${id}.sweep_keys(
      (queue.name, queue.priority, _now, queue.concurrency, queue.rate_limit, queue.per_ms), 1
    ))
  ) END) INTO claim
  FROM ${QUEUES}, LATERAL (SELECT run_at FROM ${id}.jobs WHERE ${inQueue("queue")} ORDER BY run_at, id LIMIT 1) head;
  IF EXISTS (SELECT FROM ${id}.lane_checks) THEN claim := least(claim, _now); END IF;

  schedule := ${firstScheduleRun(schema)};

  ${overdueTimes(schema)}
  SELECT min(at) FILTER (WHERE name = ANY (_names)), min(at) INTO overdue, any_overdue
  FROM (TABLE leases UNION ALL TABLE expiries) times;
END`,
  );
}

function overdueJobs(schema: Schema): string {
  const { id } = schema;
  const overdue = (label: string, column: string, matches: string): string =>
    `SELECT job.* FROM ${label}, LATERAL (
    SELECT * FROM ${id}.jobs WHERE name = ${label}.name AND ${matches} AND ${column} <= _now ORDER BY ${column} LIMIT _limit
  ) job`;
  return routine(
    `${id}.overdue_jobs(_now bigint, _limit integer) RETURNS SETOF ${id}.jobs`,
    INDEXED_PLANS,
    `
BEGIN
  RETURN QUERY ${overdueTimes(schema)}
  ${overdue("leases", "lease_until", "state = 'running'")}
  UNION ALL ${overdue("expiries", "expires_at", EXPIRING)}
  LIMIT _limit;
END`,
  );
}

/** Leaves out schedules that someone is writing, so that one held by an open transaction delays no other. */
function dueSchedules(schema: Schema): string {
  const { id } = schema;
  return routine(
    `${id}.due_schedules(_names text[], _now bigint, _limit integer) RETURNS SETOF ${id}.schedules`,
    INDEXED_PLANS,
    `
DECLARE
  earliest bigint := ${firstScheduleRun(schema)};
BEGIN
  -- Only row locks are written, and they should end without waiting for the disk.
  SET LOCAL synchronous_commit = off;
  RETURN QUERY SELECT * FROM ${id}.schedules WHERE ${SCHEDULE_TURN} BETWEEN earliest AND _now AND name = ANY (_names)
  ORDER BY ${SCHEDULE_TURN}, id LIMIT _limit FOR KEY SHARE SKIP LOCKED;
END`,
  );
}

function backlog({ id }: Schema): string {
  return routine(
    `${id}.backlog(_names text[], _now bigint, _limit integer) RETURNS bigint`,
    INDEXED_PLANS,
    `
BEGIN
  RETURN count(*) FROM (
    SELECT FROM (SELECT * FROM unnest(_names) AS name, ${EACH_PRIORITY}) queue, LATERAL (
      SELECT FROM ${id}.jobs WHERE ${inQueue("queue")} AND run_at <= _now ORDER BY run_at LIMIT _limit
    ) job LIMIT _limit
  ) due;
END`,
  );
}

export function deadlineRoutines(schema: Schema): string {
  return [deadlines, overdueJobs, dueSchedules, backlog].map((sql) => sql(schema)).join("\n\n");
}
