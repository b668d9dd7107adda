import type { JobRow, ScheduleRow } from "@belfry/store/internal";
import { later } from "../../base/bounds.ts";
import { cancelled, expired, isExpired } from "../jobs/transitions.ts";
import { isFinishedRun, lastRunOf } from "./after-run.ts";
import { Cursor, type PolicyContext, type ScheduleChange } from "./cursor.ts";
import type { Rule } from "./rule.ts";

/** An occurrence is missed once it is later than this. */
export const ON_TIME_MS = 60_000;

/** Bounds one write. What is left stays due, and is fired next. */
const MAX_JOBS_PER_CHANGE = 1000;

/** What a schedule's earlier jobs are doing. */
export interface Unfinished {
  readonly any: boolean;
  /** Those that `overlap: "replace"` would cancel; it is empty under other policies. */
  readonly replaceable: readonly JobRow[];
}

/** The instant before the last occurrence up to `time`. */
function beforeLatest({ timeline }: Cursor, time: number): number {
  return (timeline.atOrBefore(time) ?? -Infinity) - 1;
}

/** Applies `missed`: skips the due occurrences that are not to be caught up. */
function skipMissed(cursor: Cursor, now: number, runsOnlyLatest: boolean): void {
  const { missed = "once", maxCatchUp = 100 } = cursor.rule.options;
  if (missed === "skip") {
    const superseded = runsOnlyLatest ? beforeLatest(cursor, now) : -Infinity;
    return cursor.skipThrough(Math.max(now - ON_TIME_MS - 1, superseded), "missed");
  }
  let boundary = now;
  for (let kept = missed === "all" ? maxCatchUp : 1; kept > 0 && boundary >= (cursor.ledger.next as number); kept--) {
    boundary = beforeLatest(cursor, boundary);
  }
  cursor.skipThrough(boundary, "missed");
}

/** Runs or accounts for each due occurrence of an active schedule. */
export function fire(
  schedule: ScheduleRow,
  rule: Rule,
  unfinished: Unfinished,
  context: PolicyContext,
): ScheduleChange {
  const { now, random } = context;
  const cursor = new Cursor(schedule, context, rule);
  const { ledger, timeline } = cursor;
  // A one-shot that its own job has set again would get no other chance.
  const usualOverlap = schedule.type === "once" ? "queue" : "skip";
  const { missed, overlap = usualOverlap, jitterMs = 0, maxRuns = Infinity } = rule.options;
  const { deferUntil = -Infinity } = ledger;
  const isLate = (at: number): boolean => now - Math.max(at, deferUntil) > ON_TIME_MS;

  // Under these policies, only one of several due occurrences can run.
  const runsOnlyLatest = overlap === "replace" || (overlap === "skip" && !unfinished.any);

  cursor.skipHeld();
  const isBehind = (): boolean => ledger.next !== null && isLate(ledger.next);
  const fellBehind = isBehind();
  if (fellBehind) skipMissed(cursor, now, runsOnlyLatest);
  // After a short delay, all but the latest of the occurrences that have piled up would otherwise be skipped.
  const piledUp = (): boolean =>
    overlap === "skip" && !unfinished.any && (timeline.after(ledger.next ?? now) ?? Infinity) <= now;
  // Once a catch-up has begun, the occurrences due with it join its line, however recent they are.
  const catchingUp = missed === "all" ? fellBehind || piledUp() : isBehind();

  let busy = unfinished.any;
  let update: JobRow[] = [];
  while (ledger.next !== null && ledger.next <= now && ledger.runs < maxRuns) {
    const at = ledger.next;
    // The next change knows a catch-up only by a late occurrence, so one is not cut where the rest is on time.
    if (cursor.jobs.length >= MAX_JOBS_PER_CHANGE && (!catchingUp || isLate(at))) break;
    const policy = catchingUp ? "queue" : overlap;
    if (policy === "skip" && busy) {
      cursor.skipThrough(at, "overlap");
      continue;
    }
    const job = cursor.jobFor(at, catchingUp);
    if (isExpired(job, now)) {
      cursor.pass(at, { ...expired(job, now), version: job.version });
      continue;
    }
    if (runsOnlyLatest && !catchingUp && (timeline.after(at) ?? Infinity) <= now) {
      cursor.skipThrough(beforeLatest(cursor, now), "missed");
      continue;
    }
    if (policy === "replace") update = unfinished.replaceable.map((earlier) => cancelled(earlier, now));
    // Jitter that reached the next occurrence would make the two overlap.
    const spreadMs = jitterMs && Math.min(jitterMs, (timeline.after(at) ?? Infinity) - at);
    const runAt = spreadMs > 0 ? later(at, Math.floor(random() * spreadMs)) : at;
    const behind = policy === "queue" && busy;
    cursor.pass(at, runAt === at && !behind ? job : { ...job, runAt, behind });
    ledger.runs++;
    busy = true;
  }
  const interrupted = update.find(isFinishedRun);
  if (interrupted) ledger.lastRun = lastRunOf(interrupted);
  const { before, after, insert, exhausted } = cursor.change();
  return { before, after, insert, exhausted, update };
}

/** A schedule that cannot be evaluated keeps its cursor, and is looked at again the later the longer it has been so. */
export function postponed(schedule: ScheduleRow, now: number): ScheduleChange {
  const waitMs = Math.min(Math.max(now - schedule.updatedAt, 60_000), 3_600_000);
  return {
    before: schedule,
    after: { ...schedule, version: schedule.version + 1, nextRunAt: now + waitMs },
    insert: [],
  };
}
