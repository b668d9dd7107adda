// A worker with the default options, which reports once it has completed a number of jobs.
import { getHeapStatistics } from "node:v8";
import { createJobScheduler, defineJob, type JobContext } from "@belfry/job-scheduler";
import { settings, store } from "../child.ts";
import { RESULT_BYTES, textOf } from "./texts.ts";

export interface Drained {
  readonly runs: number;
  readonly errors: number;
  /** Garbage counts too. */
  readonly mostHeapBytes: number;
  readonly mostMemoryBytes: number;
}

const { total } = settings as typeof settings & { readonly total: number };
const seen = { runs: 0, errors: 0, mostHeapBytes: 0 };
let completed = 0;

function handler({ id, payload }: JobContext): string | undefined {
  seen.runs++;
  if (payload === undefined) return undefined;
  seen.mostHeapBytes = Math.max(seen.mostHeapBytes, getHeapStatistics().used_heap_size);
  return textOf(RESULT_BYTES, id);
}

const scheduler = createJobScheduler({ store, jobs: ["render", "ping"].map((name) => defineJob({ name, handler })) });
scheduler.on("scheduler:error", () => seen.errors++);
scheduler.on("job:complete", () => {
  if (++completed < total) return;
  process.send?.({ ...seen, mostMemoryBytes: process.resourceUsage().maxRSS * 1024 } satisfies Drained);
});
await scheduler.start();
