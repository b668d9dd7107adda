export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Where every fake clock starts: midnight UTC on a Monday. */
export const START = Date.parse("2030-01-07T00:00:00Z");
