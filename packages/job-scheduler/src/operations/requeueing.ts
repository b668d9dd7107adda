import { isFinal, type JobRow } from "@belfry/store/internal";
import { write } from "../engine/writes.ts";
import { schedulerError } from "../errors/codes.ts";
import { type JobStatus, jobStatus } from "../jobs/status.ts";
import { requeued } from "../jobs/transitions.ts";
import { duplicateError, uniqueLane } from "../jobs/unique.ts";
import { beginWrite, CONFLICT, type OrConflict, untilStored } from "./contention.ts";
import { checkId, holdersOf, requireJob } from "./lookup.ts";
import type { Parts } from "./parts.ts";

/** A schedule's finished jobs have let go of its bare function, so they take it again. */
async function withFunctions({ runtime }: Parts, jobs: JobRow[]): Promise<JobRow[]> {
  if (runtime.backend.durable) return jobs;
  const schedules = await runtime.backend.getSchedules([...new Set(jobs.flatMap((job) => job.scheduleId ?? []))]);
  return jobs.map((job) => {
    const schedule = schedules.find(({ id, name }) => id === job.scheduleId && name === job.name);
    return schedule ? { ...job, fn: schedule.fn } : job;
  });
}

/** Requeues finished jobs, but for those whose `uniqueKey` is held, and resolves to the rows that it stored. */
export async function requeueJobs(
  parts: Parts,
  jobs: readonly JobRow[],
  onTaken?: (holder: JobRow) => never,
): Promise<OrConflict<JobRow[]>> {
  const { runtime, orphans } = parts;
  const holders = new Map((await holdersOf(runtime, jobs)).map((holder) => [uniqueLane(holder), holder]));
  const now = runtime.time.now();
  const free: JobRow[] = [];
  for (const job of jobs) {
    const holder = job.uniqueKey === null ? undefined : holders.get(uniqueLane(job));
    // A job that holds its own key was requeued by someone else since it was read.
    if (holder?.id === job.id) return CONFLICT;
    if (holder) onTaken?.(holder);
    else free.push(requeued(job, now));
    if (!holder && job.uniqueKey !== null) holders.set(uniqueLane(job), job);
  }
  const update = await withFunctions(parts, free);
  if (update.length > 0 && !(await write(runtime, { update }))) return CONFLICT;
  for (const job of update) orphans.note(job);
  return update;
}

export async function requeue(parts: Parts, id: string): Promise<JobStatus> {
  checkId(id);
  await beginWrite(parts.runtime);
  const [stored] = await untilStored(async () => {
    const job = await requireJob(parts.runtime, id);
    if (!isFinal(job.state)) {
      throw schedulerError("INVALID_OPTIONS", `${id} is ${job.state}, and only a finished job can be requeued`);
    }
    return requeueJobs(parts, [job], (holder) => {
      throw duplicateError(holder);
    });
  });
  return jobStatus(stored as JobRow);
}
