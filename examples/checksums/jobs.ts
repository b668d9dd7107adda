import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { defineJob, type JobScheduler, type JobStatus } from "@belfry/job-scheduler";
import { z } from "zod";

const sha256 = (data: string | Buffer): string => createHash("sha256").update(data).digest("hex");

async function jobsOf(scheduler: JobScheduler, batch: string): Promise<JobStatus[]> {
  return (await scheduler.jobs({ tag: batch, limit: 100_000 })).items;
}

export const checksum = defineJob({
  name: "checksum",
  payload: z.object({ path: z.string() }),
  // Without a limit, the checksums would be done before the first report.
  rateLimit: { limit: 15, perMs: 100 },
  retry: { maxAttempts: 2 },
  handler: async ({ payload, signal }) => sha256(await readFile(payload.path, { signal })),
});

/** Combines a batch's checksums. It is queued with them, so it fails until they are in, and is retried. */
export const manifest = defineJob({
  name: "manifest",
  payload: z.object({ batch: z.string() }),
  retry: { maxAttempts: 100, delaysMs: [1500, 3000] },
  handler: async ({ payload, scheduler }) => {
    const jobs = await jobsOf(scheduler, payload.batch);
    const missing = jobs.filter(({ finishedAt }) => finishedAt === undefined).length;
    if (missing > 0) throw new Error(`${missing} checksums are still missing`);
    const lines = jobs.map(({ uniqueKey, result }) => `${String(result)} ${uniqueKey}`);
    return `${jobs.length} files, sha256 ${sha256(lines.sort().join("\n")).slice(0, 16)}`;
  },
});

export const report = defineJob({
  name: "report",
  priority: "high",
  handler: async ({ scheduler }) => {
    const { pending = 0, running = 0, completed = 0 } = { ...(await scheduler.stats()).checksum };
    return `${pending + running} checksums to go, ${completed} in the store`;
  },
});
