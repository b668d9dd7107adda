import { dateOf, DAY_MS, daysInMonth, epochDayOf, timeZone } from "@belfry/cron/internal";
import { refuse } from "../base/errors.ts";
import type { Duration } from "../base/phrase.ts";

/** The start of the year 10000. */
const END_MS = 253_402_300_800_000;

/** Whether a time is in the years that cron can name. */
export function isInRange(time: number): boolean {
  return time >= 0 && time < END_MS;
}

/** Returns `time`, unless it is beyond those years. */
export function checkRange(time: number, words: string): number {
  return time < END_MS ? time : refuse(words, "is too far away: it must end before the year 10000");
}

/** What the zone's clocks show at an instant, counted as if they were in UTC. */
export function wallTimeAt(instant: number, tz: string): number {
  return timeZone(tz).wallTimeAt(instant);
}

/** The zone's date at an instant, in days since 1970. */
export function dayAt(instant: number, tz: string): number {
  return Math.floor(wallTimeAt(instant, tz) / DAY_MS);
}

/** As for fixed-time cron: a time in a gap is the first instant after it, and a repeated one is its first pass. */
export function instantOf(day: number, timeOfDayMs: number, tz: string, words: string): number {
  return timeZone(tz).firstInstantOf(checkRange(day * DAY_MS + timeOfDayMs, words));
}

/** The year and month that come `months` after a day's own. */
export function monthAfter(day: number, months: number): { year: number; month: number } {
  const date = dateOf(day);
  const index = date.month - 1 + months;
  return { year: date.year + Math.floor(index / 12), month: (index % 12) + 1 };
}

/** Moves a day by the calendar's part of a duration. */
export function addToDay(day: number, { months, days }: Duration, words: string): number {
  checkRange(months * 28 * DAY_MS, words);
  const { year, month } = monthAfter(day, months);
  const dayOfMonth = dateOf(day).day;
  if (dayOfMonth > daysInMonth(year, month)) refuse(words, `ends in a month with no day ${dayOfMonth}; give the date`);
  return epochDayOf(year, month, dayOfMonth) + days;
}
