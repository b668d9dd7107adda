import { JOB_STATES, type ScheduleQuery } from "@belfry/store/internal";
import type { Runtime } from "../engine/runtime.ts";
import { type JobStatus, jobStatus } from "../jobs/status.ts";
import { JOB_LIST, SCHEDULE_LIST } from "../options/calls.ts";
import { checkOptions, epochMs } from "../options/check.ts";
import type { JobFilter, JobStats, Page, PageOptions, ScheduleFilter } from "../scheduler/types.ts";
import { scheduleStatus } from "../schedules/rule.ts";
import type { ScheduleStatus } from "../schedules/types.ts";
import { checkId } from "./lookup.ts";

const DEFAULT_LIMIT = 100;

export async function getJob({ backend }: Runtime, id: string): Promise<JobStatus | undefined> {
  checkId(id);
  return (await backend.getJobs([id])).map(jobStatus)[0];
}

export async function getSchedule({ backend }: Runtime, id: string): Promise<ScheduleStatus | undefined> {
  checkId(id);
  return (await backend.getSchedules([id])).map(scheduleStatus)[0];
}

/** `found` has one item more than the limit if there is another page. */
function pageOf<Item>(found: Item[], limit: number, cursorOf: (last: Item) => string): Page<Item> {
  return { items: found.slice(0, limit), nextCursor: found.length > limit ? cursorOf(found[limit - 1] as Item) : null };
}

export async function listJobs({ backend }: Runtime, filter: JobFilter & PageOptions = {}): Promise<Page<JobStatus>> {
  checkOptions("the filter of jobs", filter, JOB_LIST);
  const { state, name, scheduleId, tag, cursor, limit = DEFAULT_LIMIT } = filter;
  const states = state && [...new Set([state].flat())];
  const jobs = await backend.listJobs({ states, name, scheduleId, tag, before: cursor ?? undefined, limit: limit + 1 });
  return pageOf(jobs.map(jobStatus), limit, ({ id }) => id);
}

function positionOf(cursor: string): ScheduleQuery["after"] {
  const colon = cursor.indexOf(":");
  return { nextRunAt: colon === 0 ? null : Number(cursor.slice(0, colon)), id: cursor.slice(colon + 1) };
}

export async function listSchedules(
  { backend }: Runtime,
  filter: ScheduleFilter & PageOptions = {},
): Promise<Page<ScheduleStatus>> {
  checkOptions("the filter of schedules", filter, SCHEDULE_LIST);
  const { state, name, type, tag, nextRunFrom, nextRunTo, cursor, limit = DEFAULT_LIMIT } = filter;
  const schedules = await backend.listSchedules({
    states: state && [...new Set([state].flat())],
    name,
    type,
    tag,
    nextRunFrom: epochMs(nextRunFrom),
    nextRunTo: nextRunTo === undefined ? undefined : Math.floor(Number(nextRunTo)),
    after: cursor ? positionOf(cursor) : undefined,
    limit: limit + 1,
  });
  return pageOf(schedules.map(scheduleStatus), limit, ({ nextRunAt, id }) => `${nextRunAt ?? ""}:${id}`);
}

function emptyStats(): JobStats {
  return { ...Object.fromEntries(JOB_STATES.map((state) => [state, 0])), oldestDueAgeMs: null } as JobStats;
}

export async function stats({ backend, time }: Runtime): Promise<Record<string, JobStats>> {
  await time.refresh();
  const counts = await backend.countJobs();
  const now = time.now();
  const byName = new Map<string, JobStats>();
  for (const { name, state, count, firstRunAt } of counts) {
    const ofName = byName.get(name) ?? emptyStats();
    byName.set(name, ofName);
    ofName[state] = count;
    if (firstRunAt !== null && firstRunAt <= now) ofName.oldestDueAgeMs = now - firstRunAt;
  }
  return Object.fromEntries([...byName.keys()].sort().map((name) => [name, byName.get(name) as JobStats]));
}
