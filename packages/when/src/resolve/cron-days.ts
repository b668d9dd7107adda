import { refuse } from "../base/errors.ts";
import type { Phrase } from "../base/phrase.ts";

/** Cron's three fields of the calendar. */
export interface CronDays {
  readonly day: string;
  readonly month: string;
  readonly weekday: string;
}

/** The fields for a phrase that picks days from months. */
export function cronDays(phrase: Phrase): CronDays {
  const { monthDays, months, period, repeats } = phrase.parts;
  if (!monthDays) refuse(phrase.text, 'names no day of the month; add one, as in "on the 1st" or "on march 3"');

  const { day, weekday, needsMonth } = monthDays;
  const namesMonth = period === "month" || phrase.has("months", "monthsAhead");
  if (!namesMonth && (needsMonth === "always" || (needsMonth === "unless repeating" && !repeats))) {
    phrase.refuse("monthDays", 'may be read in more than one way; add "of every month" or "of next month"');
  }
  return { day, month: months?.join() ?? "*", weekday };
}
