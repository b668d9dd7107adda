import { MONTH_NAMES } from "@belfry/cron/internal";
import { refuse } from "../base/errors.ts";
import type { Parts } from "../base/phrase.ts";
import type { Cursor } from "../words/cursor.ts";
import { UNIT_NAMES } from "./durations.ts";
import { numberedDays, readMonthDays, readPlaces } from "./month-days.ts";
import { readInteger } from "./numbers.ts";

/** A date in words, with its day or its month first, or either of them alone. */
export function readDate(cursor: Cursor): Parts | undefined {
  return cursor.attempt(
    readOrdinalFirst,
    readNumberFirst,
    readEdgeOfMonth,
    readMonthFirst,
    readWhichMonth,
    readWhichYear,
  );
}

/** "the 15th", "3rd of march 2027", "last friday of the month". */
function readOrdinalFirst(cursor: Cursor): Parts | undefined {
  const start = cursor.position;
  const monthDays = readMonthDays(cursor);
  if (!monthDays) return undefined;
  const month = cursor.attempt(readMonthAfterDay);
  // Alone, this is as likely the unit as a date.
  if (cursor.wordsSince(start).toLowerCase() === "second") return undefined;
  const several = `${monthDays.day}${monthDays.weekday}`.includes(",");
  return several && !month ? { monthDays, repeats: true } : { monthDays, ...month };
}

/** "15 January 2027", "the 15", "day 15 of every month". */
function readNumberFirst(cursor: Cursor): Parts | undefined {
  const start = cursor.position;
  const introduced = cursor.take("the", "day") !== undefined;
  const day = readInteger(cursor);
  if (day === undefined || (!introduced && !cursor.sees("of", "-", ...MONTH_NAMES))) return undefined;
  const month = cursor.attempt(readMonthAfterDay);
  return introduced || month ? { monthDays: numberedDays([day], cursor.wordsSince(start)), ...month } : undefined;
}

/** "the end of the month", "at the start of every month". */
function readEdgeOfMonth(cursor: Cursor): Parts | undefined {
  cursor.take("the");
  const edge = cursor.take("start", "end");
  if (!edge) return undefined;
  const monthDays = numberedDays([edge === "start" ? 1 : -1], edge);
  // Unlike "the last day of the month", this is said of the month at hand.
  if (cursor.takeAll("of", "the", "month") || cursor.takeAll("of", "month")) return { monthDays };
  const month = readMonthAfterDay(cursor);
  return month && { monthDays, ...month };
}

/** "july 4", "March the 3rd, 2027", "in march". */
function readMonthFirst(cursor: Cursor): Parts | undefined {
  const start = cursor.position;
  cursor.take("in");
  const months = cursor.list(readMonth);
  if (!months) return undefined;
  const days = cursor.attempt(readPlaces, readDayNumber);
  const monthDays = days && { monthDays: numberedDays(days, cursor.wordsSince(start)) };
  return { months, ...monthDays, ...cursor.attempt(readYear) };
}

function readDayNumber(cursor: Cursor): number[] | undefined {
  cursor.take("-");
  const day = readInteger(cursor);
  return day !== undefined && day < 100 ? [day] : undefined;
}

function readMonthAfterDay(cursor: Cursor): Parts | undefined {
  // Without "of", "every 2nd month" would pass for the 2nd of each month.
  const linked = cursor.take("of", "in", "-") !== undefined;
  if (cursor.takeAll("the", "month") || cursor.takeAll("every", "month") || (linked && cursor.take("month"))) {
    return { repeats: true, period: "month" };
  }
  const relative = cursor.attempt(readWhichMonth);
  if (relative) return relative;
  const repeats = cursor.take("every") && ({ repeats: true } as const);
  const months = cursor.list(readMonth);
  return months && { months, ...repeats, ...cursor.attempt(readYear) };
}

function readWhichMonth(cursor: Cursor): Parts | undefined {
  const monthsAhead = cursor.takeIndex(["this", "next"]);
  return monthsAhead !== undefined && cursor.take("month") ? { monthsAhead } : undefined;
}

function readMonth(cursor: Cursor): number | undefined {
  return cursor.takeIndex(MONTH_NAMES, 1);
}

/** "in 2027", "next year". */
function readWhichYear(cursor: Cursor): Parts | undefined {
  const yearsAhead = cursor.takeIndex(["this", "next"]);
  if (yearsAhead !== undefined) return cursor.take("year") && { yearsAhead };
  return cursor.sees("in") ? readYear(cursor) : undefined;
}

function readYear(cursor: Cursor): Parts | undefined {
  cursor.take(",", "-", "of", "in");
  const digits = cursor.takeKind("number", /^[1-9]\d{3}$/);
  if (digits === undefined || cursor.takeKind("meridiem") || cursor.sees(...UNIT_NAMES)) {
    return undefined;
  }
  return { year: checkYear(Number(digits), digits) };
}

/** Refuses a year that cron could not name. */
export function checkYear(year: number, words: string): number {
  return year >= 1970 ? year : refuse(words, "is too early: the year must be from 1970 to 9999");
}
