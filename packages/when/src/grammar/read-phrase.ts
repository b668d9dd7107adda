import { EXAMPLES, refuse } from "../errors.ts";
import { type Parts, Phrase } from "../phrase.ts";
import { Cursor } from "../words/cursor.ts";
import { readDate } from "./dates.ts";
import { readDelay } from "./durations.ts";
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
    // Before anything else, a dash would be a minus sign.
    if (!phrase.isEmpty() && cursor.take("-")) continue;

    const start = cursor.position;
    const parts = readClause(cursor, phrase) ?? refuse(cursor.rest(), `is not understood; ${EXAMPLES}`);
    phrase.add(parts, cursor.wordsSince(start));
  }
  return phrase;
}

function readClause(cursor: Cursor, phrase: Phrase): Parts | undefined {
  // "Tomorrow 9" names an hour, but "march 10-12" does not.
  const expectsHour = phrase.has("daysAhead", "weekdays", "partOfDay", "period") && !phrase.has("monthDays", "months");
  return cursor.attempt(
    readDay,
    () => readTimes(cursor, false),
    readMinuteOfHour,
    readDelay,
    () => readTimes(cursor, expectsHour),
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
