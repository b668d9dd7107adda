import { checkCron } from "./cron-text.ts";
import { HOUR_MS, MINUTE_MS } from "../base/units.ts";
import type { Phrase } from "../base/phrase.ts";
import type { When } from "../base/when.ts";
import { type CronDays, cronDays } from "./cron-days.ts";
import { refuseStraddling, timesOfDay } from "./time-of-day.ts";
import { checkRange } from "./wall-clock.ts";

const COMMON = ["repeats", "period", "timesPerPeriod", "times", "partOfDay"] as const;

/** The interval or the cron expression of a phrase that repeats. */
export function resolveRecurrence(phrase: Phrase, now: number, tz: string): When {
  const { intervalMs } = phrase.parts;
  if (intervalMs !== undefined) return resolveInterval(phrase, intervalMs, now, tz);

  phrase.allowOnly(...COMMON, "weekdays", "monthDays", "months");
  const { day, month, weekday } = repeatingDays(phrase);
  checkCount(phrase);
  return { cron: checkCron(`${timeFields(phrase)} ${day} ${month} ${weekday}`, phrase.text, now, tz), tz };
}

function resolveInterval(phrase: Phrase, everyMs: number, now: number, tz: string): When {
  const { minuteOfHour } = phrase.parts;
  if (everyMs === HOUR_MS && minuteOfHour !== undefined) {
    phrase.allowOnly("intervalMs", "repeats", "minuteOfHour");
    return { cron: `${minuteOfHour} * * * *`, tz };
  }
  phrase.allowOnly("intervalMs", "repeats");
  if (everyMs === 0) phrase.refuse("intervalMs", "is no interval: it must be longer than zero");
  checkRange(now + everyMs, phrase.text);
  return { everyMs };
}

function repeatingDays(phrase: Phrase): CronDays {
  const { period, weekdays } = phrase.parts;
  if (period === "day" || period === "week" || !phrase.has("period", "monthDays", "months")) {
    phrase.allowOnly(period ? "period" : "repeats", ...COMMON, "weekdays");
    if (period === "week" && !weekdays) phrase.refuse("period", 'names no day; add one, as in "on monday"');
    return { day: "*", month: "*", weekday: weekdays ? weekdayField(weekdays) : "*" };
  }

  const days = cronDays(phrase);
  // Cron would fire on either of a weekday and a date, where "every friday the 13th" means both.
  phrase.allowOnly("monthDays", ...COMMON, "months");
  if (period === "month") phrase.allowOnly("period", ...COMMON, "monthDays");
  if (period === "year" && !phrase.has("months"))
    phrase.refuse("period", 'names no month; add one, as in "on march 3"');
  return days;
}

/** "Twice a week" is understood only beside the two days or times that it counts. */
function checkCount(phrase: Phrase): void {
  const { timesPerPeriod, period, times, weekdays, monthDays, months } = phrase.parts;
  const daysInMonth = monthDays && `${monthDays.day}${monthDays.weekday}`.split(",");
  const lists = period === "day" ? [times] : [times, weekdays, daysInMonth, months];
  const named = lists.reduce((product, list) => product * (list?.length ?? 1), 1);
  if (timesPerPeriod !== undefined && timesPerPeriod !== named) {
    phrase.refuse("timesPerPeriod", 'must name each of them, as in "twice a day at 9am and 5pm"');
  }
}

/** Writes three or more days in a row as a range. */
function weekdayField(weekdays: readonly number[]): string {
  const [first, last] = [weekdays[0]!, weekdays.at(-1)!];
  return weekdays.length > 2 && last - first === weekdays.length - 1 ? `${first}-${last}` : weekdays.join();
}

/** Minute and hour, after a second if one was named. */
function timeFields(phrase: Phrase): string {
  const times = timesOfDay(phrase);
  if (times.some((time) => time.straddles === "night") && phrase.has("weekdays", "monthDays")) refuseStraddling(phrase);

  const valuesOf = (unitMs: number, count: number): number[] =>
    [...new Set(times.map(({ ms }) => Math.floor(ms / unitMs) % count))].sort((a, b) => a - b);
  const [seconds, minutes, hours] = [valuesOf(1000, 60), valuesOf(MINUTE_MS, 60), valuesOf(HOUR_MS, 24)];
  // Cron fires at every combination of its fields.
  if (seconds.length * minutes.length * hours.length !== new Set(times.map(({ ms }) => ms)).size) {
    phrase.refuse("times", "have different minutes, which do not fit one schedule; make one for each");
  }
  return (seconds.some(Boolean) ? [seconds, minutes, hours] : [minutes, hours]).join(" ");
}
