import type { Schema } from "../base/quoting.ts";
import { LANE_REFUSED, NOT_FINISHED } from "./fragments.ts";

/**
 * As in format 1, but a move that Postgres refuses does not fail the claim that made it. The lane is checked again
 * later, and the client is told with a notice, which unlike a warning stays out of the server's log.
 */
export const advanceLanes = ({ id, text, quote }: Schema): string =>
  `CREATE OR REPLACE FUNCTION ${id}.advance_lanes() RETURNS void LANGUAGE plpgsql SET lock_timeout = '5ms'
AS ${quote}
DECLARE
  lane record;
  head record;
BEGIN
  IF NOT pg_try_advisory_xact_lock(hashtextextended('lanes', hashtextextended(${text}, 0))) THEN RETURN; END IF;
  SET CONSTRAINTS ALL IMMEDIATE;
  FOR lane IN
    WITH taken AS (
      DELETE FROM ${id}.lane_checks WHERE ctid = ANY (ARRAY(SELECT ctid FROM ${id}.lane_checks LIMIT 5000)) RETURNING *
    ) SELECT DISTINCT * FROM taken
  LOOP
    IF lane.schedule_id IS NULL THEN
      SELECT id, version, behind INTO head FROM ${id}.jobs
      WHERE name = lane.name AND unique_key = lane.unique_key AND ${NOT_FINISHED} ORDER BY behind LIMIT 1;
    ELSE
      SELECT id, version, behind INTO head FROM ${id}.jobs
      WHERE schedule_id = lane.schedule_id AND ${NOT_FINISHED} ORDER BY behind, scheduled_at, id LIMIT 1;
    END IF;
    CONTINUE WHEN head.behind IS NOT TRUE;

    PERFORM FROM ${id}.jobs WHERE id = head.id AND version = head.version FOR UPDATE SKIP LOCKED;
    IF FOUND THEN
      BEGIN
        UPDATE ${id}.jobs SET behind = false, version = version + 1 WHERE id = head.id;
        IF NOT FOUND THEN RAISE 'a trigger or a policy left the row as it was'; END IF;
        PERFORM pg_notify(${text}, '');
        CONTINUE;
      EXCEPTION
        -- Someone is giving the key a new holder, and may yet roll back.
        WHEN unique_violation OR lock_not_available THEN NULL;
        WHEN OTHERS OR assert_failure THEN
          RAISE INFO 'job % cannot take its turn: %', head.id, SQLERRM USING ERRCODE = '${LANE_REFUSED}', DETAIL = SQLSTATE;
      END;
    END IF;
    INSERT INTO ${id}.lane_checks VALUES (lane.name, lane.unique_key, lane.schedule_id);
  END LOOP;
EXCEPTION WHEN insufficient_privilege OR lock_not_available THEN
  RAISE INFO 'no job that waits behind another can take its turn: %', SQLERRM USING ERRCODE = '${LANE_REFUSED}', DETAIL = SQLSTATE;
END
${quote};`;
