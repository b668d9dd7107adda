import type { Deadlines, JobRow, DeadlineQuery } from "@belfry/store/internal";
import { withNames } from "./conditions.ts";
import { type Database, LIMIT } from "./database.ts";
import { Gate } from "./gate.ts";
import { JOB_COLUMNS, selectJobs } from "./job-columns.ts";
import { frontsBy } from "./queues.ts";
import { firstScheduledRun } from "./schedules.ts";
import { RUNNING, WAITING } from "./terms.ts";

// Leases have no index of their own: there are only as many as there are workers' slots.
const LEASED = `FROM belfry_jobs INDEXED BY belfry_jobs_running WHERE ${RUNNING}`;
const EXPIRING = `FROM belfry_jobs INDEXED BY belfry_jobs_expiring WHERE expires_at IS NOT NULL AND ${WAITING}`;

const FIRST_OVERDUE = `${withNames(EXPIRING)}
  SELECT found, (SELECT min(expires_at) ${EXPIRING} AND name = found) FROM names WHERE found IS NOT NULL
  UNION ALL SELECT name, min(ifnull(lease_until, 0)) ${LEASED} GROUP BY name`;
const OVERDUE = `${withNames(EXPIRING)}
  SELECT ${JOB_COLUMNS} ${LEASED} AND ifnull(lease_until, 0) <= ?
  UNION ALL SELECT ${JOB_COLUMNS} ${EXPIRING} AND name IN names AND expires_at <= ? ${LIMIT}`;

function earliest(times: readonly number[]): number | null {
  const first = times.reduce((a, b) => Math.min(a, b), Infinity);
  return first === Infinity ? null : first;
}

export function deadlines(db: Database, { handledNames, now }: DeadlineQuery): Deadlines {
  const { names, limits } = handledNames;
  const claims = frontsBy(db, names, Number.MAX_SAFE_INTEGER).map((front) => {
    const limited = limits.get(front.name);
    return limited ? new Gate(db, front, limited, now).opensAt() : Math.min(front.keyless, front.keyed);
  });
  const overdue = db.all<[string, number]>(FIRST_OVERDUE, []);
  return {
    claim: earliest(claims),
    schedule: firstScheduledRun(db, names),
    overdue: earliest(overdue.filter(([name]) => names.includes(name)).map(([, time]) => time)),
    anyOverdue: earliest(overdue.map(([, time]) => time)),
    now,
  };
}

export function overdueJobs(db: Database, now: number, limit: number): JobRow[] {
  return selectJobs(db, OVERDUE, [now, now, limit]);
}
