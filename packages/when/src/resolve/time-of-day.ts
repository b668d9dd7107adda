import { DAY_MS } from "@belfry/cron/internal";
import { refuse } from "../base/errors.ts";
import { HOUR_MS } from "../base/units.ts";
import type { PartOfDay, Phrase, SpokenTime } from "../base/phrase.ts";

const DEFAULT_HOUR = 9;
/** Below this, an hour without "am" or "pm" is as likely to be one as the other. */
const FIRST_PLAIN_HOUR = 8;

const HOLDS_HOUR: Readonly<Record<PartOfDay, (hour: number) => boolean>> = {
  morning: (hour) => hour < 12,
  afternoon: (hour) => hour >= 12 && hour < 19,
  evening: (hour) => hour >= 16,
  night: (hour) => hour >= 17 || hour < 6,
};

export interface TimeOfDay {
  /** Since 00:00. */
  readonly ms: number;
  /** Why the time may belong to the day after the one named: it was said as "midnight", or as a small hour of a night. */
  readonly straddles?: "midnight" | "night";
}

/** The times of day that a phrase names, or 09:00. */
export function timesOfDay(phrase: Phrase): TimeOfDay[] {
  const { times, partOfDay } = phrase.parts;
  if (times) return times.map((time, index) => settle(time, partOfDay, times.slice(index + 1)));
  if (partOfDay && partOfDay !== "morning") phrase.refuse("partOfDay", 'names no exact time; add one, as in "at 7pm"');
  return [{ ms: DEFAULT_HOUR * HOUR_MS }];
}

/** Refuses a time that may be on the day named or on the one after. */
export function refuseStraddling(phrase: Phrase): never {
  phrase.refuse(
    "times",
    'may be on the day named or the one after; say "11:59pm", or name the day with "12am" or "1am"',
  );
}

function settle(time: SpokenTime, sharedPart: PartOfDay | undefined, later: readonly SpokenTime[]): TimeOfDay {
  const ownHour = time.partOfDay && hourWithin(time, time.partOfDay);
  const known = ownHour === undefined ? time : { ...time, hour: ownHour, exact: true };
  const hour = sharedPart ? hourWithin(known, sharedPart) : plainHour(known, later);
  const sinceMidnight = hour * HOUR_MS + time.ms;
  if (sinceMidnight < 0) return { ms: sinceMidnight + DAY_MS };
  if ((sharedPart ?? time.partOfDay) === "night" && hour < 12) return { ms: sinceMidnight, straddles: "night" };
  return time.midnight ? { ms: sinceMidnight, straddles: "midnight" } : { ms: sinceMidnight };
}

function hourWithin({ hour, exact, words }: SpokenTime, partOfDay: PartOfDay): number {
  const candidates = exact ? [hour] : [(hour % 12) + 12, hour % 12];
  return candidates.find(HOLDS_HOUR[partOfDay]) ?? refuse(words, `is not in the ${partOfDay}; leave one of them out`);
}

function plainHour({ hour, exact, words }: SpokenTime, later: readonly SpokenTime[]): number {
  // In "8 and 10pm", the "pm" may cover both.
  const mayShareHalf = later.some(
    (time) => (time.partOfDay ? time.hour % 12 : time.hour - 12) > hour && /\p{L}/u.test(time.words),
  );
  if (exact || (hour >= FIRST_PLAIN_HOUR && !mayShareHalf)) return hour;
  return refuse(words, `may be morning or evening; add "am" or "pm", or use two digits, as in "07:30" or "19:30"`);
}
