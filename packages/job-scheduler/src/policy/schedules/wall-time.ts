// Processes can have different zone data, and then disagree on the instant of a wall time.
import { timeZone } from "@belfry/cron/internal";
import type { Ledger, WallTime } from "./rule.ts";
import type { Timeline } from "./timeline.ts";

/** What nearly every change of a zone's rules moves its clocks by. */
const USUAL_SHIFT_MS = 3_600_000;

/** What to store beside a cursor, so that any process knows which wall time it stands for. */
export function wallTimeOf({ wallZone: tz }: Timeline, at: number | null): WallTime | undefined {
  return tz === undefined || at === null ? undefined : { at, tz, shown: timeZone(tz).wallTimeAt(at) };
}

/** The instant at which this process would have put the cursor. */
function ownInstant(timeline: Timeline, tz: string, next: number, wall: WallTime | undefined): number {
  if (wall?.at === next && wall.tz === tz) return timeZone(tz).firstInstantOf(wall.shown);
  // 0.1.0 moves a cursor without its wall time. Then the only sign is a cursor that is an hour short of an occurrence.
  return timeline.after(next - 1) === next + USUAL_SHIFT_MS ? next + USUAL_SHIFT_MS : next;
}

/** The timeline in which the cursor's wall time comes once: at the cursor, even if this process would put it later. */
export function agreeingWith({ next, wall }: Ledger, timeline: Timeline): Timeline {
  const { wallZone } = timeline;
  if (wallZone === undefined || next === null) return timeline;
  const own = ownInstant(timeline, wallZone, next, wall);
  if (own <= next) return timeline;
  return {
    after: (time) => timeline.after(time >= next ? Math.max(time, own) : time),
    atOrBefore(time) {
      const last = timeline.atOrBefore(time);
      return time >= next && (last === null || last <= own) ? next : last;
    },
    wallZone,
  };
}
