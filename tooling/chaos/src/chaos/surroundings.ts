// Faults in which Postgres stays up and refuses only some of the work. Each lasts until the rest has been seen to go on.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { defineJob } from "@belfry/job-scheduler";
import type { PostgresServer } from "@belfry/testing/postgres";
import { waitFor } from "@belfry/testing/processes";
import pg from "pg";
import type { Fault, Target } from "./faults.ts";

const ROLE = "worker";
const WORK = defineJob({ name: "work" });
const ROWS_TO_HOLD = 3;

/** The end of a schedule's job is stored with its schedule, so these faults touch it. */
const RUNNING = "SELECT id, version FROM belfry.jobs WHERE state = 'running' AND schedule_id IS NULL";

/** Makes a role with only the rights that workers need, since a superuser's cannot be revoked. Resolves to its URL. */
export async function addWorkerRole(postgres: PostgresServer): Promise<string> {
  const url = Object.assign(new URL(postgres.url), { username: ROLE, password: randomUUID() });
  await postgres.query(`
    CREATE ROLE ${ROLE} LOGIN PASSWORD '${url.password}';
    GRANT USAGE ON SCHEMA belfry TO ${ROLE};
    GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA belfry TO ${ROLE};
    GRANT EXECUTE ON ALL FUNCTIONS IN SCHEMA belfry TO ${ROLE}`);
  return url.href;
}

async function setReadOnly(postgres: PostgresServer, value: "on" | "off"): Promise<void> {
  await postgres.query(`ALTER SYSTEM SET default_transaction_read_only = ${value}`);
  await postgres.query("SELECT pg_reload_conf()");
}

/** Every write fails, and reads must go on. */
async function readOnlySpell({ site, fleet, ms }: Target): Promise<void> {
  const postgres = site.postgres!;
  await setReadOnly(postgres, "on");
  await Promise.all([sleep(ms), fleet.hearAgain("failing")]);
  await fleet.hearAgain("reading", "read");
  await setReadOnly(postgres, "off");
}

/**
 * Schedules cannot fire and retention fails. Queued jobs must go on, and so must the rescue of a killed worker's. Its
 * successor starts with retention, so that failure is sure to be met.
 */
async function revokedRights({ site, fleet, ms, kill }: Target): Promise<void> {
  const postgres = site.postgres!;
  const rights = ["UPDATE ON belfry.schedules", "DELETE ON belfry.jobs"];
  await postgres.query(rights.map((right) => `REVOKE ${right} FROM ${ROLE}`).join(";"));
  await kill();
  const running = async (): Promise<string[]> => (await postgres.query(RUNNING)).map((row) => JSON.stringify(row));
  const leases = new Set(await running());
  await Promise.all([sleep(ms), fleet.hearAgain("failing")]);
  const areRescued = async (): Promise<boolean> => !(await running()).some((lease) => leases.has(lease));
  await waitFor(areRescued, { what: "a rescue while rights are revoked", everyMs: 200 });
  await fleet.atWork();
  await postgres.query(rights.map((right) => `GRANT ${right} TO ${ROLE}`).join(";"));
}

/** A transaction holds running jobs, a job that falls due and a unique key. Other jobs and keys must go on. */
async function longTransaction({ site, fleet, observer, ms }: Target): Promise<void> {
  const tx = new pg.Client(site.address);
  await tx.connect();
  try {
    await tx.query("BEGIN");
    const uniqueKey = randomUUID();
    await observer.queue(WORK, { uniqueKey, tx });
    await observer.cancel((await observer.queue(WORK, { delayMs: ms / 4 })).id, { tx });
    const held = new Set<string>();
    const holdMore = async (): Promise<boolean> => {
      const { rows } = await tx.query<{ id: string }>(`${RUNNING} LIMIT ${ROWS_TO_HOLD} FOR UPDATE SKIP LOCKED`);
      for (const { id } of rows) if (await observer.cancel(id, { tx })) held.add(id);
      return held.size >= ROWS_TO_HOLD;
    };
    await waitFor(holdMore, { what: "running jobs to hold" });
    await Promise.all([sleep(ms), fleet.hearAgain("past the held key", { heldKey: uniqueKey })]);
    await fleet.atWork();
    await tx.query("ROLLBACK");
  } finally {
    await tx.end();
  }
}

const EVERY_WORKER = { strikesAll: true, keepsLeases: true };

export const SURROUNDINGS: Fault[] = [
  { name: "read-only spell", ...EVERY_WORKER, inflict: readOnlySpell },
  { name: "revoked rights", ...EVERY_WORKER, inflict: revokedRights },
  { name: "long transaction", ...EVERY_WORKER, inflict: longTransaction },
];
