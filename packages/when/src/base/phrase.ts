import { show } from "@belfry/errors/internal";
import { refuse } from "./errors.ts";

/** Months and days move the calendar and keep the wall time; `ms` is elapsed time. */
export interface Duration {
  readonly months: number;
  readonly days: number;
  readonly ms: number;
}

export type Period = "day" | "week" | "month" | "year";

export const PARTS_OF_DAY = ["morning", "afternoon", "evening", "night"] as const;
export type PartOfDay = (typeof PARTS_OF_DAY)[number];

/** A time as it was said. Which half of the day it is in may depend on the rest of the phrase. */
export interface SpokenTime {
  readonly hour: number;
  /** From the hour on; negative for "quarter to". */
  readonly ms: number;
  /** Whether `hour` is known to be on the 24-hour clock. */
  readonly exact: boolean;
  /** The word "midnight" may mean either end of a day. */
  readonly midnight?: boolean;
  readonly partOfDay?: PartOfDay | undefined;
  readonly words: string;
}

/** Days picked from a month, as cron's two day fields. */
export interface MonthDays {
  readonly day: string;
  readonly weekday: string;
  /** Without a month to count in, "last friday" is past and "every 2nd tuesday" may be every other one. */
  readonly needsMonth: "always" | "unless repeating" | "never";
}

/** Everything that a phrase can say. Each clause fills in some of it, in any order. */
export interface Parts {
  repeats?: true;
  /** "This" or "next", which rule out repeating. */
  once?: true;
  period?: Period;
  /** The two of "twice a day". */
  timesPerPeriod?: number;
  intervalMs?: number;
  minuteOfHour?: number;
  /** From now. */
  delay?: Duration;
  /** From the day that the rest of the phrase names, as in "a week from friday". */
  shift?: Duration;
  daysAhead?: number;
  monthsAhead?: number;
  yearsAhead?: number;
  /** From 0 for Sunday. */
  weekdays?: readonly number[];
  monthDays?: MonthDays;
  months?: readonly number[];
  year?: number;
  times?: readonly SpokenTime[];
  partOfDay?: PartOfDay;
  zone?: string;
  /** The offset from UTC that an ISO timestamp carries. */
  offsetMs?: number;
}

export type PartName = keyof Parts;

/** The parts of a phrase, each with the words that said it, so that an error can quote them. */
export class Phrase {
  readonly text: string;
  readonly parts: Parts = {};
  readonly #words = new Map<PartName, string>();

  constructor(text: string) {
    this.text = text;
  }

  /** Takes in one clause. A part may be said again only if it is plainly the same. */
  add(parts: Parts, words: string): void {
    for (const name of Object.keys(parts) as PartName[]) {
      if (!this.has(name)) this.#words.set(name, words);
      else if (parts[name] !== this.parts[name]) this.#refuseClash(words, name);
    }
    Object.assign(this.parts, parts);
  }

  /** Whether any of these parts was said. */
  has(...names: PartName[]): boolean {
    return names.some((name) => this.#words.has(name));
  }

  /** Whether nothing was said of time. A zone alone says nothing. */
  isEmpty(): boolean {
    return [...this.#words.keys()].every((name) => name === "zone");
  }

  /** Refuses every part that was said but for `subject`, its `companions` and a zone, so that none is ignored. */
  allowOnly(subject: PartName, ...companions: PartName[]): void {
    const allowed = new Set(["zone", subject, ...companions]);
    for (const [name, words] of this.#words) {
      if (!allowed.has(name)) this.#refuseClash(words, subject);
    }
  }

  /** Throws `WHEN.NOT_UNDERSTOOD`, blaming the words that said this part. */
  refuse(name: PartName, fault: string): never {
    refuse(this.#words.get(name), fault);
  }

  #refuseClash(words: string, other: PartName): never {
    refuse(words, `does not go with ${show(this.#words.get(other))}; leave one out, or make two schedules`);
  }
}
