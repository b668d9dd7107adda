import type { Page, PageOptions, ScheduleFilter } from "@belfry/job-scheduler";
import { jobFilter, type JobFilterOptions } from "../arguments/job-filter.ts";
import type { Invocation } from "../invocation/invocation.ts";
import { withScheduler } from "../invocation/store.ts";
import type { Line } from "../terminal/line.ts";
import { readTime } from "../time/read-time.ts";
import { jobsTable, type Viewpoint } from "../views/job.ts";
import { schedulesTable } from "../views/schedule.ts";

export interface SchedulesOptions extends Pick<ScheduleFilter, "state" | "name" | "type" | "tag">, PageOptions {
  nextRunFrom?: string;
  nextRunTo?: string;
}

export async function jobs(invocation: Invocation<JobFilterOptions & PageOptions>): Promise<void> {
  const { limit, cursor } = invocation.options;
  const filter = { ...jobFilter(invocation.options), limit, cursor };
  printPage(invocation, await withScheduler(invocation, (scheduler) => scheduler.jobs(filter)), "jobs", jobsTable);
}

export async function schedules(invocation: Invocation<SchedulesOptions>): Promise<void> {
  const { state, name, type, tag, limit, cursor, nextRunFrom: from, nextRunTo: to, tz = "UTC" } = invocation.options;
  const nextRunFrom = from === undefined ? from : await readTime(from, { flag: "--next-run-from", tz });
  const nextRunTo = to === undefined ? to : await readTime(to, { flag: "--next-run-to", tz, endOfDay: true });
  const filter = { state, name, type, tag, nextRunFrom, nextRunTo, limit, cursor };
  const page = await withScheduler(invocation, (scheduler) => scheduler.schedules(filter));
  printPage(invocation, page, "schedules", schedulesTable);
}

function printPage<Item>(
  { terminal, options: { tz = "UTC" } }: Invocation,
  page: Page<Item>,
  noun: string,
  draw: (items: readonly Item[], viewpoint: Viewpoint) => Line[],
): void {
  const viewpoint = { now: Date.now(), tz, width: terminal.width };
  terminal.print({ json: page, lines: page.items.length > 0 ? draw(page.items, viewpoint) : [[`No ${noun} match.`]] });
  if (page.nextCursor !== null) terminal.note(`For more, add --cursor ${shellWord(page.nextCursor)}`);
}

/** A schedule's cursor holds its id, which is anyone's text, and this one is meant to be pasted. */
function shellWord(text: string): string {
  return /^[\w:.-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}
