import type { DayRule } from "./day-rules.ts";

/** What one position of a cron expression may hold. */
export interface Field {
  readonly label: string;
  readonly min: number;
  readonly max: number;
  /** The full names of the values from `min` on. The first three letters of each are a name too. */
  readonly names: readonly string[];
  /** What else the field takes, as the end of an error message. */
  readonly extras: string;
}

export const MONTH_NAMES: readonly string[] = [
  "january",
  "february",
  "march",
  "april",
  "may",
  "june",
  "july",
  "august",
  "september",
  "october",
  "november",
  "december",
];
export const WEEKDAY_NAMES: readonly string[] = [
  "sunday",
  "monday",
  "tuesday",
  "wednesday",
  "thursday",
  "friday",
  "saturday",
];

export const SECOND: Field = { label: "second", min: 0, max: 59, names: [], extras: "" };
export const MINUTE: Field = { label: "minute", min: 0, max: 59, names: [], extras: "" };
export const HOUR: Field = { label: "hour", min: 0, max: 23, names: [], extras: "" };
export const DAY: Field = { label: "day of month", min: 1, max: 31, names: [], extras: ", or L, L-n, LW or nW" };
export const MONTH: Field = { label: "month", min: 1, max: 12, names: MONTH_NAMES, extras: ", or JAN to DEC" };
export const WEEKDAY: Field = { label: "day of week", min: 0, max: 7, names: WEEKDAY_NAMES, extras: ", or SUN to SAT" };
export const YEAR: Field = { label: "year", min: 1970, max: 9999, names: [], extras: "" };

/** Every `step`th year from `first`, up to `last`. */
export interface YearRange {
  readonly first: number;
  readonly last: number;
  readonly step: number;
}

/** A parsed expression. Each number is a bit mask whose bit 0 is the field's smallest value. */
export interface Pattern {
  readonly secondsLow: number;
  readonly secondsHigh: number;
  readonly minutesLow: number;
  readonly minutesHigh: number;
  readonly hours: number;
  /** The first and the last second of the day that those masks name. */
  readonly firstTime: number;
  readonly lastTime: number;
  readonly days: number;
  readonly dayRules: readonly DayRule[] | undefined;
  readonly months: number;
  readonly weekdays: number;
  readonly weekdayRules: readonly DayRule[] | undefined;
  /** Absent when any year will do. */
  readonly years: readonly YearRange[] | undefined;
  /** Whether a day needs to satisfy only one of the two day fields. */
  readonly eitherDay: boolean;
  /** Whether it names times on the wall clock, each of which fires once however the clocks change. */
  readonly fixedTime: boolean;
}
