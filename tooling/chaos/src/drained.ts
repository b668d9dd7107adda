import type { JobScheduler } from "@belfry/job-scheduler";
import { waitFor } from "@belfry/testing/processes";

/** Resolves once no job is pending or running. */
export async function drained(observer: JobScheduler, timeoutMs: number): Promise<void> {
  const isEmpty = async (): Promise<boolean> =>
    (await observer.jobs({ state: ["pending", "running"], limit: 1 })).items.length === 0;
  await waitFor(isEmpty, { what: "every job to finish", timeoutMs, everyMs: 100 });
}
