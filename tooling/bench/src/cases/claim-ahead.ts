import { setTimeout as sleep } from "node:timers/promises";
import type { JobScheduler } from "@belfry/job-scheduler";
import type { Case, Place, Sample } from "../harness/case.ts";
import { Tally } from "../harness/measure.ts";
import { memory, openScheduler, postgres, sqlite, type StoreKind } from "../queues/belfry.ts";
import { batches } from "../queues/queue.ts";
import { CONCURRENCY } from "../settings.ts";
import { perStore } from "./per-store.ts";

const CRITICAL = -1;

async function fill(scheduler: JobScheduler, name: string, count: number): Promise<void> {
  for (const batch of batches(count))
    await scheduler.queueMany(
      name,
      batch.map((n) => ({ payload: { n } })),
    );
}

/** The first worker has a head start, in which it could take the whole backlog. */
async function sharing(kind: StoreKind, place: Place): Promise<Sample> {
  const count = 2 * CONCURRENCY * 3;
  const tally = new Tally(count);
  const ran = [0, 0];
  const workers: JobScheduler[] = [];
  for (const worker of ran.keys()) {
    const handler = async (n: number): Promise<void> => {
      await sleep(1000);
      ran[worker]!++;
      tally.record(n);
    };
    workers.push(await openScheduler(await kind.open(place), ["work"], handler));
  }
  await fill(workers[0]!, "work", count);
  for (const worker of workers) await worker.start().then(() => sleep(100));
  await tally.done;
  tally.check();
  return { figures: { percent: (Math.min(...ran) / count) * 100 } };
}

/** The longest that a critical job from another scheduler waits, once it is stored and a slot has come free. */
async function criticalWait(kind: StoreKind, place: Place, handlerMs: number, tries: number): Promise<number> {
  const name = `work-${handlerMs}`;
  let freedAt: number | undefined;
  let onCritical: (waitedMs: number) => void;
  const worker = await openScheduler(await kind.open(place), [name], async (n) => {
    if (n === CRITICAL) return onCritical(freedAt === undefined ? 0 : performance.now() - freedAt);
    await sleep(handlerMs);
    freedAt ??= performance.now();
  });
  const producer = await openScheduler(await kind.open(place), [name], () => {});
  const tenSecondsOfWork = (CONCURRENCY * 10_000) / handlerMs;
  await fill(producer, name, tenSecondsOfWork);
  await worker.start();
  const waits: number[] = [];
  while (waits.length < tries) {
    await sleep(150);
    const started = new Promise<number>((resolve) => (onCritical = resolve));
    await producer.queue(name, { payload: { n: CRITICAL }, priority: "critical" });
    freedAt = undefined;
    waits.push(await started);
  }
  await worker.stop({ graceMs: 0 });
  return Math.max(...waits);
}

/** Quick handlers make a worker claim ahead; slow ones make each missed slot costly. */
async function critical(kind: StoreKind, place: Place): Promise<Sample> {
  const quick = await criticalWait(kind, place, 10, 8);
  const slow = await criticalWait(kind, place, 1000, 2);
  return { figures: { quick, slow, worst: Math.max(quick, slow) } };
}

export const CLAIM_AHEAD_CASES: Case[] = [
  perStore(
    "sharing",
    [sqlite, postgres],
    { work: "the smaller share of two workers, 1 s handlers", figure: "percent", unit: "%", goal: { atLeast: 45 } },
    sharing,
  ),
  perStore(
    "critical",
    [memory(), sqlite, postgres],
    { work: "longest wait of a `critical` job behind a backlog", figure: "worst", unit: "ms", goal: { atMost: 100 } },
    critical,
  ),
];
