/** One instant in epoch milliseconds, a cron expression or an interval. A scheduler's `schedule()` takes it as it is. */
export type When = { at: number; tz: string } | { cron: string; tz: string } | { everyMs: number };
