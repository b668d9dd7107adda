import { WEEKDAY_NAMES } from "@belfry/cron/internal";
import { refuse } from "../base/errors.ts";
import type { Duration, Parts, Period } from "../base/phrase.ts";
import { HOUR_MS } from "../base/units.ts";
import type { Cursor } from "../words/cursor.ts";
import { readDate } from "./dates.ts";
import { readDuration, readSingleUnit } from "./durations.ts";
import { readInteger } from "./numbers.ts";
import { readNumericDate } from "./numeric-dates.ts";
import { readMinutesPast, readPartOfDay, readTimes } from "./times.ts";
import { readWeekdays } from "./weekdays.ts";

const ADVERBS = ["daily", "weekly", "monthly", "yearly"];
const PERIODS: readonly (readonly [Period, months: number, days: number])[] = [
  ["day", 0, 1],
  ["week", 0, 7],
  ["month", 1, 0],
  ["year", 12, 0],
];

/** "every 5 minutes", "daily", "once a week", or "every" with the day or time that follows it. */
export function readRepetition(cursor: Cursor): Parts | undefined {
  const start = cursor.position;
  if (cursor.take("hourly")) return { repeats: true, intervalMs: HOUR_MS };
  if (cursor.takeAll("half", "hourly") || cursor.takeAll("half", "-", "hourly")) {
    return { repeats: true, intervalMs: HOUR_MS / 2 };
  }
  const count = cursor.attempt(readCount);
  const repeats: Parts =
    count === undefined || count === 1 ? { repeats: true } : { repeats: true, timesPerPeriod: count };
  const adverb = cursor.takeIndex(ADVERBS);
  if (adverb !== undefined) return { ...repeats, period: PERIODS[adverb]![0] };

  if (!cursor.take("every") && !(count && cursor.take("a", "per"))) return undefined;
  cursor.take("single");
  const parts = cursor.attempt(
    readWeekdays,
    () => readStep(cursor, start),
    readPartOfDay,
    readNumericDate,
    readDate,
    readWordedTimes,
  );
  return parts && { ...parts, ...repeats };
}

/** What may follow "every hour": "on the hour", "at :15", "at half past". */
export function readMinuteOfHour(cursor: Cursor): Parts | undefined {
  if (cursor.takeAll("on", "the", "hour")) return { minuteOfHour: 0 };
  if (cursor.takeAll("on", "the", "half", "hour")) return { minuteOfHour: 30 };
  cursor.take("at");
  const minute = cursor.take(":", "minute") ? cursor.takeKind("number", /^[0-5]?\d$/) : readMinutesPast(cursor);
  cursor.takeAll("the", "hour");
  return minute === undefined ? undefined : { minuteOfHour: Number(minute) };
}

/** "Every 9am" is daily, but "every 00:30" may be an interval. */
function readWordedTimes(cursor: Cursor): Parts | undefined {
  const parts = readTimes(cursor, false);
  return parts?.times?.every((time) => /(?:m|noon|midnight)$/i.test(time.words)) ? parts : undefined;
}

function readCount(cursor: Cursor): number | undefined {
  const count = readInteger(cursor);
  if (count === undefined) return cursor.takeIndex(["once", "twice"], 1);
  return cursor.take("times") ? count : undefined;
}

function readStep(cursor: Cursor, start: number): Parts | undefined {
  const other = cursor.take("other") !== undefined;
  const second = cursor.sees("second");
  const step = cursor.attempt(readDuration, readSingleUnit);
  // In "every second tuesday", "second" counts.
  if (second && cursor.sees("day", "of", "and", "to", "last", ...WEEKDAY_NAMES)) return undefined;

  if (step?.months === 0 && step.days === 0) return { intervalMs: step.ms * (other ? 2 : 1) };
  const period = step && !other ? periodOf(step) : undefined;
  if (period) return { period };
  if (!step && !(other && cursor.attempt(readWeekdays, readPartOfDay))) return undefined;
  return refuse(
    cursor.wordsSince(start),
    'needs a day to count from; name the days, as in "every monday and thursday", or give hours, as in "every 72 hours"',
  );
}

function periodOf(step: Duration): Period | undefined {
  return PERIODS.find(([, months, days]) => step.months === months && step.days === days && step.ms === 0)?.[0];
}
