import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { waitFor } from "@belfry/testing/processes";
import { type Findings, megabytes, type Scenario, type Stage, unmet } from "../scenario.ts";
import { rowsOverdue, type Sample, spaceGrowth } from "./levels.ts";
import type { Progress, WorkerSettings } from "./worker.ts";

const WORKER = new URL("worker.ts", import.meta.url);
const NAMES = ["first", "second"];
const BACKLOG = 2000;

/** A shared store keeps each job for 5 s all the same. This only makes retention run every second. */
const COMPLETED_MS = 500;

/** Those 5 s, the second between two runs of retention, and time to spare. */
const KEPT_MS = 5000 + 1000 + 3500;
const MAX_GROWTH = 1.3;

/** The default lease: a worker that is held up for longer loses its jobs. */
const STALL_MS = 15_000;

const TABLE_BYTES = `SELECT sum(pg_total_relation_size(oid))::float8 AS bytes FROM pg_class
  WHERE relnamespace = 'belfry'::regnamespace AND relkind = 'r'`;

async function bytesOf({ postgres, address }: Stage): Promise<number> {
  if (postgres) return (await postgres.query<{ bytes: number }>(TABLE_BYTES))[0]!.bytes;
  return statSync(address).size + statSync(`${address}-wal`).size;
}

async function play(stage: Stage, seconds: number): Promise<Findings> {
  // At the default of a minute, space would take many minutes to level off.
  await stage.postgres?.query("ALTER SYSTEM SET autovacuum_naptime = 1");
  await stage.postgres?.query("SELECT pg_reload_conf()");
  const workers = NAMES.map((name) =>
    stage.spawn<Progress>(WORKER, { name, backlog: BACKLOG, completedMs: COMPLETED_MS } satisfies WorkerSettings),
  );
  for (const worker of workers) await worker.message(({ completed }) => completed > 0);
  const latest = (measure: keyof Progress): number[] => workers.map(({ messages }) => messages.at(-1)![measure]);
  const completedSoFar = (): number => latest("completed").reduce((a, b) => a + b);

  const samples: Sample[] = [];
  const began = Date.now();
  const hasRun = (ms: number): boolean => Date.now() - began >= ms;
  // The space is set by the fastest stretch, which may come late. Steady growth never levels off, however long it gets.
  while (!hasRun(seconds * 1000) || (spaceGrowth(samples) > MAX_GROWTH && !hasRun(seconds * 1750))) {
    await sleep(500);
    const at = Date.now();
    const counts = Object.values(await stage.observer.stats());
    const rows = counts.reduce((sum, { pending, running, completed }) => sum + pending + running + completed, 0);
    const bytes = await bytesOf(stage);
    samples.push({ at, rows, bytes, completed: completedSoFar() });
  }

  const sampledMs = Date.now() - began;
  const areRemoved = async (): Promise<boolean> => {
    const completed = completedSoFar();
    const kept = Object.values(await stage.observer.stats()).reduce((sum, counts) => sum + counts.completed, 0);
    return completed - kept >= samples.at(-1)!.completed;
  };
  await waitFor(areRemoved, { what: "retention to remove those jobs under load", timeoutMs: 120_000, everyMs: 500 });

  const quarters = [1, 2, 3, 4].map((quarter) => samples[Math.ceil((samples.length * quarter) / 4) - 1]!);
  const overdue = rowsOverdue(samples, NAMES.length * BACKLOG, KEPT_MS);
  const longestGapMs = Math.max(...latest("longestGapMs"));
  return {
    measured: {
      seconds: Math.round(sampledMs / 1000),
      "jobs completed, by quarter": quarters.map(({ completed }) => completed).join(", "),
      "rows, by quarter": quarters.map(({ rows }) => rows).join(", "),
      "MB, by quarter": quarters.map(({ bytes }) => megabytes(bytes)).join(", "),
      "most rows past retention": overdue,
      "longest ms between two starts": longestGapMs,
    },
    failures: unmet({
      "no worker fails": workers.every(({ alive }) => alive) && latest("errors").every((errors) => errors === 0),
    }),
    tooSlow: unmet({
      "retention keeps up": overdue === 0,
      "space levels off": spaceGrowth(samples) <= MAX_GROWTH,
      "claims do not stall": longestGapMs < STALL_MS,
    }),
  };
}

export const retention: Scenario = { stores: ["sqlite", "postgres"], fullSize: 120, unit: "seconds", play };
