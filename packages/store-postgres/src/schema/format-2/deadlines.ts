import type { Schema } from "../base/quoting.ts";
import { openLines } from "./admission.ts";
import { CANDIDATE, countRunningWithNoKey } from "./checks.ts";
import { heads, needsAdmission } from "./claims.ts";
import { firstScheduledRun } from "./due-schedules.ts";
import { CLOCK, INDEXED_PLANS, NEVER, NO_INNER_KEY, NO_OUTER_KEY, WAITING } from "./fragments.ts";
import { gatesOf, jobsOfLine } from "./lines.ts";
import { extendedUntil } from "./overdue.ts";
import { heldUntil, membersOf } from "./rules.ts";

/** When a claim could next take a job of a name that has one due, or should look at one of its lines. It only reads. */
export const claimableAt = ({ id, quote }: Schema): string =>
  `CREATE FUNCTION ${id}.claimable_at(_name text, _limits jsonb, _now bigint) RETURNS bigint LANGUAGE plpgsql
AS ${quote}
DECLARE
  rules ${id}.rules := ${id}.rules_of(_name, _limits);
  first_at bigint := (SELECT opens_at ${gatesOf(id, "_name")} LIMIT 1);
  keyless ${id}.candidate;
  verdict record;
BEGIN
  rules.members := ${membersOf(id, "_name", "rules.concurrency_group")};
  IF first_at = -${NEVER} OR ${id}.shared_key_has_room(rules)
    OR EXISTS (SELECT FROM ${id}.wakes WHERE name = ANY (rules.members))
    OR first_at IS NOT NULL AND rules.published IS DISTINCT FROM (
      SELECT value FROM ${id}.records WHERE kind = 'limits' AND scope = _name AND key = ''
    )
  THEN first_at := _now;
  END IF;
  first_at := least(first_at, (
    SELECT min(least(
      (SELECT run_at ${openLines(id, "_name", "level")} AND sent_back = 0 ORDER BY run_at, id LIMIT 1),
      (SELECT run_at ${openLines(id, "_name", "level")} AND sent_back > 0 ORDER BY sent_back, run_at, id LIMIT 1)
    )) FROM unnest('{0,1,2,3}'::smallint[]) AS level
  ));
  FOR keyless IN SELECT head.* FROM (
    SELECT unnest('{0,1,2,3}'::smallint[]) AS priority, ${NO_OUTER_KEY} AS outer_key, ${NO_INNER_KEY} AS inner_key
  ) line, LATERAL (SELECT ${CANDIDATE} ${jobsOfLine(id, "_name", "line")} LIMIT 1) head LOOP
    IF keyless.run_at <= _now THEN
      verdict := ${id}.look(
        rules, _now, keyless, CASE WHEN rules.concurrency IS NOT NULL THEN ${countRunningWithNoKey(id, "rules.members")} END, 0
      );
      IF verdict.gate IS NOT NULL THEN keyless.run_at := verdict.until; END IF;
    END IF;
    first_at := least(first_at, keyless.run_at);
  END LOOP;
  RETURN greatest(coalesce(first_at, ${NEVER}), ${heldUntil(id, "rules.held", "''")});
END
${quote};`;

/** The earliest time of each name, at one index probe a name. */
const firstOfEach = (id: string, table: string, time: string, condition: string): string =>
  `${table} AS (
    (SELECT name, ${time} AS at FROM ${id}.jobs WHERE ${condition} ORDER BY name, ${time} LIMIT 1)
    UNION ALL SELECT next.* FROM ${table}, LATERAL (
      SELECT name, ${time} AS at FROM ${id}.jobs WHERE ${condition} AND name > ${table}.name ORDER BY name, ${time} LIMIT 1
    ) next
  )`;

/** The first end of a lease of each name. Only while a record may extend one is every running job read. */
const leaseEnds = (id: string): string =>
  `SELECT name, CASE WHEN at <= _now AND EXISTS (SELECT FROM ${id}.records WHERE kind = 'lease') THEN (
    SELECT min(greatest(lease_until, ${extendedUntil(id)})) FROM ${id}.jobs WHERE state = 'running' AND name = leases.name
  ) ELSE at END AS at FROM leases`;

export const nextDeadlines = ({ id, quote }: Schema): string =>
  `CREATE FUNCTION ${id}.next_deadlines(
  _names text[], _limits jsonb[], INOUT _now bigint,
  OUT claim bigint, OUT schedule bigint, OUT overdue bigint, OUT any_overdue bigint, OUT chore text
) LANGUAGE plpgsql ${INDEXED_PLANS}
AS ${quote}
BEGIN
  _now := coalesce(_now, ${CLOCK});
  IF EXISTS (SELECT FROM ${id}.lane_checks) THEN PERFORM ${id}.advance_lanes(); END IF;
  SELECT nullif(min(CASE WHEN queue.run_at <= _now AND (${needsAdmission(id)})
    THEN ${id}.claimable_at(queue.name, queue.limits, _now)
    ELSE greatest(queue.run_at, ${heldUntil(id, "ARRAY['name:' || queue.name]", "''")})
  END), ${NEVER}) INTO claim
  FROM (SELECT queue.name, queue.limits, min(head.run_at) AS run_at FROM ${heads(id, "true")} GROUP BY 1, 2) queue;
  IF EXISTS (SELECT FROM ${id}.lane_checks) THEN claim := least(claim, _now); END IF;

  schedule := ${firstScheduledRun(id, "true")};

  chore := (SELECT key FROM ${id}.records WHERE kind = 'chore' AND scope = '' ORDER BY key LIMIT 1);

  WITH RECURSIVE ${firstOfEach(id, "leases", "lease_until", "state = 'running'")},
  ${firstOfEach(id, "expiries", "expires_at", `${WAITING} AND expires_at IS NOT NULL`)}
  SELECT min(at) FILTER (WHERE name = ANY (_names)), min(at) INTO overdue, any_overdue
  FROM (${leaseEnds(id)} UNION ALL TABLE expiries) times;
END
${quote};`;
