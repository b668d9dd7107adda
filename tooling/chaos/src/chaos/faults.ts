import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import type { JobScheduler } from "@belfry/job-scheduler";
import type { Site } from "../site.ts";
import { type Fleet, type Seat, tell } from "./fleet.ts";

export interface Target {
  readonly site: Site;
  readonly fleet: Fleet;
  readonly seat: Seat;
  /** A scheduler that runs no jobs, and has every right. */
  readonly observer: JobScheduler;
  /** How long a lasting fault lasts: longer than a lease. */
  readonly ms: number;
  /** Kills the process in the seat, as a fault of its own. */
  readonly kill: () => Promise<void>;
}

export interface Fault {
  readonly name: string;
  /** It cuts every worker off from the store, and not only the target. */
  readonly strikesAll?: boolean;
  /** It must cost no worker a job, so it excuses no repeat. */
  readonly keepsLeases?: boolean;
  /** Resolves once the fault is over. */
  inflict(target: Target): Promise<unknown>;
}

export const KILL: Fault = { name: "SIGKILL", inflict: ({ seat }) => seat.script.kill() };

const OF_PROCESSES: Fault[] = [
  {
    name: "SIGSTOP",
    async inflict({ seat: { script }, ms }) {
      script.signal("SIGSTOP");
      await sleep(ms);
      script.signal("SIGCONT");
    },
  },
  {
    name: "blocked event loop",
    async inflict({ seat, ms }) {
      tell(seat, { blockMs: ms });
      await sleep(ms);
    },
  },
];

const OF_SQLITE: Fault[] = [
  {
    name: "write lock held",
    strikesAll: true,
    async inflict({ site, ms }) {
      const database = new DatabaseSync(site.address, { timeout: 30_000 });
      database.exec("BEGIN IMMEDIATE");
      await sleep(ms);
      database.close();
    },
  },
];

const OF_POSTGRES: Fault[] = [
  { name: "dropped connections", inflict: async ({ seat }) => seat.proxy?.drop() },
  {
    name: "stalled connections",
    async inflict({ seat: { proxy }, ms }) {
      proxy?.stall();
      await sleep(ms);
      proxy?.restore();
    },
  },
  { name: "database restart", strikesAll: true, inflict: async ({ site }) => site.postgres?.restart("fast") },
  {
    name: "database crash",
    strikesAll: true,
    async inflict({ site: { postgres }, ms }) {
      await postgres?.halt("immediate");
      await sleep(ms);
      await postgres?.resume();
    },
  },
];

/** The faults of processes and of the store that can befall the site, apart from SIGKILL. */
export function faultsOf({ postgres }: Site): Fault[] {
  return [...OF_PROCESSES, ...(postgres ? OF_POSTGRES : OF_SQLITE)];
}
