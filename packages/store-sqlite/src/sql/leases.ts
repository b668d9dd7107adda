import type { JsonText, Lease } from "@belfry/store/internal";
import type { Database } from "./database.ts";
import type { Refusals } from "./refusals.ts";
import { RUNNING } from "./terms.ts";

const HELD = `id = ? AND version = ? AND ${RUNNING}`;
const IS_HELD = `SELECT 1 FROM belfry_jobs WHERE ${HELD}`;
const EXTEND = `UPDATE belfry_jobs SET lease_until = ? WHERE ${HELD}`;
const ALL = `SELECT id, version FROM belfry_jobs INDEXED BY belfry_jobs_running WHERE ${RUNNING}`;
const PROGRESS = `UPDATE belfry_jobs SET progress = ? WHERE ${HELD}`;

export function lostLeases<L extends Lease>(db: Database, leases: readonly L[]): L[] {
  return leases.filter(({ id, version }) => db.all(IS_HELD, [id, version]).length === 0);
}

/** Returns the leases that are lost. One that the database refuses to change is still held, and is reported. */
export function renewLeases<L extends Lease>(
  db: Database,
  leases: readonly L[],
  until: number,
  refusals: Refusals,
): L[] {
  const renew = (some: readonly L[]): L[] =>
    db.transaction("write", () => some.filter(({ id, version }) => db.run(EXTEND, [until, id, version]) === 0));
  try {
    return renew(leases);
  } catch (error) {
    refusals.require(error);
  }
  const { rows, cause } = refusals.isolate(leases, renew);
  refusals.report("renew the lease of the job", { rows: rows.map(({ id }) => id), cause });
  return lostLeases(db, leases);
}

/** Makes every running job overdue, for a host that knows their worker to be gone. */
export function lapseLeases(db: Database, now: number, refusals: Refusals): void {
  const leases = db.all<[string, number]>(ALL, []).map(([id, version]) => ({ id, version }));
  renewLeases(db, leases, now, refusals);
}

export function writeProgress(db: Database, { id, version }: Lease, progress: JsonText): boolean {
  return db.run(PROGRESS, [progress, id, version]) > 0;
}
