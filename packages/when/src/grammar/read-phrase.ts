import { EXAMPLES, refuse } from "../base/errors.ts";
import { type Parts, Phrase } from "../base/phrase.ts";
import { Cursor } from "../words/cursor.ts";
import { readDate } from "./dates.ts";
import { readDayAfter, readDelay } from "./durations.ts";
import { readNumericDate, readTimestamp } from "./numeric-dates.ts";
import { readMinuteOfHour, readRepetition } from "./repetition.ts";
import { readPartOfDay, readTimes } from "./times.ts";
import { readRelativeDay, readWeekdays } from "./weekdays.ts";
import { readZone } from "./zones.ts";

/** Reads clauses, in any order, until the text ends. Every word must belong to one. */
export function readPhrase(text: string): Phrase {
  const cursor = new Cursor(text);
  const phrase = new Phrase(text);
  while (!cursor.done) {
    if (cursor.take(",", ";", "exactly") || cursor.takeAll("my", "time") || cursor.takeAll("local", "time")) continue;
    // At the start, these would be part of a number.
    if (!phrase.isEmpty() && cursor.take("-", ":")) continue;

    const start = cursor.position;
    const parts = readClause(cursor, phrase) ?? refuse(cursor.rest(), `is not understood; ${EXAMPLES}`);
    phrase.add(parts, cursor.wordsSince(start));
  }
  return phrase;
}

function readClause(cursor: Cursor, phrase: Phrase): Parts | undefined {
  return cursor.attempt(
    // In "at 9 june 20", 9 is no day.
    () => (cursor.sees("at") ? readTimes(cursor, true) : undefined),
    readDay,
    readDayAfter,
    () => readTimes(cursor, false),
    readMinuteOfHour,
    readDelay,
    () => readTimes(cursor, expectsHour(cursor, phrase)),
    readZone,
  );
}

function readDay(cursor: Cursor): Parts | undefined {
  cursor.take("on", "at");
  return cursor.attempt(
    readTimestamp,
    readRepetition,
    readRelativeDay,
    readWeekdays,
    readPartOfDay,
    readDate,
    readNumericDate,
  );
}

/** "Tomorrow 9" names an hour, but "march 10-12" and "every monday 2027" do not. */
function expectsHour(cursor: Cursor, phrase: Phrase): boolean {
  if (phrase.has("monthDays", "months") || cursor.peek(() => cursor.takeKind("number", /^20\d\d$/))) return false;
  return phrase.has("daysAhead", "weekdays", "partOfDay", "period");
}
