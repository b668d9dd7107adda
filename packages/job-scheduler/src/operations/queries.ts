import { JOB_STATES, type ScheduleQuery, type StoreBackend } from "@belfry/store/internal";
import type { JobFilter, JobStats, Page, PageOptions, ScheduleFilter } from "../base/call-types.ts";
import type { JobStatus } from "../base/job-types.ts";
import type { ScheduleStatus } from "../base/schedule-types.ts";
import type { Time } from "../base/time.ts";
import { JOB_LIST, SCHEDULE_LIST } from "../options/calls.ts";
import { checkOptions, epochMs } from "../options/check.ts";
import { jobStatus } from "../policy/jobs/status.ts";
import { scheduleStatus } from "../policy/schedules/rule.ts";
import { checkId } from "./lookup.ts";

export const DEFAULT_LIMIT = 100;

export async function getJob(backend: StoreBackend, id: string): Promise<JobStatus | undefined> {
  checkId(id);
  return (await backend.getJobs([id])).map(jobStatus)[0];
}

export async function getSchedule(backend: StoreBackend, id: string): Promise<ScheduleStatus | undefined> {
  checkId(id);
  return (await backend.getSchedules([id])).map(scheduleStatus)[0];
}

/** `found` has one item more than the limit if there is another page. */
export function pageOf<Item>(found: Item[], limit: number, cursorOf: (last: Item) => string): Page<Item> {
  return { items: found.slice(0, limit), nextCursor: found.length > limit ? cursorOf(found[limit - 1] as Item) : null };
}

export async function listJobs(backend: StoreBackend, filter: JobFilter & PageOptions = {}): Promise<Page<JobStatus>> {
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
  backend: StoreBackend,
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

export async function stats(backend: StoreBackend, time: Time): Promise<Record<string, JobStats>> {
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
