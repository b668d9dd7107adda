import type { ResolvedWhen } from "@belfry/job-scheduler";
import cronstrue from "cronstrue";
import { dateTime, duration } from "../time/format.ts";

const FULL_NAME = /\b(sun|mon|tue|wed|thu|fri|sat)[a-z]*day|\b(jan|feb|mar|apr|jun|jul|aug|sep|oct|nov|dec)[a-z]+/gi;

/** A rule as it would be written: "0 9 * * *", "every 5m". */
export function briefRule(when: ResolvedWhen): string {
  if ("cron" in when) return when.cron;
  return "everyMs" in when ? `every ${duration(when.everyMs, Infinity)}` : "once";
}

/** A rule in English. */
export function describeRule(when: ResolvedWhen): string {
  if ("cron" in when) return describeCron(when.cron);
  return "everyMs" in when ? `Every ${duration(when.everyMs, Infinity)}` : `Once, at ${dateTime(when.at, when.tz)}`;
}

/** Hands cronstrue the expression in its own dialect. */
function describeCron(text: string): string {
  const fields = text.trim().toLowerCase().replace(FULL_NAME, "$1$2").split(/\s+/);
  const day = fields.length > 5 ? 3 : 2;
  const logicalAndDayFields = [fields[day], fields[day + 2]].some((field) => field?.startsWith("*"));
  const expression = fields.map((field, index) => (index === day + 2 ? listWeekdaySteps(field) : field)).join(" ");
  try {
    return cronstrue.toString(expression, { use24HourTimeFormat: true, logicalAndDayFields });
  } catch {
    // It has no words for a few forms, such as a `W` in a list.
    return `On the cron rule ${text}`;
  }
}

/** Here `1/2` runs on to Sunday, where cronstrue would stop at Saturday. */
function listWeekdaySteps(field: string): string {
  return field.replace(/(?<=^|,)([1-7])\/(\d+)/g, (_item, first: string, step: string) =>
    [1, 2, 3, 4, 5, 6, 7].filter((day) => day >= Number(first) && (day - Number(first)) % Number(step) === 0).join(),
  );
}
