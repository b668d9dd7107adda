import { BelfryError } from "@belfry/errors";
import { show } from "@belfry/errors/internal";
import { CRON_ERROR_CODES } from "./errors.ts";

const LARGEST_DATE_MS = 8.64e15;

/** Epoch milliseconds from either form of a time. Refuses what a `Date` could not hold. */
export function toEpochMs(time: number | Date, name: string): number {
  const ms = typeof time === "number" ? time : millisecondsOf(time);
  if (Math.abs(ms) <= LARGEST_DATE_MS) return ms;
  throw new BelfryError(
    CRON_ERROR_CODES.INVALID_TIME,
    `${name} must be a valid Date or its epoch milliseconds, such as Date.now(); got ${show(time)}`,
  );
}

function millisecondsOf(date: Date): number {
  try {
    // Unlike `instanceof`, this knows a Date from another realm, such as a test runner's sandbox.
    return Date.prototype.getTime.call(date);
  } catch {
    return NaN;
  }
}
