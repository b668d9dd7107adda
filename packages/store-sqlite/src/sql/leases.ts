import type { JobRow, JsonText, Lease } from "@belfry/store/internal";
import type { Database } from "./database.ts";
import { refreshHeads } from "./heads.ts";
import { moveLanesUp } from "./lanes.ts";
import { RUNNING, UNFINISHED } from "./schema.ts";

const HELD = `id = ? AND version = ? AND ${RUNNING}`;
const IS_HELD = `SELECT 1 FROM belfry_jobs WHERE ${HELD}`;
const EXTEND = `UPDATE belfry_jobs SET lease_until = ? WHERE ${HELD}`;
const PROGRESS = `UPDATE belfry_jobs SET progress = ? WHERE ${HELD}`;
const SETTLE = `UPDATE OR IGNORE belfry_jobs SET state = ?, version = version + 1, run_at = ?, expires_at = ?,
  attempts = ?, rescues = ?, claimed_at = NULL, lease_until = NULL, started_at = ?, finished_at = ?, progress = ?,
  result = ?, reason = ?, errors = ? WHERE id = ? AND version = ? AND ${UNFINISHED}`;

export function settle(db: Database, jobs: readonly JobRow[]): string[] {
  const refused: string[] = [];
  for (const job of jobs) {
    const params = [
      job.state,
      job.runAt,
      job.expiresAt,
      job.attempts,
      job.rescues,
      job.startedAt,
      job.finishedAt,
      job.progress,
      job.result,
      job.reason,
      job.errors,
      job.id,
      job.version - 1,
    ];
    if (db.run(SETTLE, params) === 0) refused.push(job.id);
  }
  refreshHeads(db, [...jobs, ...moveLanesUp(db, jobs)]);
  return refused;
}

export function lostLeases<L extends Lease>(db: Database, leases: readonly L[]): L[] {
  return leases.filter(({ id, version }) => db.all(IS_HELD, [id, version]).length === 0);
}

/** Returns the leases that are lost. */
export function extendLeases<L extends Lease>(db: Database, leases: readonly L[], until: number): L[] {
  return leases.filter(({ id, version }) => db.run(EXTEND, [until, id, version]) === 0);
}

export function writeProgress(db: Database, { id, version }: Lease, progress: JsonText): boolean {
  return db.run(PROGRESS, [progress, id, version]) > 0;
}
