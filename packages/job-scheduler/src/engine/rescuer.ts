import type { JobRow } from "@belfry/store/internal";
import { schedulerError } from "../errors/codes.ts";
import { expired, rescued } from "../jobs/transitions.ts";
import { isFinishedRun } from "../schedules/after-run.ts";
import type { Leases } from "./leases.ts";
import type { Outages } from "./outages.ts";
import type { Runtime } from "./runtime.ts";
import { publish, stepsAfter, write } from "./writes.ts";

const PAGE = 500;

function announce({ announcer }: Runtime, job: JobRow): void {
  if (job.state === "expired") return announcer.job("job:expired", job);
  const error = schedulerError("LEASE_LOST", "its process died or froze while it was running");
  announcer.job(job.state === "failed" ? "job:fail" : "job:retry", job, { error });
}

async function store(runtime: Runtime, jobs: readonly JobRow[]): Promise<number> {
  const plain = jobs.filter((job) => !isFinishedRun(job));
  const refused = new Set(await runtime.backend.settle(plain));
  const stored = plain.filter(({ id }) => !refused.has(id));
  publish(runtime, stored);
  for (const job of stored) announce(runtime, job);
  let count = stored.length;
  for (const job of jobs.filter(isFinishedRun)) {
    const change = { update: [job], steps: await stepsAfter(runtime, [job]) };
    count += Number(await write(runtime, change, { background: true, announce: () => announce(runtime, job) }));
  }
  return count;
}

/** Rescues the jobs whose lease ran out and expires those that waited too long. Tells whether it changed any. */
export async function rescueOverdue(runtime: Runtime, leases: Leases, outages: Outages): Promise<boolean> {
  const { backend, time, random, pacer } = runtime;
  // After a suspend, this process's own leases look as dead as anyone's.
  await leases.renewAll();
  for (let changed = false; ; changed = true) {
    const now = time.now();
    const overdue = await backend.overdueJobs(now, PAGE);
    const own = new Set(leases.held.list().map(({ job }) => `${job.id} ${job.version}`));
    const jobs = overdue.flatMap((job) => {
      if (job.state !== "running") return expired(job, now);
      return outages.mayRescue() && !own.has(`${job.id} ${job.version}`) ? rescued(job, now, random) : [];
    });
    if (jobs.length === 0 || (await store(runtime, jobs)) === 0) return changed;
    await pacer.pace();
  }
}
