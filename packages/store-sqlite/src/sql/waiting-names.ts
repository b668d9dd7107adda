import { withNames } from "./conditions.ts";
import type { Database } from "./database.ts";
import { READY } from "./terms.ts";

const SCHEDULES = "FROM belfry_schedules INDEXED BY belfry_schedules_named";
const OF_JOBS = `${withNames(`FROM belfry_jobs INDEXED BY belfry_jobs_ready WHERE ${READY}`)}
  SELECT found FROM names WHERE found IS NOT NULL`;
const OF_SCHEDULES = `${withNames(`${SCHEDULES} WHERE TRUE`)}
  SELECT found FROM names WHERE EXISTS (SELECT 1 ${SCHEDULES} WHERE name = found AND next_run_at IS NOT NULL)`;

/** The names that have a job which only waits for its time, or an active schedule. */
export function waitingNames(db: Database): string[] {
  return [...new Set([OF_JOBS, OF_SCHEDULES].flatMap((sql) => db.all<[string]>(sql, []).flat()))];
}
