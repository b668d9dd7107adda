import type { JsonText, Lease } from "@belfry/store/internal";
import type { Database } from "./database.ts";
import { RUNNING } from "./terms.ts";

const HELD = `id = ? AND version = ? AND ${RUNNING}`;
const IS_HELD = `SELECT 1 FROM belfry_jobs WHERE ${HELD}`;
const EXTEND = `UPDATE belfry_jobs SET lease_until = ? WHERE ${HELD}`;
const LAPSE = `UPDATE belfry_jobs INDEXED BY belfry_jobs_running SET lease_until = ? WHERE ${RUNNING}`;
const PROGRESS = `UPDATE belfry_jobs SET progress = ? WHERE ${HELD}`;

export function lostLeases<L extends Lease>(db: Database, leases: readonly L[]): L[] {
  return leases.filter(({ id, version }) => db.all(IS_HELD, [id, version]).length === 0);
}

/** Returns the leases that are lost. */
export function extendLeases<L extends Lease>(db: Database, leases: readonly L[], until: number): L[] {
  return leases.filter(({ id, version }) => db.run(EXTEND, [until, id, version]) === 0);
}

/** Makes every running job overdue, for a host that knows their worker to be gone. */
export function lapseLeases(db: Database, now: number): void {
  db.run(LAPSE, [now]);
}

export function writeProgress(db: Database, { id, version }: Lease, progress: JsonText): boolean {
  return db.run(PROGRESS, [progress, id, version]) > 0;
}
