import { lockKey, type Schema } from "./quoting.ts";
import { routine } from "./routine.ts";
import { UNFINISHED } from "./terms.ts";

const MAX_CHECKS = 5000;

/**
 * A write cannot see what a concurrent one does to the same lane, and must not wait for it. So each leaves a row in
 * `lane_checks`, and whoever takes the later row sees both writes.
 */
export function laneRoutines(schema: Schema): string {
  const { id } = schema;
  return routine(
    `${id}.advance_lanes() RETURNS void`,
    ["lock_timeout = '5ms'"],
    `
DECLARE
  lane record;
  first record;
BEGIN
  IF NOT pg_try_advisory_xact_lock(${lockKey(schema, "'lanes'")}) THEN RETURN; END IF;
  FOR lane IN
    WITH taken AS (
      DELETE FROM ${id}.lane_checks WHERE ctid = ANY (ARRAY(SELECT ctid FROM ${id}.lane_checks LIMIT ${MAX_CHECKS}))
      RETURNING *
    )
    SELECT DISTINCT * FROM taken
  LOOP
    IF lane.schedule_id IS NULL THEN
      SELECT id, version, behind INTO first FROM ${id}.jobs
      WHERE name = lane.name AND unique_key = lane.unique_key AND ${UNFINISHED} ORDER BY behind LIMIT 1;
    ELSE
      SELECT id, version, behind INTO first FROM ${id}.jobs
      WHERE schedule_id = lane.schedule_id AND ${UNFINISHED} ORDER BY behind, scheduled_at, id LIMIT 1;
    END IF;
    CONTINUE WHEN first.behind IS NOT TRUE;

    PERFORM FROM ${id}.jobs WHERE id = first.id AND version = first.version FOR UPDATE SKIP LOCKED;
    IF NOT FOUND THEN
      INSERT INTO ${id}.lane_checks VALUES (lane.name, lane.unique_key, lane.schedule_id);
      CONTINUE;
    END IF;
    BEGIN
      UPDATE ${id}.jobs SET behind = false, version = version + 1 WHERE id = first.id;
      PERFORM pg_notify(${schema.text}, '');
    EXCEPTION WHEN unique_violation OR lock_not_available THEN
      -- Someone is giving the key a new holder, and may yet roll back.
      INSERT INTO ${id}.lane_checks VALUES (lane.name, lane.unique_key, lane.schedule_id);
    END;
  END LOOP;
END`,
  );
}

/** A statement for the functions that look for work. */
export function advanceLanes({ id }: Schema): string {
  return `IF EXISTS (SELECT FROM ${id}.lane_checks) THEN PERFORM ${id}.advance_lanes(); END IF;`;
}
