import type { Direction } from "./bit-mask.ts";
import { DAY_MS } from "./calendar.ts";
import type { Pattern } from "./fields.ts";
import { NEAR_MS, timeZone, type TimeZone } from "./time-zone.ts";
import { CYCLE_YEARS, EARLIEST_MS, findWallTime, LATEST_MS } from "./wall-search.ts";

/** The nearest run strictly beyond `bound`, or `null`. */
export function findRun(pattern: Pattern, bound: number, direction: Direction, tz: string): number | null {
  const beyond = direction > 0 ? Math.floor(bound) + 1 : Math.ceil(bound) - 1;
  if (tz === "UTC") return findWallTime(pattern, beyond, direction);

  const zone = timeZone(tz);
  const from = Math.min(Math.max(beyond, EARLIEST_MS - NEAR_MS), LATEST_MS + NEAR_MS);
  return pattern.fixedTime ? findFixed(pattern, from, direction, zone) : findElapsed(pattern, from, direction, zone);
}

/** Each wall time fires once, at the instant when the clocks first reach or pass it. */
function findFixed(pattern: Pattern, from: number, direction: Direction, zone: TimeZone): number | null {
  const start = direction > 0 ? zone.furthestWallTimeAt(from - 1) + 1 : zone.furthestWallTimeAt(from);
  const wallTime = findWallTime(pattern, start, direction);
  return wallTime === null ? null : zone.firstInstantOf(wallTime);
}

/** Every instant whose wall time matches fires: none in a gap, and both passes of a repeated hour. */
function findElapsed(pattern: Pattern, from: number, direction: Direction, zone: TimeZone): number | null {
  // Some patterns name only times that the clocks skip, year after year. The rules for that repeat with the calendar.
  const reach = pattern.years ? Infinity : CYCLE_YEARS * 366 * DAY_MS;

  for (let instant = from; Math.abs(instant - from) < reach;) {
    const { at, before, after } = zone.changeNear(instant);
    const offset = instant < at ? before : after;
    const wallTime = findWallTime(pattern, instant + offset, direction);
    const run = wallTime === null ? direction * Infinity : wallTime - offset;

    const crossesChange = instant < at !== run < at;
    if (crossesChange && Math.abs(at - instant) <= NEAR_MS) {
      // Wall times that are behind us may come round again on the other side.
      instant = direction > 0 ? at : at - 1;
    } else if (wallTime === null) {
      return null;
    } else if (Math.abs(run - instant) < NEAR_MS) {
      return run;
    } else {
      instant = direction > 0 ? zone.firstInstantOf(wallTime) : zone.lastInstantOf(wallTime);
      if (zone.wallTimeAt(instant) === wallTime) return instant;
    }
  }
  return null;
}
