// Lines and gates, as docs/architecture.md describes them. Only a transaction that holds a name's lock writes them.
import type { Schema } from "../base/quoting.ts";
import { innerKey, NEVER, NO_INNER_KEY, NO_OUTER_KEY, numberIn, outerKey, READY, readyIn } from "./fragments.ts";

export const EARLY_VACUUM =
  "WITH (autovacuum_vacuum_scale_factor = 0.01, autovacuum_vacuum_threshold = 1000, autovacuum_vacuum_cost_delay = 1)";

/** The gates of one name, soonest first. */
export const gatesOf = (id: string, name: string, condition = "true"): string =>
  `FROM ${id}.gates WHERE hashtextextended(name, 0) = hashtextextended(${name}, 0) AND name = ${name} AND ${condition}
  ORDER BY opens_at`;

/** The jobs of a line, in turn. With a plain equality on both keys, the planner could walk `jobs_by_turn` and filter. */
export const jobsOfLine = (id: string, name: string, line: string, from = `-${NEVER}, ''`, filter = "true"): string =>
  `FROM ${id}.jobs WHERE ${readyIn(name, `${line}.priority`)} AND ${outerKey()} = ${line}.outer_key
  AND (${innerKey()}, run_at, id) >= (${line}.inner_key, ${from}) AND ${innerKey()} <= ${line}.inner_key AND ${filter}
  ORDER BY ${innerKey()}, run_at, id`;

/** The key of the record that says when a job's fair key last had its turn. */
export const turnKey = (job: string): string =>
  `${job}.priority || ' ' || coalesce(nullif(${job}.concurrency_key, ''), ${job}.rate_key)`;

/** That turn as `at` and `number`, unless the job came later. */
export const lastTurn = (id: string, name: string, job: string): string =>
  `SELECT least(${numberIn("value", "at")}, _now) AS at, ${numberIn("value", "number")} AS number
  FROM ${id}.records WHERE kind = 'turn' AND scope = ${name} AND key = ${turnKey(job)}
    AND least(${numberIn("value", "at")}, _now) >= ${job}.run_at LIMIT 1`;

/**
 * A line is named by hashes, as in `jobs_by_limit_keys`. No two indexes of a table share a column, so that a plan which
 * was made while it was tiny has no wrong index to choose.
 */
export const lineTables = ({ id }: Schema): string =>
  `CREATE TABLE ${id}.lines (
  queue bigint NOT NULL,
  outer_key bigint NOT NULL,
  inner_key bigint NOT NULL,
  run_at bigint NOT NULL,
  sent_back bigint NOT NULL,
  priority smallint NOT NULL,
  name text COLLATE "C" NOT NULL,
  gate text COLLATE "C" NOT NULL,
  id text COLLATE "C" NOT NULL,
  PRIMARY KEY (queue, outer_key, inner_key)
) ${EARLY_VACUUM};
INSERT INTO ${id}.lines
SELECT DISTINCT ON (1, 2, 3) hashtextextended(name, priority), ${outerKey()}, ${innerKey()}, run_at, 0, priority, name, '', id
FROM ${id}.jobs WHERE ${READY} AND (concurrency_key <> '' OR rate_key <> '') ORDER BY 1, 2, 3, run_at, id;
CREATE INDEX lines_by_gate ON ${id}.lines (name, gate, priority, sent_back, run_at, id);

CREATE TABLE ${id}.gates (
  opens_at bigint NOT NULL,
  gate text COLLATE "C" NOT NULL,
  name text COLLATE "C" NOT NULL,
  PRIMARY KEY (gate, name)
) ${EARLY_VACUUM};
CREATE INDEX gates_due ON ${id}.gates (hashtextextended(name, 0), opens_at);

CREATE TYPE ${id}.line_id AS (priority smallint, outer_key bigint, inner_key bigint);`;

const placeOf = (id: string, line: string): string =>
  `(SELECT ctid FROM ${id}.lines WHERE queue = hashtextextended(_name, ${line}.priority)
    AND outer_key = ${line}.outer_key AND inner_key = ${line}.inner_key)`;

/** Opens these lines and finds their first jobs again. Returns how many that changed. */
export const refreshLines = ({ id, quote }: Schema): string =>
  `CREATE FUNCTION ${id}.refresh_lines(_name text, _lines ${id}.line_id[], _now bigint) RETURNS integer LANGUAGE plpgsql
AS ${quote}
DECLARE
  has_turns boolean := EXISTS (SELECT FROM ${id}.records WHERE kind = 'turn' AND scope = _name);
  changed integer;
BEGIN
  WITH heads AS MATERIALIZED (
    SELECT line.*, head.run_at, head.id,
      CASE WHEN has_turns THEN (SELECT number FROM (${lastTurn(id, "_name", "head")}) turn) END AS sent_back
    FROM (SELECT DISTINCT * FROM unnest(_lines) WHERE (outer_key, inner_key) <> (${NO_OUTER_KEY}, ${NO_INNER_KEY})) line
    LEFT JOIN LATERAL (
      SELECT run_at, id, priority, concurrency_key, rate_key ${jobsOfLine(id, "_name", "line")} LIMIT 1
    ) head ON true
  ), removed AS (
    DELETE FROM ${id}.lines WHERE ctid = ANY (ARRAY(SELECT ${placeOf(id, "heads")} FROM heads WHERE heads.id IS NULL))
    RETURNING 1
  ), written AS (
    INSERT INTO ${id}.lines AS stored
    SELECT hashtextextended(_name, priority), outer_key, inner_key, run_at, coalesce(sent_back, 0), priority, _name, '', id
    FROM heads WHERE id IS NOT NULL
    ON CONFLICT (queue, outer_key, inner_key) DO UPDATE
    SET run_at = excluded.run_at, id = excluded.id, sent_back = excluded.sent_back, gate = ''
    WHERE (stored.run_at, stored.id, stored.sent_back, stored.gate) <> (excluded.run_at, excluded.id, excluded.sent_back, '')
    RETURNING 1
  )
  SELECT (SELECT count(*) FROM removed) + (SELECT count(*) FROM written) INTO changed;
  RETURN changed;
END
${quote};`;

/** Leaves each line at its gate. The gate 'order' has no time: its lines are let out one by one. */
export const shut = ({ id, quote }: Schema): string =>
  `CREATE FUNCTION ${id}.shut(_name text, _lines ${id}.line_id[], _gates text[], _untils bigint[], _now bigint) RETURNS void
LANGUAGE plpgsql AS ${quote}
BEGIN
  UPDATE ${id}.lines SET gate = given.gate FROM (
    SELECT ${placeOf(id, "line")} AS place, line.gate
    FROM unnest(_lines, _gates) AS line (priority, outer_key, inner_key, gate) OFFSET 0
  ) given WHERE ctid = given.place;
  INSERT INTO ${id}.gates AS stored
  SELECT min(until), gate, _name FROM unnest(_gates, _untils) AS given (gate, until) WHERE gate <> 'order' GROUP BY gate
  ON CONFLICT (gate, name) DO UPDATE SET opens_at = excluded.opens_at
  WHERE stored.opens_at <= _now OR stored.opens_at > excluded.opens_at;
END
${quote};`;

/** For up to `_gates` gates that are due, opens the first `_lines` lines. A gate with no line left is removed. */
export const openDue = ({ id, quote }: Schema): string =>
  `CREATE FUNCTION ${id}.open_due(_name text, _now bigint, _gates integer, _lines integer) RETURNS void LANGUAGE plpgsql
AS ${quote}
BEGIN
  WITH due AS MATERIALIZED (
    SELECT place, ARRAY(
      SELECT ctid FROM ${id}.lines WHERE name = _name AND gate = woken.gate
      ORDER BY priority, sent_back, run_at, id LIMIT _lines + 1
    ) AS waiting FROM (SELECT ctid AS place, gate ${gatesOf(id, "_name", "opens_at <= _now")} LIMIT _gates) woken
  ), opened AS (
    UPDATE ${id}.lines SET gate = '' WHERE ctid = ANY (ARRAY(SELECT unnest(waiting[:_lines]) FROM due))
  )
  DELETE FROM ${id}.gates WHERE ctid = ANY (ARRAY(SELECT place FROM due WHERE cardinality(waiting) <= _lines));
END
${quote};`;
