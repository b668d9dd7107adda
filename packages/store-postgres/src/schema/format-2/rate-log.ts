// Each claim has the running total of its key, so adding up a window takes two probes, whatever the limit.
import type { Schema } from "../base/quoting.ts";

export const logOf = (id: string, name: string, key: string): string =>
  `FROM ${id}.rate_log WHERE name = ${name} AND rate_key = ${key}`;

/** The name under which claims are logged: a job's name, or a tab and a group. */
export const logName = (rules: string): string => `coalesce(chr(9) || ${rules}.rate_group, ${rules}.name)`;

/** A trigger keeps the totals, so that a claim of format 1 which was under way during the migration has one too. */
export const rateTotals = ({ id, quote }: Schema): string =>
  `ALTER TABLE ${id}.rate_log ADD COLUMN cost bigint NOT NULL DEFAULT 1, ADD COLUMN total bigint;
DROP INDEX ${id}.rate_log_by_key;
UPDATE ${id}.rate_log SET total = counted.total FROM (
  SELECT ctid AS place, row_number() OVER (PARTITION BY name, rate_key ORDER BY claimed_at) AS total FROM ${id}.rate_log
) counted WHERE ctid = counted.place;
CREATE INDEX rate_log_by_key ON ${id}.rate_log (name, rate_key, claimed_at, total);

CREATE FUNCTION ${id}.rate_totals(_name text, _key text, _since bigint, OUT before bigint, OUT latest bigint)
LANGUAGE plpgsql AS ${quote}
BEGIN
  SELECT
    (SELECT total - cost ${logOf(id, "_name", "_key")} AND claimed_at > _since ORDER BY claimed_at, total LIMIT 1),
    coalesce((SELECT total ${logOf(id, "_name", "_key")} ORDER BY claimed_at DESC, total DESC LIMIT 1), 0)
  INTO before, latest;
  before := coalesce(before, latest);
END
${quote};

CREATE FUNCTION ${id}.follow_claim() RETURNS trigger LANGUAGE plpgsql AS ${quote}
DECLARE
  totals record := ${id}.rate_totals(NEW.name, NEW.rate_key, NEW.claimed_at);
BEGIN
  -- Later claims exist after the clock has stepped back, or where a claim read the time before another took the lock.
  IF totals.before < totals.latest THEN
    UPDATE ${id}.rate_log SET total = total + NEW.cost
    WHERE name = NEW.name AND rate_key = NEW.rate_key AND claimed_at > NEW.claimed_at;
  END IF;
  NEW.total := totals.before + NEW.cost;
  RETURN NEW;
END
${quote};
CREATE TRIGGER follow_claim BEFORE INSERT ON ${id}.rate_log FOR EACH ROW EXECUTE FUNCTION ${id}.follow_claim();`;
