import { defineJob, type JobScheduler } from "@belfry/job-scheduler";
import { waitFor } from "@belfry/testing/processes";
import { type Findings, megabytes, PATIENTLY, type Scenario, type Stage, unmet } from "../scenario.ts";
import { PAYLOAD_BYTES, RESULT_BYTES, textOf } from "./texts.ts";
import type { Drained } from "./worker.ts";

const WORKER = new URL("worker.ts", import.meta.url);
const HEAP_LIMIT = "--max-old-space-size=256";
const RENDER = defineJob({ name: "render" });
const PAGE = 20;

/** Enough for a worker to claim as far ahead as it ever does. */
const QUICK_JOBS = 3000;

/** The small jobs that come first. They only matter to the first claims after them, so fewer large jobs need follow. */
const LEADS = {
  alone: { job: RENDER, length: 0, share: 1 },
  "behind quick jobs of their name": { job: RENDER, length: QUICK_JOBS, share: 1 / 4 },
  "behind quick jobs of another name": { job: defineJob({ name: "ping" }), length: QUICK_JOBS, share: 1 / 4 },
};

async function queueLarge(observer: JobScheduler, size: number): Promise<string[]> {
  const ids: string[] = [];
  while (ids.length < size) {
    const length = Math.min(PAGE, size - ids.length);
    const entries = Array.from({ length }, (_, at) => ({ payload: textOf(PAYLOAD_BYTES, String(ids.length + at)) }));
    ids.push(...(await observer.queueMany(RENDER, entries)).map(({ id }) => id));
  }
  return ids;
}

async function countWhole(observer: JobScheduler, ids: readonly string[]): Promise<number> {
  let whole = 0;
  for (const id of ids) if ((await observer.job(id))?.result === textOf(RESULT_BYTES, id)) whole++;
  return whole;
}

/** A shared store keeps each finished job for 5 s, so one `runDue` may be too early. */
async function removeAll(observer: JobScheduler): Promise<void> {
  const isEmpty = async (): Promise<boolean> => {
    await observer.runDue();
    return Object.keys(await observer.stats()).length === 0;
  };
  await waitFor(isEmpty, { what: "retention to remove the jobs", timeoutMs: 120_000, everyMs: 250 });
}

async function play({ observer, spawn }: Stage, most: number): Promise<Findings> {
  const findings: Findings = { measured: {}, failures: [] };
  for (const [lead, { job, length, share }] of Object.entries(LEADS)) {
    const size = Math.ceil(most * share);
    await observer.queueMany(job, Array<object>(length).fill({}));
    const ids = await queueLarge(observer, size);
    const began = Date.now();
    const worker = spawn<Drained>(WORKER, { total: length + size }, [HEAP_LIMIT]);
    const { runs, errors, mostHeapBytes, mostMemoryBytes } = await worker.message(undefined, PATIENTLY);
    const drainMs = Date.now() - began;
    await worker.kill();
    const whole = await countWhole(observer, ids);

    // Retention frees the disk for the next round.
    await removeAll(observer);
    findings.measured[`${size} ${lead}`] =
      `drained in ${drainMs} ms, with at most ${megabytes(mostHeapBytes)} MB of heap and ${megabytes(mostMemoryBytes)} MB of memory`;
    const failures = unmet({
      "every result is stored whole": whole === size,
      "every job runs once": runs === length + size,
      "no call fails": errors === 0,
    });
    findings.failures.push(...failures.map((failure) => `${lead}, ${failure}`));
  }
  return findings;
}

export const largeJobs: Scenario = { stores: ["sqlite", "postgres"], fullSize: 3000, unit: "large jobs", play };
