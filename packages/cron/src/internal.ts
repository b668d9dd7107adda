export { ianaName } from "./abbreviations.ts";
export { type CalendarDate, dateOf, DAY_MS, daysInMonth, epochDayOf, weekdayOf } from "./calendar.ts";
export { isFixedTime, nextOrNull, previousOrNull } from "./cron-expression.ts";
export { CRON_ERROR_CODES } from "./errors.ts";
export { MONTH_NAMES, WEEKDAY_NAMES } from "./fields.ts";
export { toEpochMs } from "./instant.ts";
export { assertKnownZone, assertTimeZone, type TimeZone, timeZone } from "./time-zone.ts";
