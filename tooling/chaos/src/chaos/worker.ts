// One process of the fleet: it queues jobs and runs them, and writes down both.
import { setTimeout as sleep } from "node:timers/promises";
import { isBelfryError } from "@belfry/errors";
import { createJobScheduler, defineJob, type JobContext } from "@belfry/job-scheduler";
import { openStore } from "../open-store.ts";
import { ledgerWriter } from "./ledger.ts";

export interface WorkerSettings {
  readonly name: string;
  readonly address: string;
  readonly folder: string;
  readonly leaseMs: number;
  /** Scales the random waits between rescues, which add up to 84 s at most. */
  readonly patience: number;
}

export type Order = "stop queueing" | "exit" | { readonly blockMs: number };

const QUEUE_EVERY_MS = 20;
const MOST_IN_FLIGHT = 20;
const PULSE_MS = 100;

const { name, address, folder, leaseMs, patience } = JSON.parse(process.argv[2] as string) as WorkerSettings;
const note = ledgerWriter(folder, name);
let runs = 0;
let blockMs = 0;
let inFlight = 0;

async function work({ id }: JobContext): Promise<string> {
  const run = `${name}.${++runs}`;
  note("started", id, run);
  if (blockMs > 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, blockMs);
  blockMs = 0;
  await sleep(Math.random() * (Math.random() < 0.05 ? 600 : 80));
  return run;
}

function poison({ id }: JobContext): void {
  note("started", id, `${name}.${++runs}`);
  process.kill(process.pid, "SIGKILL");
}

const store = await openStore(address);
const scheduler = createJobScheduler({
  store,
  jobs: [
    defineJob({ name: "work", handler: work }),
    defineJob({ name: "limited", concurrency: { limit: 8 }, handler: work }),
    defineJob({ name: "poison", handler: poison }),
  ],
  concurrency: 20,
  leaseMs,
  random: () => Math.random() * patience,
  logger: { warn() {}, error() {} },
});
scheduler.on("job:complete", ({ id, job }) => {
  note("stored", id, String(job.result));
  process.send?.("working");
});

async function queueOne(): Promise<void> {
  inFlight++;
  try {
    note("acknowledged", (await scheduler.queue(Math.random() < 0.1 ? "limited" : "work")).id);
  } catch (error) {
    if (!isBelfryError(error, "STORE.UNAVAILABLE")) throw error;
  }
  inFlight--;
}

// A busy machine can freeze a process as well as SIGSTOP can.
let pulseAt = Date.now();
const pulse = setInterval(() => {
  if (Date.now() - pulseAt > leaseMs / 3) note("starved", "-", String(Date.now() - pulseAt));
  pulseAt = Date.now();
}, PULSE_MS);

await scheduler.start();
const queueing = setInterval(() => void (inFlight < MOST_IN_FLIGHT && queueOne()), QUEUE_EVERY_MS);

async function exit(): Promise<void> {
  clearInterval(pulse);
  await scheduler.stop();
  await store.close();
  process.disconnect();
}

async function stopQueueing(): Promise<void> {
  clearInterval(queueing);
  while (inFlight > 0) await sleep(QUEUE_EVERY_MS);
  process.send?.("quiet");
}

// A supervisor that was interrupted must leave no worker behind.
process.on("disconnect", () => void (scheduler.health().started && process.exit(1)));
process.on("message", (order: Order) => {
  if (order === "stop queueing") void stopQueueing();
  else if (order === "exit") void exit();
  else blockMs = order.blockMs;
});
