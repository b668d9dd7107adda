import { show } from "@belfry/errors/internal";
import type { JobRow, ScheduleRow } from "@belfry/store/internal";
import { LIMITS } from "../../base/bounds.ts";
import { schedulerError } from "../../base/error-codes.ts";
import { Cursor, type PolicyContext, type ScheduleChange } from "./cursor.ts";

/** A cursor that has accounted for everything due, as far as a rule that may be broken allows. */
export function closedCursor(schedule: ScheduleRow, context: PolicyContext): Cursor {
  const cursor = new Cursor(schedule, context);
  try {
    cursor.skipDue();
  } catch {
    // Cancelling or replacing a schedule is the way out of a rule that cannot be evaluated.
    cursor.jobs.length = 0;
  }
  return cursor;
}

export function hasEnded(schedule: ScheduleRow): boolean {
  return schedule.state === "finished" || schedule.state === "cancelled";
}

export function pauseSchedule(schedule: ScheduleRow, context: PolicyContext): ScheduleChange | undefined {
  if (schedule.state !== "active") return undefined;
  const cursor = new Cursor(schedule, context);
  cursor.skipHeld();
  cursor.ledger.pauseReason = "manual";
  return cursor.change("paused");
}

export function resumeSchedule(schedule: ScheduleRow, context: PolicyContext): ScheduleChange | undefined {
  if (schedule.state !== "paused") return undefined;
  const cursor = new Cursor(schedule, context);
  const { ledger } = cursor;
  // A run that is deferred past the pause is still to come.
  if ((ledger.deferUntil ?? -Infinity) <= context.now) cursor.skipDue();
  if (ledger.pauseReason === "failures") ledger.failures = 0;
  ledger.pauseReason = ledger.backoffUntil = undefined;
  return cursor.change("active");
}

export function cancelSchedule(schedule: ScheduleRow, context: PolicyContext): ScheduleChange | undefined {
  return hasEnded(schedule) ? undefined : closedCursor(schedule, context).change("cancelled");
}

export function removeSchedule(schedule: ScheduleRow, context: PolicyContext): ScheduleChange {
  return { before: schedule, after: null, insert: closedCursor(schedule, context).jobs };
}

export function deferSchedule(
  schedule: ScheduleRow,
  notBefore: number,
  context: PolicyContext,
): ScheduleChange | undefined {
  const cursor = new Cursor(schedule, context);
  const { next, deferUntil = -Infinity } = cursor.ledger;
  if (next === null || notBefore <= Math.max(schedule.nextRunAt ?? next, deferUntil)) return undefined;
  cursor.ledger.deferUntil = notBefore;
  return cursor.change();
}

/** Extra jobs leave the cursor alone, but still go through the schedule's version, so that they see its latest rule. */
function withExtraJobs(schedule: ScheduleRow, insert: readonly JobRow[]): ScheduleChange {
  return { before: schedule, after: { ...schedule, version: schedule.version + 1 }, insert };
}

export function runNow(schedule: ScheduleRow, context: PolicyContext): ScheduleChange {
  return withExtraJobs(schedule, [new Cursor(schedule, context).jobFor(context.now)]);
}

export interface Range {
  readonly from: number;
  readonly to: number;
}

/** One job for each occurrence in the range, in one line. They are late on purpose, so they do not expire. */
export function backfill(schedule: ScheduleRow, range: Range, busy: boolean, context: PolicyContext): ScheduleChange {
  const cursor = new Cursor(schedule, context);
  const times: number[] = [];
  for (let at = cursor.timeline.after(range.from - 1); at !== null && at <= range.to; at = cursor.timeline.after(at)) {
    if (times.push(at) > LIMITS.backfill) {
      const fault = `the range has over ${LIMITS.backfill} occurrences of ${show(schedule.id)}; backfill it in parts`;
      throw schedulerError("INVALID_OPTIONS", fault);
    }
  }
  const jobs = times.map((at, index) => ({ ...cursor.jobFor(at, true), expiresAt: null, behind: busy || index > 0 }));
  return withExtraJobs(schedule, jobs);
}
