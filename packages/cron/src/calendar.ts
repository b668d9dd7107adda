export const DAY_MS = 86_400_000;

/** A day of the Gregorian calendar. Months and days count from 1. */
export interface CalendarDate {
  readonly year: number;
  readonly month: number;
  readonly day: number;
}

// Years counted from March end on the leap day, so the days before each month follow one straight line.
const DAYS_FROM_YEAR_0_TO_1970 = 719_468;

function daysBeforeMarchYear(year: number): number {
  return year * 365 + (year >> 2) - ((year / 100) | 0) + ((year / 400) | 0);
}

function daysBeforeMarchMonth(monthsSinceMarch: number): number {
  return ((153 * monthsSinceMarch + 2) / 5) | 0;
}

/** Days since 1970-01-01, for a date from year 1 on. */
export function epochDayOf(year: number, month: number, day: number): number {
  const daysBeforeMonth =
    month > 2
      ? daysBeforeMarchYear(year) + daysBeforeMarchMonth(month - 3)
      : daysBeforeMarchYear(year - 1) + daysBeforeMarchMonth(month + 9);
  return daysBeforeMonth + day - 1 - DAYS_FROM_YEAR_0_TO_1970;
}

/** The inverse of `epochDayOf`. */
export function dateOf(epochDay: number): CalendarDate {
  const days = epochDay + DAYS_FROM_YEAR_0_TO_1970;
  // A year starts within two days of its average place, so this estimate is right or one too high.
  let year = ((days + 2) / 365.2425) | 0;
  if (daysBeforeMarchYear(year) > days) year--;
  const dayOfYear = days - daysBeforeMarchYear(year);
  const monthsSinceMarch = ((5 * dayOfYear + 2) / 153) | 0;
  const day = dayOfYear - daysBeforeMarchMonth(monthsSinceMarch) + 1;
  const inNextYear = monthsSinceMarch > 9;
  return { year: inNextYear ? year + 1 : year, month: monthsSinceMarch + (inNextYear ? -9 : 3), day };
}

/** From 0 for Sunday to 6 for Saturday. */
export function weekdayOf(epochDay: number): number {
  return (epochDay + DAYS_FROM_YEAR_0_TO_1970 + 3) % 7;
}

/** From 28 to 31. */
export function daysInMonth(year: number, month: number): number {
  if (month === 2) return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0) ? 29 : 28;
  return 30 + ((month + (month >> 3)) & 1);
}
