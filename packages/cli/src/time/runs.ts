import { type CronExpression, parseCron } from "@belfry/cron";
import { DAY_MS, ianaName } from "@belfry/cron/internal";
import type { ResolvedWhen } from "@belfry/job-scheduler";
import { dateTime, duration } from "./format.ts";
import { offsetMs, wallClock } from "./zone.ts";

/** The end of the year 9999. */
const LAST_TIME = 253_402_300_799_999;

/** One run to come. */
export interface Run {
  readonly at: number;
  /** Its own time does not exist that day. */
  readonly moved: boolean;
  /** What a change of the clocks does to it. */
  readonly note: string | null;
}

/** Up to `count` occurrences after `from`, which is also on an interval's grid. A one-shot has its one, even if past. */
export function occurrences(when: ResolvedWhen, from: number, count: number): number[] {
  if ("at" in when) return [when.at];
  if ("everyMs" in when) {
    return Array.from({ length: count }, (_, index) => from + (index + 1) * when.everyMs).filter(
      (at) => at <= LAST_TIME,
    );
  }
  const times: number[] = [];
  for (const at of parseCron(when.cron).runs(from, ianaName(when.tz))) if (times.push(at) === count) break;
  return times;
}

/** Says of each time, in order, what the zone's clock changes do to it. */
export function markClockChanges(when: ResolvedWhen, times: readonly number[], tz: string): Run[] {
  const cron = "cron" in when ? parseCron(when.cron) : undefined;
  return times.map((at, index) => {
    const meant = cron && skippedTime(cron, at, tz);
    if (meant !== undefined)
      return { at, moved: true, note: `clock change: moved from ${dateTime(meant, "UTC").slice(-8, -3)}` };
    return { at, moved: false, note: repeatNote(at, tz) ?? shiftNote(times[index - 1] ?? at - 1, at, tz) };
  });
}

/** The wall time in a gap that this run stands in for. */
function skippedTime(cron: CronExpression, at: number, tz: string): number | undefined {
  const wall = wallClock(at, tz);
  // UTC has no gaps, so there the expression gives the wall times as they were written.
  if (offsetMs(at - 1, tz) === offsetMs(at, tz) || cron.matches(wall)) return undefined;
  return cron.previousRun(wall);
}

function repeatNote(at: number, tz: string): string | undefined {
  const offset = offsetMs(at, tz);
  const shownAgain = (other: number): boolean => other !== offset && offsetMs(at + offset - other, tz) === other;
  if (shownAgain(offsetMs(at + DAY_MS, tz))) return "repeated hour: first pass";
  return shownAgain(offsetMs(at - DAY_MS, tz)) ? "repeated hour: second pass" : undefined;
}

function shiftNote(previous: number, at: number, tz: string): string | null {
  const shift = offsetMs(at, tz) - offsetMs(previous, tz);
  return shift === 0 ? null : `clocks went ${shift > 0 ? "forward" : "back"} ${duration(shift)}`;
}
