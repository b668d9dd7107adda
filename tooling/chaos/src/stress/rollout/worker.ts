// A worker of one release. The result of each job says when it ran.
import { setTimeout as sleep } from "node:timers/promises";
import { createJobScheduler, type JobContext } from "@belfry/job-scheduler";
import { settings, store, told } from "../child.ts";
import { jobOf, type Release } from "./releases.ts";

export interface Run {
  readonly tenant: unknown;
  readonly from: number;
  readonly until: number;
}

async function handler({ payload }: JobContext): Promise<Run> {
  const from = Date.now();
  process.send?.("ran");
  // With no limit, runs must be seen to overlap even if a busy machine resumes their jobs slowly.
  await sleep(release === "no limit" ? 250 : 25);
  return { tenant: payload, from, until: Date.now() };
}

const { release } = settings as typeof settings & { readonly release: Release };
const stopping = told("stop");
const scheduler = createJobScheduler({ store, jobs: [jobOf(release, handler)], pollMs: 100 });
await scheduler.start();
process.send?.("started");
await stopping;
await scheduler.stop();
await store.close();
process.exit(0);
