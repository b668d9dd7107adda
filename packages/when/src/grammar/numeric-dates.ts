import { refuse } from "../base/errors.ts";
import type { Parts } from "../base/phrase.ts";
import { MINUTE_MS } from "../base/units.ts";
import type { Cursor } from "../words/cursor.ts";
import { checkYear } from "./dates.ts";
import { numberedDays } from "./month-days.ts";
import { checkClock } from "./times.ts";

const TIMESTAMP = /^(.{10}).(\d\d):(\d\d)(?::(\d\d)(?:[.,](\d+))?)? ?(?:(z)|([+-])(\d\d):?(\d\d)?)?$/;
const WAY_OUT = 'name the month, as in "4 March", or write year-month-day';

/** "2026-09-01T12:00:00Z", with or without seconds and an offset. */
export function readTimestamp(cursor: Cursor): Parts | undefined {
  const start = cursor.position;
  const text = cursor.takeKind("timestamp");
  if (text === undefined) return undefined;
  const words = cursor.wordsSince(start);
  const [, date, hour, minute, second = 0, fraction = "", utc, sign, offsetHours = 0, offsetMinutes = 0] =
    TIMESTAMP.exec(text)!;
  checkClock(Number(hour), Number(minute), Number(second), words);
  checkClock(Number(offsetHours), Number(offsetMinutes), 0, words);

  const ms = Number(minute) * MINUTE_MS + Number(second) * 1000 + Number(fraction.padEnd(3, "0").slice(0, 3));
  const parts = { ...dateParts(date!), times: [{ hour: Number(hour), ms, exact: true, words }] };
  const offsetMs = (Number(offsetHours) * 60 + Number(offsetMinutes)) * MINUTE_MS;
  return (utc ?? sign) ? { ...parts, offsetMs: sign === "-" ? -offsetMs : offsetMs } : parts;
}

/** "2027-01-04", or "25/12" and "12/25/2026" where only one order of day and month makes sense. */
export function readNumericDate(cursor: Cursor): Parts | undefined {
  const text = cursor.takeKind("date");
  return text === undefined ? undefined : dateParts(text);
}

function dateParts(text: string): Parts {
  if (!/^(?:\d{4}\D\d\d?\D\d\d?|\d\d?\D\d\d?(?:\D\d{4})?)$/.test(text) || text === "24/7") {
    refuse(text, `is not a whole date; ${WAY_OUT}`);
  }
  const [first, second, third] = text.split(/\D/).map(Number) as [number, number, number?];
  if (/^\d{4}/.test(text)) return calendarDate(first, second, third!, text);
  if (first !== second && first <= 12 && second <= 12) refuse(text, `may have the day or the month first; ${WAY_OUT}`);
  return calendarDate(third, Math.min(first, second), Math.max(first, second), text);
}

function calendarDate(year: number | undefined, month: number, day: number, words: string): Parts {
  if (month < 1 || month > 12) refuse(words, "is not a date: the month must be from 1 to 12");
  const parts = { months: [month], monthDays: numberedDays([day], words) };
  return year === undefined ? parts : { ...parts, year: checkYear(year, words) };
}
