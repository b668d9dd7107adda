// Queues and runs jobs as fast as it can, and keeps saying how far it has come.
import { setTimeout as sleep } from "node:timers/promises";
import { createJobScheduler, defineJob } from "@belfry/job-scheduler";
import { settings, store } from "../child.ts";

export interface WorkerSettings {
  readonly name: string;
  readonly backlog: number;
  readonly completedMs: number;
}

export interface Progress {
  readonly completed: number;
  /** The longest time between two starts. */
  readonly longestGapMs: number;
  readonly errors: number;
}

const { name, backlog, completedMs } = settings as typeof settings & WorkerSettings;
const progress = { completed: 0, longestGapMs: 0, errors: 0 };
let lastStart: number | undefined;

function measureGap(): void {
  progress.longestGapMs = Math.max(progress.longestGapMs, Date.now() - (lastStart ?? Infinity));
}

function handler(): string {
  measureGap();
  lastStart = Date.now();
  return "done";
}

const job = defineJob({ name, handler });
const scheduler = createJobScheduler({ store, jobs: [job], concurrency: 50, retention: { completedMs } });
scheduler.on("job:complete", () => progress.completed++);
scheduler.on("scheduler:error", () => progress.errors++);
await scheduler.start();
setInterval(() => {
  measureGap();
  process.send?.(progress);
}, 100);

const batch = Array.from({ length: backlog / 4 }, () => ({ payload: "x".repeat(200) }));
for (let queued = batch.length; ; queued += batch.length) {
  while (queued - progress.completed > backlog) await sleep(2);
  await scheduler.queueMany(job, batch);
}
