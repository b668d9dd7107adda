/**
 * One instant in epoch milliseconds, a cron expression, an interval, or an RFC 5545 rule with its `DTSTART`. A
 * scheduler's `schedule()` takes it as it is.
 */
export type When =
  | { at: number; tz: string }
  | { cron: string; tz: string }
  | { everyMs: number }
  | { rrule: string; tz: string };
