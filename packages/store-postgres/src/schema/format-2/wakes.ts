// A write of a job takes no lock on its key, since the caller's transaction may stay open. It leaves a row in `wakes`,
// and the next claim brings the lines up to date. Triggers write those rows, so every writer does, of any release.
import type { Schema } from "../base/quoting.ts";
import { INDEXED_PLANS, innerKey, isOrdered, NEVER, NOT_FINISHED, orderScope, outerKey } from "./fragments.ts";
import { EARLY_VACUUM } from "./lines.ts";

/** The most wake-ups of one name that one call takes. */
const MOST_TAKEN = 5000;

/** A wake-up names a line to refresh, a gate to wake or an order to look at. One transaction leaves each only once. */
export const wakeTables = ({ id }: Schema): string =>
  `CREATE TABLE ${id}.wakes (
  written_by xid8 NOT NULL,
  digest bigint NOT NULL,
  name text COLLATE "C" NOT NULL,
  line ${id}.line_id,
  gate text COLLATE "C",
  order_scope text COLLATE "C",
  order_key text COLLATE "C",
  PRIMARY KEY (name, written_by, digest)
) ${EARLY_VACUUM};

CREATE TABLE ${id}.places (
  place bigint GENERATED ALWAYS AS IDENTITY,
  counts boolean NOT NULL,
  not_started boolean NOT NULL,
  job_id text COLLATE "C" PRIMARY KEY,
  scope text COLLATE "C" NOT NULL,
  key text COLLATE "C" NOT NULL
) ${EARLY_VACUUM};
CREATE INDEX places_in_order ON ${id}.places (scope, key, not_started, place) WHERE counts;`;

type Wake = Partial<Record<"line" | "gate" | "scope" | "key", string>>;

function leave(id: string, name: string, { line = "NULL", gate = "NULL", scope = "NULL", key = "NULL" }: Wake): string {
  const digest = `hashtextextended(concat(${line}, ' ', ${gate}, ' ', ${scope}, ' ', ${key}), 0)`;
  return `INSERT INTO ${id}.wakes VALUES (pg_current_xact_id(), ${digest}, ${name}, ${line}, ${gate}, ${scope}, ${key})
    ON CONFLICT DO NOTHING`;
}

const lineOf = (id: string, row: string): string =>
  `ROW(${row}.priority, ${outerKey(`${row}.`)}, ${innerKey(`${row}.`)})::${id}.line_id`;

const hasKeys = (row: string): string => `(${row}.concurrency_key <> '' OR ${row}.rate_key <> '')`;

/** The job that is next in an order. */
export const firstInOrder = (id: string, scope: string, key: string): string =>
  `FROM ${id}.jobs WHERE id = (
    SELECT job_id FROM ${id}.places WHERE counts AND scope = ${scope} AND key = ${key} ORDER BY not_started, place LIMIT 1
  )`;

/** A claim mends its own lines, so only an ordered job's leaves a wake-up. A plain job's write runs none of this. */
export const followJobs = ({ id, quote }: Schema): string => {
  const followRow = (row: string): string => `
  IF ${row}.state = 'pending' AND NOT ${row}.behind AND ${hasKeys(row)} THEN
    ${leave(id, `${row}.name`, { line: lineOf(id, row) })};
  END IF;
  IF ${isOrdered(row)} THEN ${leave(id, `${row}.name`, { scope: orderScope(row), key: `${row}.concurrency_key` })}; END IF;`;
  return `CREATE FUNCTION ${id}.follow_job() RETURNS trigger LANGUAGE plpgsql AS ${quote}
BEGIN
  IF TG_OP = 'TRUNCATE' THEN DELETE FROM ${id}.places; RETURN NULL; END IF;
  IF ${isOrdered("NEW")} THEN
    INSERT INTO ${id}.places (job_id, scope, key, counts, not_started) VALUES (
      NEW.id, ${orderScope("NEW")}, NEW.concurrency_key,
      NEW.${NOT_FINISHED} AND (NOT NEW.behind OR NEW.schedule_id IS NULL), NEW.state <> 'running' AND NEW.started_at IS NULL
    ) ON CONFLICT (job_id) DO UPDATE
    SET scope = excluded.scope, key = excluded.key, counts = excluded.counts, not_started = excluded.not_started;
  ELSIF ${isOrdered("OLD")} THEN
    DELETE FROM ${id}.places WHERE job_id = OLD.id;
  END IF;
  IF NEW.state = 'running' THEN RETURN NULL; END IF;
  IF OLD.state = 'running' AND OLD.concurrency_key <> '' THEN
    ${leave(id, "OLD.name", { gate: "'concurrency:' || OLD.concurrency_key" })};
  END IF;
  IF OLD.${NOT_FINISHED} THEN ${followRow("OLD")} END IF;
  ${followRow("NEW")}
  RETURN NULL;
END
${quote};
CREATE TRIGGER follow_insert AFTER INSERT ON ${id}.jobs FOR EACH ROW
WHEN (${hasKeys("NEW")} OR ${isOrdered("NEW")}) EXECUTE FUNCTION ${id}.follow_job();
CREATE TRIGGER follow_update AFTER UPDATE OF state, run_at, behind, name, priority, concurrency_key, rate_key ON ${id}.jobs
FOR EACH ROW WHEN (
  (${hasKeys("OLD")} OR ${hasKeys("NEW")}) AND NEW.state <> 'running' OR ${isOrdered("OLD")} OR ${isOrdered("NEW")}
) EXECUTE FUNCTION ${id}.follow_job();
CREATE TRIGGER follow_delete AFTER DELETE ON ${id}.jobs FOR EACH ROW
WHEN (${hasKeys("OLD")} AND OLD.${NOT_FINISHED} OR ${isOrdered("OLD")}) EXECUTE FUNCTION ${id}.follow_job();
CREATE TRIGGER follow_truncate AFTER TRUNCATE ON ${id}.jobs EXECUTE FUNCTION ${id}.follow_job();`;
};

/** The end of a hold or of a reservation, and a new setting, wake the gates of their key for each name in their scope. */
export const followRecords = ({ id, text, quote }: Schema): string =>
  `CREATE FUNCTION ${id}.follow_record() RETURNS trigger LANGUAGE plpgsql AS ${quote}
DECLARE
  written ${id}.records := coalesce(NEW, OLD);
  causes text[] := CASE written.kind
    WHEN 'setting' THEN '{concurrency,rate}' WHEN 'reserved' THEN '{rate}' ELSE ARRAY[written.kind] END;
  woken record;
BEGIN
  FOR woken IN SELECT name, cause || ':' || written.key AS gate FROM unnest(causes) AS cause, (
    SELECT substr(written.scope, 6) AS name WHERE written.scope LIKE 'name:%'
    UNION ALL SELECT scope FROM ${id}.records
    WHERE written.scope LIKE 'group:%' AND kind = 'limits' AND strpos(value, '"' || written.scope || '"') > 0
  ) names LOOP
    ${leave(id, "woken.name", { gate: "woken.gate" })};
  END LOOP;
  PERFORM pg_notify(${text}, '');
  RETURN NULL;
END
${quote};
CREATE TRIGGER follow_write AFTER INSERT OR UPDATE ON ${id}.records FOR EACH ROW
WHEN (NEW.kind IN ('hold', 'failure', 'setting')) EXECUTE FUNCTION ${id}.follow_record();
CREATE TRIGGER follow_delete AFTER DELETE ON ${id}.records FOR EACH ROW
WHEN (OLD.kind IN ('hold', 'failure', 'setting', 'reserved')) EXECUTE FUNCTION ${id}.follow_record();`;

/**
 * Takes the wake-ups of names that count together, whose locks the caller holds. The job that is next in an order may
 * be of any name, so it gets a wake-up of its own, which a second pass takes.
 */
export const takeWakes = ({ id, text, quote }: Schema): string =>
  `CREATE FUNCTION ${id}.take_wakes(_names text[], _now bigint) RETURNS void LANGUAGE plpgsql AS ${quote}
DECLARE
  woken text;
  taken ${id}.wakes[];
  next_job record;
  passed_on boolean;
BEGIN
  FOR pass IN 1..2 LOOP
    passed_on := false;
    FOREACH woken IN ARRAY _names LOOP
      CONTINUE WHEN NOT EXISTS (SELECT FROM ${id}.wakes WHERE name = woken);
      WITH removed AS (
        DELETE FROM ${id}.wakes AS wake
        WHERE ctid = ANY (ARRAY(SELECT ctid FROM ${id}.wakes WHERE name = woken LIMIT ${MOST_TAKEN})) RETURNING wake
      ) SELECT array_agg(wake) INTO taken FROM removed;
      UPDATE ${id}.gates SET opens_at = -${NEVER} WHERE ctid = ANY (ARRAY(
        SELECT (SELECT ctid FROM ${id}.gates WHERE gate = wake.gate AND name = member)
        FROM unnest(taken) AS wake, unnest(_names) AS member WHERE wake.gate IS NOT NULL
      ));
      PERFORM ${id}.refresh_lines(woken, ARRAY(SELECT line FROM unnest(taken) WHERE line IS NOT NULL), _now);
      FOR next_job IN SELECT job.* FROM (
        SELECT DISTINCT order_scope, order_key FROM unnest(taken) WHERE order_scope IS NOT NULL
      ) wake, LATERAL (
        SELECT name, priority, concurrency_key, rate_key ${firstInOrder(id, "wake.order_scope", "wake.order_key")} LIMIT 1
      ) job LOOP
        ${leave(id, "next_job.name", { line: lineOf(id, "next_job") })};
        passed_on := true;
        IF next_job.name <> woken THEN PERFORM pg_notify(${text}, ''); END IF;
      END LOOP;
    END LOOP;
    EXIT WHEN NOT passed_on;
  END LOOP;
END
${quote};`;

/** For retention: takes the wake-ups that no claim has, as when a name has no job left or no worker. */
export const sweepWakes = ({ id, quote }: Schema): string =>
  `CREATE FUNCTION ${id}.sweep_wakes(_now bigint) RETURNS void LANGUAGE plpgsql ${INDEXED_PLANS}
AS ${quote}
DECLARE
  woken text := '';
  members text[];
BEGIN
  LOOP
    woken := (SELECT name FROM ${id}.wakes WHERE name > woken ORDER BY name LIMIT 1);
    EXIT WHEN woken IS NULL;
    members := ${id}.lock_names(woken, (
      SELECT substring(value FROM '"concurrencyGroup": "([^"]+)"') FROM ${id}.records
      WHERE kind = 'limits' AND scope = woken AND key = ''
    ));
    IF members IS NOT NULL THEN PERFORM ${id}.take_wakes(members, _now); END IF;
  END LOOP;
END
${quote};`;
