import type { JobScheduler, JobStats } from "@belfry/job-scheduler";
import type { Invocation } from "../invocation/invocation.ts";
import { withScheduler } from "../invocation/store.ts";
import { runTimeOf } from "../views/job.ts";
import { type NameStatus, statusPage } from "../views/status.ts";

const RECENT_RUNS = 12;
const RAN = ["completed", "failed"] as const;
const SHARED_PAGE = 200;
/** A store may read every newer job to find one name's runs, and the counts should not wait long for a chart. */
const SEARCH_MS = 1000;

const runCount = ({ completed, failed }: JobStats): number => completed + failed;

/** Takes the runs of busy names from one shared page, and then looks past it for each of the others, rarest first. */
async function statusByName(scheduler: JobScheduler): Promise<[string, NameStatus][]> {
  const stats = Object.entries(await scheduler.stats());
  const rows = stats.map(([name, counts]): [string, NameStatus] => [name, { ...counts, recent: [] }]);
  const { items, nextCursor: cursor } = await scheduler.jobs({ state: RAN, limit: SHARED_PAGE });
  const deadline = performance.now() + SEARCH_MS;

  for (const [name, status] of rows.toSorted(([, a], [, b]) => runCount(a) - runCount(b))) {
    const jobs = items.filter((job) => job.name === name).slice(0, RECENT_RUNS);
    const limit = Math.min(runCount(status), RECENT_RUNS) - jobs.length;
    if (limit > 0 && cursor !== null) {
      if (performance.now() > deadline) status.recentIsPartial = true;
      else jobs.push(...(await scheduler.jobs({ name, state: RAN, cursor, limit })).items);
    }
    status.recent = jobs
      .reverse()
      .map((job) => ({ id: job.id, state: job.state, durationMs: runTimeOf(job, Date.now()) }));
  }
  return rows;
}

export async function status(invocation: Invocation): Promise<void> {
  const { terminal } = invocation;
  const rows = await withScheduler(invocation, statusByName);
  const lines = rows.length > 0 ? statusPage(rows, terminal.width) : [["The store has no jobs."]];
  terminal.print({ json: Object.fromEntries(rows), lines });
}
