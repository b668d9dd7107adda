import type { JobScheduler, JobStats } from "@belfry/job-scheduler";
import type { Invocation } from "../invocation.ts";
import { withScheduler } from "../store.ts";
import { runTimeOf } from "../views/job.ts";
import { type NameStatus, type RecentRun, statusPage } from "../views/status.ts";

const RECENT_RUNS = 12;

async function recentRuns(scheduler: JobScheduler, name: string, stats: JobStats): Promise<RecentRun[]> {
  // To learn that a state has no jobs, a store might read all the others.
  const state = (["completed", "failed"] as const).filter((ended) => stats[ended] > 0);
  if (state.length === 0) return [];
  const { items } = await scheduler.jobs({ name, state, limit: RECENT_RUNS });
  return items.reverse().map((job) => ({ id: job.id, state: job.state, durationMs: runTimeOf(job, Date.now()) }));
}

export async function status(invocation: Invocation): Promise<void> {
  const rows: [string, NameStatus][] = [];
  await withScheduler(invocation, async (scheduler) => {
    for (const [name, stats] of Object.entries(await scheduler.stats())) {
      rows.push([name, { ...stats, recent: await recentRuns(scheduler, name, stats) }]);
    }
  });
  const { terminal } = invocation;
  const lines = rows.length > 0 ? statusPage(rows, terminal.width) : [["The store has no jobs."]];
  terminal.print({ json: Object.fromEntries(rows), lines });
}
