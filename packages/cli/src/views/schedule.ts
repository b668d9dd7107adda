import type { JobStatus, ScheduleStatus } from "@belfry/job-scheduler";
import { counted, type Line, type Span, toned } from "../terminal/line.ts";
import { fields, table } from "../terminal/table.ts";
import { age, dateTime, relative } from "../time/format.ts";
import type { Run } from "../time/runs.ts";
import { detailOf, jsonExcerpt, type Viewpoint } from "./job.ts";
import { briefRule, describeRule } from "./rule.ts";
import { runsTable } from "./runs.ts";
import { inState } from "./states.ts";

/** Longer than a worker takes to notice a schedule that another process made. */
const OVERDUE_MS = 5000;

/** A schedule with its future and its past. */
export interface ScheduleHistory {
  readonly schedule: ScheduleStatus;
  readonly nextRuns: readonly Run[];
  /** Latest occurrence first. */
  readonly recent: readonly JobStatus[];
}

function isOverdue({ nextRunAt }: ScheduleStatus, now: number): boolean {
  return nextRunAt !== null && now - nextRunAt > OVERDUE_MS;
}

function nextCell(schedule: ScheduleStatus, now: number): Span {
  const { nextRunAt, state } = schedule;
  if (nextRunAt === null) return inState(state);
  return isOverdue(schedule, now)
    ? toned("bad", `${age(now - nextRunAt, 1)} late`)
    : relative(Math.max(nextRunAt, now + 1), now);
}

function lastCell({ lastRun }: ScheduleStatus, now: number): Span {
  if (!lastRun) return toned("faint", "never");
  const outcome = lastRun.state === "completed" ? "ok" : lastRun.state;
  return inState(lastRun.state, `${outcome} ${relative(lastRun.startedAt, now, 1)}`);
}

export function schedulesTable(schedules: readonly ScheduleStatus[], { now, width }: Viewpoint): Line[] {
  return table<ScheduleStatus>(
    [
      { title: "ID", cell: ({ id }) => id },
      { title: "JOB", cell: ({ name }) => name, minWidth: 8 },
      { title: "WHEN", cell: ({ when }) => briefRule(when) + ("cron" in when ? ` ${when.tz}` : ""), minWidth: 16 },
      { title: "NEXT RUN", cell: (schedule) => nextCell(schedule, now) },
      { title: "LAST RUN", cell: (schedule) => lastCell(schedule, now) },
    ],
    schedules,
    width,
  );
}

export function schedulePage({ schedule, nextRuns, recent }: ScheduleHistory, viewpoint: Viewpoint): Line[] {
  const { when, state, pauseReason, consecutiveFailures } = schedule;
  const { id, payload, ...options } = schedule.options;
  return [
    [toned("strong", `Schedule ${id}`)],
    ...fields({
      Job: schedule.name,
      When: describeRule(when),
      Cron: "cron" in when ? when.cron : undefined,
      Zone: "tz" in when ? when.tz : undefined,
      State: inState(state, pauseReason ? `paused (${pauseReason})` : state),
      Owner: schedule.owner,
      Runs: String(schedule.runs),
      Failing: consecutiveFailures > 0 ? toned("bad", `${counted(consecutiveFailures, "job")} in a row`) : undefined,
      Payload: jsonExcerpt(payload),
      Options: Object.keys(options).length > 0 ? jsonExcerpt(options) : undefined,
    }),
    ...(isOverdue(schedule, viewpoint.now) ? overdueLines(schedule, viewpoint.now) : []),
    ...section("Next runs", nextRuns, () => runsTable(nextRuns, viewpoint.tz)),
    ...section("Recent occurrences", recent, () => timeline(recent, viewpoint)),
  ];
}

function section(title: string, items: readonly unknown[], draw: () => Line[]): Line[] {
  return [
    [],
    ...(items.length === 0 ? [[toned("strong", `${title}:`), " none"]] : [[toned("strong", title)], ...draw()]),
  ];
}

function overdueLines({ name, nextRunAt }: ScheduleStatus, now: number): Line[] {
  return [
    [],
    [toned("warn", `It has been due for ${age(now - nextRunAt!)}, but no worker has fired it.`)],
    [`Is a worker with a handler for "${name}" running on this store?`],
  ];
}

/** A skipped stretch takes a second row for its end. Only jobs that an operator would open show their ids. */
function timeline(jobs: readonly JobStatus[], { now, tz, width }: Viewpoint): Line[] {
  const rows = jobs.flatMap((job): [Span, Span, Span][] => {
    const { state, scheduledAt, scheduledUntil = scheduledAt } = job;
    const row: [Span, Span, Span] = [dateTime(scheduledAt, tz), inState(state), detailOf(job, now)];
    if (scheduledUntil > scheduledAt) return [row, ["", "", `and all up to ${dateTime(scheduledUntil, tz)}`]];
    return state === "failed" ? [row, ["", "", toned("faint", job.id)]] : [row];
  });
  return table<(typeof rows)[number]>(
    [
      { title: tz, cell: ([time]) => time },
      { title: "STATE", cell: ([, state]) => state },
      { title: "DETAIL", cell: ([, , detail]) => detail, minWidth: 30 },
    ],
    rows,
    width,
  );
}
