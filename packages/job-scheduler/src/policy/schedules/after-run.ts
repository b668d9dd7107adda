import type { JobRow, ScheduleRow } from "@belfry/store/internal";
import { later } from "../../base/bounds.ts";
import type { LastRun } from "../../base/schedule-types.ts";
import { errorsOf } from "../jobs/status.ts";
import { Cursor, type PolicyContext, type ScheduleChange } from "./cursor.ts";

const STANDARD_BACKOFF_MS = [30_000, 60_000, 300_000, 900_000, 3_600_000];

/** A schedule's job that started and has finished. */
export type FinishedRun = JobRow & {
  readonly scheduleId: string;
  readonly startedAt: number;
  readonly finishedAt: number;
};

export function isFinishedRun(job: JobRow): job is FinishedRun {
  return job.scheduleId !== null && job.startedAt !== null && job.finishedAt !== null;
}

export function lastRunOf(job: FinishedRun): LastRun {
  const { id: jobId, state, startedAt } = job;
  const error = state === "failed" ? errorsOf(job).at(-1)?.message : undefined;
  return { jobId, state, startedAt, durationMs: Math.max(0, job.finishedAt - startedAt), error };
}

function recordFailure({ schedule, ledger, rule }: Cursor, now: number): void {
  const { failureBackoff } = rule.options;
  ledger.failures++;
  if (!failureBackoff || schedule.type === "once") return;
  const waits = failureBackoff === true ? STANDARD_BACKOFF_MS : failureBackoff;
  ledger.backoffUntil = later(now, waits[Math.min(ledger.failures, waits.length) - 1] as number);
}

/** What a schedule makes of its finished jobs: its last run, its failures in a row, and their consequences. */
export function afterRuns(schedule: ScheduleRow, jobs: readonly FinishedRun[], context: PolicyContext): ScheduleChange {
  const cursor = new Cursor(schedule, context);
  const { ledger } = cursor;
  const { when, options } = cursor.rule;
  const { pauseAfterFailures = Infinity } = options;
  let state = schedule.state;
  for (const job of jobs) {
    ledger.lastRun = lastRunOf(job);
    if (job.state === "completed") {
      const isTheOneShot = state === "finished" && "at" in when && when.at === job.scheduledAt;
      if (options.deleteAfterRun && isTheOneShot) return { before: schedule, after: null, insert: [] };
      ledger.failures = 0;
      cursor.endBackoff();
    } else if (job.state === "failed") {
      recordFailure(cursor, context.now);
      if (state === "active" && ledger.failures >= pauseAfterFailures) {
        state = "paused";
        ledger.pauseReason = "failures";
      }
    }
  }
  return cursor.change(state);
}
