/** The `code` of each error that this package throws. */
export const CRON_ERROR_CODES = {
  INVALID_EXPRESSION: "CRON.INVALID_EXPRESSION",
  INVALID_TIME_ZONE: "CRON.INVALID_TIME_ZONE",
  INVALID_TIME: "CRON.INVALID_TIME",
  NEXT_RUN_NOT_FOUND: "CRON.NEXT_RUN_NOT_FOUND",
} as const;

/** One of the values of `CRON_ERROR_CODES`. */
export type CronErrorCode = (typeof CRON_ERROR_CODES)[keyof typeof CRON_ERROR_CODES];
