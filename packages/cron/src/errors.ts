/** The `code` of each error that this package throws. */
export const CRON_ERROR_CODES = {
  INVALID_EXPRESSION: "CRON.INVALID_EXPRESSION",
  INVALID_TIME_ZONE: "CRON.INVALID_TIME_ZONE",
  INVALID_TIME: "CRON.INVALID_TIME",
  NEXT_RUN_NOT_FOUND: "CRON.NEXT_RUN_NOT_FOUND",
} as const;

/** One of the values of `CRON_ERROR_CODES`. */
export type CronErrorCode = (typeof CRON_ERROR_CODES)[keyof typeof CRON_ERROR_CODES];

const LONGEST_QUOTE = 120;

/** A user's value as it may stand in a message: short, on one line, and with nothing that a terminal would obey. */
export function show(value: unknown): string {
  if (typeof value === "string") {
    const quoted = JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}...` : value);
    return quoted.replace(/[\p{C}\u2028\u2029]/gu, (hidden) => `\\u{${hidden.codePointAt(0)!.toString(16)}}`);
  }
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? "an invalid Date" : "a Date";
  if (typeof value === "number" || value === undefined || value === null) return String(value);
  return `a value of type ${typeof value}`;
}
