import type { Schema } from "../base/quoting.ts";
import { INDEXED_PLANS, WAITING } from "./fragments.ts";

/** The jobs that meet `condition` and whose `time` has come, at one index probe for each name. */
const pastTheir = (id: string, time: string, condition: string, unless: string): string =>
  `RETURN QUERY WITH RECURSIVE names AS (
    (SELECT name FROM ${id}.jobs WHERE ${condition} ORDER BY name, ${time} LIMIT 1)
    UNION ALL SELECT next.name FROM names, LATERAL (
      SELECT name FROM ${id}.jobs WHERE ${condition} AND name > names.name ORDER BY name, ${time} LIMIT 1
    ) next
  )
  SELECT job.* FROM names, LATERAL (
    SELECT * FROM ${id}.jobs WHERE name = names.name AND ${condition} AND ${time} <= _now AND (${unless}) IS NOT TRUE
    ORDER BY ${time} LIMIT _limit FOR UPDATE SKIP LOCKED
  ) job LIMIT _limit;`;

/** A worker that cannot write a job's row keeps the end of its lease in a record. */
export const extendedUntil = (id: string): string =>
  `(SELECT expires_at FROM ${id}.records WHERE kind = 'lease' AND scope = jobs.id AND key = jobs.version::text)`;

/**
 * As in format 1, but it leaves out a job whose lease was extended in a record. It also leaves out locked rows, which
 * no one could rescue, so that a page of them does not hide the others.
 */
export const overdueJobs = ({ id, quote }: Schema): string =>
  `CREATE OR REPLACE FUNCTION ${id}.overdue_jobs(_now bigint, _limit integer) RETURNS SETOF ${id}.jobs LANGUAGE plpgsql
  ${INDEXED_PLANS}
AS ${quote}
DECLARE
  lapsed integer;
BEGIN
  -- Only row locks are written, and they should end without waiting for the disk.
  SET LOCAL synchronous_commit = off;
  ${pastTheir(id, "lease_until", "state = 'running'", `${extendedUntil(id)} > _now`)}
  GET DIAGNOSTICS lapsed = ROW_COUNT;
  _limit := _limit - lapsed;
  ${pastTheir(id, "expires_at", `${WAITING} AND expires_at IS NOT NULL`, "false")}
END
${quote};`;
