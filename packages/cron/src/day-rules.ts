/** Picks one day of a month from the month's shape. A result outside the month means that it has no such day. */
export type DayRule = (length: number, firstWeekday: number) => number;

const SUNDAY = 0;
const SATURDAY = 6;

/** `L` and `L-n`. */
export function beforeLastDay(offset: number): DayRule {
  return (length) => length - offset;
}

/** `nW`: the nearest day from Monday to Friday within the same month. */
export function nearestWorkday(day: number): DayRule {
  return (length, firstWeekday) => {
    if (day > length) return 0;
    const weekday = (firstWeekday + day - 1) % 7;
    if (weekday === SATURDAY) return day === 1 ? 3 : day - 1;
    if (weekday === SUNDAY) return day === length ? day - 2 : day + 1;
    return day;
  };
}

/** `LW`. */
export const lastWorkday: DayRule = (length, firstWeekday) => nearestWorkday(length)(length, firstWeekday);

/** `5#2`. */
export function nthWeekday(weekday: number, count: number): DayRule {
  return (_length, firstWeekday) => ((weekday - firstWeekday + 7) % 7) + 7 * count - 6;
}

/** `5L`. */
export function lastWeekday(weekday: number): DayRule {
  return (length, firstWeekday) => length - ((firstWeekday + length - 1 - weekday) % 7);
}

/** The days that the rules pick in one month, as a mask whose bit 0 is the 1st. */
export function daysPicked(rules: readonly DayRule[], length: number, firstWeekday: number): number {
  let days = 0;
  for (const rule of rules) {
    const day = rule(length, firstWeekday);
    if (day >= 1 && day <= length) days |= 1 << (day - 1);
  }
  return days;
}
