import { parseCron } from "@belfry/cron";
import { assertKnownZone } from "@belfry/cron/internal";
import { isDate, show } from "@belfry/errors/internal";
import * as z from "zod/mini";
import { schedulerError } from "../base/error-codes.ts";
import type { ResolvedWhen, When } from "../base/schedule-types.ts";
import { checkOptions, checkValue, epochMs, type Fields } from "./check.ts";
import { count, TIME, ZONE } from "./fields.ts";

interface Parts {
  cron?: string;
  everyMs?: number;
  at?: number | Date;
  tz?: string | undefined;
}

const PARTS: Fields<Parts> = { cron: { schema: z.string(), rule: "cron text" }, everyMs: count(), at: TIME, tz: ZONE };

function notAWhen(when: unknown): Error {
  const forms = "cron text, a Date, { cron, tz }, { everyMs } or { at, tz }";
  return schedulerError("INVALID_OPTIONS", `when must be ${forms}, got ${show(when)}`);
}

function partsOf(when: When): Parts {
  if (typeof when === "string") return { cron: when };
  if (isDate(when)) {
    checkValue("when", when, TIME);
    return { at: when };
  }
  // A bare number could be an instant or an interval.
  if (typeof when !== "object" || when === null) throw notAWhen(when);
  const parts: Parts = when;
  checkOptions("when", parts, PARTS, "when.");
  if ([parts.cron, parts.everyMs, parts.at].filter((part) => part !== undefined).length !== 1) throw notAWhen(when);
  return parts;
}

/** Checks a `when`, and gives it its zone: its own, the schedule's or the scheduler's. */
export function resolveWhen(when: When, optionTz: string | undefined, defaultTz: string): ResolvedWhen {
  const { cron, everyMs, at, tz = optionTz ?? defaultTz } = partsOf(when);
  // Whether an abbreviation will do depends on what is stored, so `declare` decides that.
  assertKnownZone(tz);
  if (optionTz !== undefined && optionTz !== tz) {
    throw schedulerError("INVALID_OPTIONS", `when.tz is ${show(tz)} but tz is ${show(optionTz)}; give only one`);
  }
  if (cron !== undefined) return { cron: parseCron(cron).source, tz };
  return at === undefined ? { everyMs: everyMs as number } : { at: epochMs(at), tz };
}
