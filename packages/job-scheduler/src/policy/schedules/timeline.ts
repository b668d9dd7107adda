import { parseCron } from "@belfry/cron";
import { isFixedTime, nextOrNull, previousOrNull } from "@belfry/cron/internal";
import { LIMITS } from "../../base/bounds.ts";
import type { ResolvedWhen } from "../../base/schedule-types.ts";
import { damagedRule, type Rule } from "./rule.ts";

/** A schedule's occurrences. Each lookup costs the same however far it reaches. */
export interface Timeline {
  after(time: number): number | null;
  atOrBefore(time: number): number | null;
  /** Set where the occurrences are wall times, whose instants depend on this zone's data. */
  readonly wallZone?: string | undefined;
}

export function unboundedTimeline(when: ResolvedWhen, anchor: number = 0): Timeline {
  if ("cron" in when) {
    const expression = parseCron(when.cron);
    return {
      after: (time) => nextOrNull(expression, time, when.tz),
      atOrBefore: (time) => previousOrNull(expression, time + 1, when.tz),
      wallZone: when.tz !== "UTC" && isFixedTime(expression) ? when.tz : undefined,
    };
  }
  if ("everyMs" in when && when.everyMs >= 1) {
    const floor = (time: number): number => anchor + Math.floor((time - anchor) / when.everyMs) * when.everyMs;
    return { after: (time) => floor(time) + when.everyMs, atOrBefore: floor };
  }
  const { at } = when as { at: number };
  if (!Number.isInteger(at)) throw damagedRule();
  return { after: (time) => (at > time ? at : null), atOrBefore: (time) => (at <= time ? at : null) };
}

/** The occurrences from `startAt` to `endAt`, both included. */
export function timelineOf({ when, options }: Rule, anchor: number | undefined): Timeline {
  const all = unboundedTimeline(when, anchor);
  const { startAt = -Infinity, endAt = LIMITS.time } = options;
  const within = (at: number | null): number | null => (at !== null && at >= startAt && at <= endAt ? at : null);
  return {
    after: (time) => within(all.after(Math.max(time, startAt - 1))),
    atOrBefore: (time) => within(all.atOrBefore(Math.min(time, endAt))),
    wallZone: all.wallZone,
  };
}
