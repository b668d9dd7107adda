import { refuse } from "../base/errors.ts";
import { type MonthDays, PARTS_OF_DAY } from "../base/phrase.ts";
import type { Cursor } from "../words/cursor.ts";
import { readOrdinal } from "./numbers.ts";
import { readWeekday, takeWorkday } from "./weekdays.ts";

/** A place in a month counts from 1 at its start, or from -1 at its end. */
const FIRST = 1;
const LAST = -1;

/** "15th", "1st and 15th", "last day", "first and third monday", "last business day". */
export function readMonthDays(cursor: Cursor): MonthDays | undefined {
  const start = cursor.position;
  const places = readPlaces(cursor);
  if (!places) return undefined;
  const weekday = readWeekday(cursor);
  const workday = weekday === undefined && takeWorkday(cursor);
  const counted = weekday !== undefined || workday || cursor.take("day") !== undefined || cursor.sees(...PARTS_OF_DAY);
  const words = cursor.wordsSince(start);

  const days =
    weekday === undefined ? (workday ? workdays : numberedDays)(places, words) : nthWeekdays(places, weekday, words);
  if (!counted && places.every((place) => place > 0)) return days;
  return { ...days, needsMonth: places.length === 1 && places[0]! > FIRST ? "always" : "unless repeating" };
}

/** "15th", "1st and 15th", "last", "second to last". */
export function readPlaces(cursor: Cursor): number[] | undefined {
  return cursor.list(() => {
    cursor.take("the");
    if (cursor.take("last")) return LAST;
    const place = readOrdinal(cursor);
    const fromEnd = cursor.takeAll("to", "last") || cursor.takeAll("-", "to", "-", "last") || cursor.take("last");
    return place && fromEnd ? -place : place;
  });
}

/** The days at these places in a month. */
export function numberedDays(places: readonly number[], words: string): MonthDays {
  const items = places.map((place) => {
    if (place === 0 || Math.abs(place) > 31) refuse(words, "is not a day of a month: it must be from 1 to 31");
    return place > 0 ? String(place) : place === LAST ? "L" : `L-${LAST - place}`;
  });
  return { day: items.join(), weekday: "*", needsMonth: "never" };
}

function nthWeekdays(places: readonly number[], weekday: number, words: string): MonthDays {
  const items = places.map((place) => {
    if (place === LAST) return `${weekday}L`;
    if (place < FIRST || place > 5) refuse(words, "must be the first to the fifth of a month, or the last");
    return `${weekday}#${place}`;
  });
  return { day: "*", weekday: items.join(), needsMonth: "never" };
}

function workdays(places: readonly number[], words: string): MonthDays {
  const items = places.map((place) => {
    if (Math.abs(place) !== 1) refuse(words, "cannot be scheduled: only a month's first and last working days can");
    return place === LAST ? "LW" : "1W";
  });
  return { day: items.join(), weekday: "*", needsMonth: "never" };
}
