import { parseCron } from "@belfry/cron";
import { dateOf, DAY_MS, epochDayOf, nextOrNull, WEEKDAY_NAMES, weekdayOf } from "@belfry/cron/internal";
import { refuse } from "../base/errors.ts";
import type { Duration, Phrase } from "../base/phrase.ts";
import { cronDays } from "./cron-days.ts";
import { refuseStraddling, type TimeOfDay, timesOfDay } from "./time-of-day.ts";
import { addToDay, checkRange, dayAt, instantOf, monthAfter, wallTimeAt } from "./wall-clock.ts";

const TIME = ["times", "partOfDay"] as const;
const DAY = ["monthDays", "weekdays", "shift", ...TIME] as const;
const ADD_EVERY = 'names more than one time; choose one, or add "every"';

/** The instant of a phrase that does not repeat. */
export function resolveInstant(phrase: Phrase, now: number, tz: string): number {
  const { delay, shift, offsetMs } = phrase.parts;
  if (phrase.has("minuteOfHour")) phrase.refuse("minuteOfHour", 'names no hour; add one, or say "every hour"');
  if (delay) return afterDelay(phrase, delay, now, tz);

  const time = onlyTime(phrase);
  let day = findDay(phrase, time, now, tz);
  checkWeekday(phrase, day);
  if (shift) {
    if (shift.ms > 0 || !phrase.has("daysAhead", "weekdays", "monthDays")) {
      phrase.refuse("shift", 'must count whole days from a day, as in "a week from friday"');
    }
    day = addToDay(day, shift, phrase.text);
  }
  return offsetMs === undefined ? instantOf(day, time.ms, tz, phrase.text) : day * DAY_MS + time.ms - offsetMs;
}

function afterDelay(phrase: Phrase, delay: Duration, now: number, tz: string): number {
  const movesCalendar = delay.months > 0 || delay.days > 0;
  phrase.allowOnly("delay", ...(movesCalendar && delay.ms === 0 ? TIME : []));
  if (!movesCalendar) return checkRange(now + delay.ms, phrase.text);

  const today = dayAt(now, tz);
  const time: TimeOfDay = phrase.has(...TIME) ? onlyTime(phrase) : { ms: wallTimeAt(now, tz) - today * DAY_MS };
  if (time.straddles) refuseStraddling(phrase);
  const day = addToDay(today, delay, phrase.text);
  return checkRange(instantOf(day, time.ms, tz, phrase.text) + delay.ms, phrase.text);
}

function onlyTime(phrase: Phrase): TimeOfDay {
  const [time, another] = timesOfDay(phrase);
  return another ? phrase.refuse("times", ADD_EVERY) : time!;
}

function findDay(phrase: Phrase, time: TimeOfDay, now: number, tz: string): number {
  const { daysAhead, weekdays } = phrase.parts;
  const today = dayAt(now, tz);
  const firstDayToCome = instantOf(today, time.ms, tz, phrase.text) > now ? today : today + 1;
  if (weekdays && weekdays.length > 1) phrase.refuse("weekdays", ADD_EVERY);
  if (daysAhead !== undefined) phrase.allowOnly("daysAhead", "weekdays", "shift", ...TIME);

  if (time.straddles) {
    // The small hours of "tonight" are the next ones to come.
    const tonight = daysAhead === 0 && time.straddles === "night";
    if (phrase.has("weekdays", "monthDays", "shift") || (daysAhead !== undefined && !tonight)) refuseStraddling(phrase);
  } else if (daysAhead !== undefined) {
    return today + daysAhead;
  }
  if (phrase.has("monthDays", "months", "monthsAhead", "year", "yearsAhead"))
    return findDate(phrase, today, firstDayToCome);
  if (weekdays) return firstDayToCome + ((weekdays[0]! - weekdayOf(firstDayToCome) + 7) % 7);
  return firstDayToCome;
}

/** A date with no year is the next one to come. Cron does the search, as it knows "last friday" and leap years. */
function findDate(phrase: Phrase, today: number, firstDayToCome: number): number {
  const { day, month, weekday } = cronDays(phrase);
  if (`${day}${month}${weekday}`.includes(",")) refuse(phrase.text, ADD_EVERY);

  const within = namedSpan(phrase, today);
  const from = within.year === undefined ? firstDayToCome : epochDayOf(within.year, 1, 1);
  checkRange(from * DAY_MS, phrase.text);
  const cron = parseCron(`0 0 0 ${day} ${within.month ?? month} ${weekday} ${within.year ?? "*"}`);
  const midnight = nextOrNull(cron, from * DAY_MS - 1, "UTC");
  return midnight === null ? phrase.refuse("monthDays", "is not in the calendar; check the day") : midnight / DAY_MS;
}

/** The year that the phrase keeps to, and the month too for "next month". */
function namedSpan(phrase: Phrase, today: number): { year?: number; month?: number } {
  const { monthsAhead, yearsAhead, year } = phrase.parts;
  if (monthsAhead !== undefined) {
    phrase.allowOnly("monthsAhead", ...DAY);
    return monthAfter(today, monthsAhead);
  }
  if (!phrase.has("year", "yearsAhead")) return {};

  const part = year === undefined ? "yearsAhead" : "year";
  phrase.allowOnly(part, "months", "offsetMs", ...DAY);
  if (!phrase.has("months")) phrase.refuse(part, 'needs a month, as in "4 March 2027"');
  return { year: year ?? dateOf(today).year + yearsAhead! };
}

/** In "friday 4 July", the two must agree. */
function checkWeekday(phrase: Phrase, day: number): void {
  const actual = weekdayOf(day);
  if (phrase.parts.weekdays?.includes(actual) === false) {
    const date = new Date(day * DAY_MS).toISOString().slice(0, 10);
    phrase.refuse("weekdays", `does not go with ${date}, which is a ${WEEKDAY_NAMES[actual]}; leave one out`);
  }
}
