import {
  isFinal,
  JOB_STATES,
  type JobQuery,
  type JobRow,
  type JobState,
  type Transaction,
} from "@belfry/store/internal";
import type { Runtime } from "../engine/runtime.ts";
import { schedulerError } from "../errors/codes.ts";
import { cancelled } from "../jobs/transitions.ts";
import { JOB_FILTER } from "../options/calls.ts";
import { checkOptions } from "../options/check.ts";
import type { JobFilter } from "../scheduler/types.ts";
import { beginWrite, CONFLICT, type OrConflict, untilStored } from "./contention.ts";
import { changeJobs, type JobChange, withholding } from "./job-changes.ts";
import type { Parts } from "./parts.ts";
import { requeueJobs } from "./requeueing.ts";

const PAGE = 500;

/** A filter that a mistake has emptied would select every job. */
function checkBulkFilter(method: string, filter: JobFilter): void {
  checkOptions(`the filter of ${method}`, filter, JOB_FILTER);
  const entries = Object.entries(filter);
  const unset = entries.find(([, value]) => value === undefined);
  if (entries.length > 0 && !unset) return;
  const fault = unset ? `${unset[0]} is undefined in the filter of ${method}` : `the filter of ${method} is empty`;
  throw schedulerError("INVALID_OPTIONS", `${fault}; select by state, name, scheduleId or tag`);
}

function statesIn({ state = JOB_STATES }: JobFilter): JobState[] {
  return [state].flat();
}

/** Changes the matching jobs a page at a time, newest first, so that one which is queued meanwhile is left alone. */
async function sweep(
  { backend, pacer }: Runtime,
  query: Omit<JobQuery, "limit">,
  change: (jobs: JobRow[]) => Promise<OrConflict<number>>,
  tx?: Transaction,
): Promise<number> {
  let total = 0;
  let limit = PAGE;
  let before: string | undefined;
  let more = query.states?.length !== 0;
  while (more) {
    total += await untilStored(async () => {
      const jobs = await backend.listJobs({ ...query, before, limit }, tx);
      const changed = await change(jobs);
      if (changed !== CONFLICT) [more, before] = [jobs.length === limit, jobs.at(-1)?.id];
      // Where workers are claiming the same jobs, only a small page gets through.
      limit = changed === CONFLICT ? Math.ceil(limit / 4) : Math.min(limit * 2, PAGE);
      return changed;
    });
    await pacer.pace();
  }
  return total;
}

export function cancelJobs(parts: Parts, filter: JobFilter, tx?: Transaction): Promise<number> {
  const { name, scheduleId, tag } = filter;
  const wanted = statesIn(filter).filter((state) => !isFinal(state));
  const change: JobChange = {
    next: (job, now) => (wanted.includes(job.state) ? cancelled(job, now) : undefined),
    event: "job:cancelled",
    tx,
  };
  const matches = (job: JobRow): boolean =>
    (name ?? job.name) === job.name &&
    (scheduleId ?? job.scheduleId) === job.scheduleId &&
    (tag === undefined || job.tags.includes(tag));
  // Some of the jobs that are stored as running may be waiting here.
  const states = wanted.includes("pending") ? [...new Set([...wanted, "running" as const])] : wanted;
  return withholding(parts, matches, tx, async () => {
    await beginWrite(parts.runtime, tx);
    return sweep(parts.runtime, { states, name, scheduleId, tag }, (jobs) => changeJobs(parts, jobs, change), tx);
  });
}

export async function cancelMany(parts: Parts, filter: JobFilter): Promise<number> {
  checkBulkFilter("cancelMany", filter);
  return cancelJobs(parts, filter);
}

export async function requeueMany(parts: Parts, filter: JobFilter): Promise<number> {
  checkBulkFilter("requeueMany", filter);
  const { name, scheduleId, tag } = filter;
  await beginWrite(parts.runtime);
  return sweep(parts.runtime, { states: statesIn(filter).filter(isFinal), name, scheduleId, tag }, async (jobs) => {
    const stored = await requeueJobs(parts, jobs);
    return stored === CONFLICT ? stored : stored.length;
  });
}
