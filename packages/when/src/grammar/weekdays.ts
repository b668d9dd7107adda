import { WEEKDAY_NAMES } from "@belfry/cron/internal";
import type { Parts } from "../base/phrase.ts";
import type { Cursor } from "../words/cursor.ts";

const PLURALS = WEEKDAY_NAMES.map((name) => `${name}s`);
const MONDAY_TO_FRIDAY = [1, 2, 3, 4, 5];
const WEEKEND = [6, 0];

interface Days {
  readonly weekdays: readonly number[];
  readonly plural: boolean;
}

/** "today", "tomorrow". */
export function readRelativeDay(cursor: Cursor): Parts | undefined {
  cursor.take("later");
  const daysAhead = cursor.takeIndex(["today", "tomorrow"]);
  return daysAhead === undefined ? undefined : { daysAhead };
}

/** "friday", "next fri", "mondays", "mon, wed and fri", "monday to thursday", "weekends". */
export function readWeekdays(cursor: Cursor): Parts | undefined {
  cursor.take("from", "the");
  const once = [cursor.take("this"), cursor.take("next")].some(Boolean);
  const items = cursor.list(readRun, () => {
    cursor.take("on", "every");
    return readRun(cursor);
  });
  if (!items) return undefined;

  const weekdays = [...new Set(items.flatMap((item) => item.weekdays))].sort();
  if (once) return { weekdays, once };
  // "Monday and Friday" may be two appointments, but a longer list is a routine.
  return items.some((item) => item.plural) || weekdays.length > 2 ? { weekdays, repeats: true } : { weekdays };
}

/** "monday" or "mondays", from 0 for Sunday. */
export function readWeekday(cursor: Cursor): number | undefined {
  return cursor.takeIndex(WEEKDAY_NAMES) ?? cursor.takeIndex(PLURALS);
}

/** "weekday", "week day", "business day". */
export function takeWorkday(cursor: Cursor): boolean {
  return cursor.take("weekday") !== undefined || cursor.takeAll("business", "day") || cursor.takeAll("week", "day");
}

/** Days with only spaces between them, as in "mon wed fri". */
function readRun(cursor: Cursor): Days | undefined {
  const first = cursor.attempt(readGroup, readRange);
  const rest = first && readRun(cursor);
  return rest ? { weekdays: [...first.weekdays, ...rest.weekdays], plural: first.plural || rest.plural } : first;
}

function readGroup(cursor: Cursor): Days | undefined {
  if (cursor.take("weekdays") || takeWorkday(cursor)) return { weekdays: MONDAY_TO_FRIDAY, plural: false };
  const weekend = cursor.take("weekend", "weekends");
  if (!weekend) return undefined;
  cursor.take("day");
  return { weekdays: WEEKEND, plural: weekend === "weekends" };
}

function readRange(cursor: Cursor): Days | undefined {
  const plural = cursor.sees(...PLURALS);
  const first = readWeekday(cursor);
  if (first === undefined) return undefined;
  // "Every Monday until Friday" says when to stop, so "until" makes no range.
  const last = cursor.attempt(() => (cursor.take("to", "through", "-") ? readOtherWeekday(cursor, first) : undefined));
  const length = (((last ?? first) - first + 7) % 7) + 1;
  return { weekdays: Array.from({ length }, (_, index) => (first + index) % 7), plural };
}

function readOtherWeekday(cursor: Cursor, first: number): number | undefined {
  const weekday = readWeekday(cursor);
  return weekday === first ? undefined : weekday;
}
