import { BelfryError } from "@belfry/errors";
import { show } from "@belfry/errors/internal";
import { CRON_ERROR_CODES } from "./errors.ts";
import type { Pattern } from "./fields.ts";
import { findRun } from "./find-run.ts";
import { toEpochMs } from "./instant.ts";
import { parsePattern } from "./parse-pattern.ts";
import { assertTimeZone } from "./time-zone.ts";

/** Lets the functions of this file read what the class keeps from users. */
let patternOf: (expression: CronExpression) => Pattern;

/** A parsed cron expression. It holds no zone and no cursor, so one instance serves any number of callers. */
export class CronExpression {
  /** The text that was parsed, as it was given. */
  readonly source: string;
  readonly #pattern: Pattern;

  static {
    patternOf = (expression: CronExpression): Pattern => expression.#pattern;
  }

  /** The same as `parseCron(text)`. */
  constructor(text: string) {
    this.#pattern = parsePattern(text);
    this.source = text;
  }

  /**
   * The first run strictly after `after`, which defaults to now, in epoch milliseconds.
   * Throws `CRON.NEXT_RUN_NOT_FOUND` if there is none.
   */
  nextRun(after?: number | Date, tz?: string): number;
  /** The same, from a given time. `Parameters` reads this form. */
  nextRun(after: number | Date, tz?: string): number;
  nextRun(after: number | Date = Date.now(), tz: string = "UTC"): number {
    const bound = toEpochMs(after, "after");
    assertTimeZone(tz);
    return nextOrNull(this, bound, tz) ?? throwNoRun(this, "after", bound, tz);
  }

  /**
   * The last run strictly before `before`, which defaults to now, in epoch milliseconds.
   * Throws `CRON.NEXT_RUN_NOT_FOUND` if there is none.
   */
  previousRun(before?: number | Date, tz?: string): number;
  /** The same, from a given time. `Parameters` reads this form. */
  previousRun(before: number | Date, tz?: string): number;
  previousRun(before: number | Date = Date.now(), tz: string = "UTC"): number {
    const bound = toEpochMs(before, "before");
    assertTimeZone(tz);
    return previousOrNull(this, bound, tz) ?? throwNoRun(this, "before", bound, tz);
  }

  /** Whether `at` is a run, to the millisecond: true of exactly the times that `nextRun` can return. */
  matches(at: number | Date, tz: string = "UTC"): boolean {
    const instant = toEpochMs(at, "at");
    assertTimeZone(tz);
    return nextOrNull(this, instant - 1, tz) === instant;
  }

  /**
   * The runs strictly after `after`, which defaults to now, in order.
   * It ends when there are no more, which for most expressions is never.
   */
  runs(after?: number | Date, tz?: string): IterableIterator<number>;
  /** The same, from a given time. `Parameters` reads this form. */
  runs(after: number | Date, tz?: string): IterableIterator<number>;
  runs(after: number | Date = Date.now(), tz: string = "UTC"): IterableIterator<number> {
    // A generator would keep bad arguments to itself until the first run is asked for.
    assertTimeZone(tz);
    return runsAfter(this, toEpochMs(after, "after"), tz);
  }

  /** The same as `source`. */
  toString(): string {
    return this.source;
  }
}

/** Parses five, six (second first) or seven (year last) fields, or a macro. Throws `CRON.INVALID_EXPRESSION`. */
export function parseCron(text: string): CronExpression {
  return new CronExpression(text);
}

/** `nextRun` for a caller that has checked its time, and to whom running out is no error. */
export function nextOrNull(expression: CronExpression, after: number, tz: string): number | null {
  return findRun(patternOf(expression), after, 1, tz);
}

/** `previousRun` for a caller that has checked its time, and to whom running out is no error. */
export function previousOrNull(expression: CronExpression, before: number, tz: string): number | null {
  return findRun(patternOf(expression), before, -1, tz);
}

/** Whether it names times of day, each of which runs once, rather than follows elapsed time. */
export function isFixedTime(expression: CronExpression): boolean {
  return patternOf(expression).fixedTime;
}

function* runsAfter(expression: CronExpression, after: number, tz: string): IterableIterator<number> {
  for (let run = nextOrNull(expression, after, tz); run !== null; run = nextOrNull(expression, run, tz)) yield run;
}

function throwNoRun(expression: CronExpression, side: string, bound: number, tz: string): never {
  throw new BelfryError(
    CRON_ERROR_CODES.NEXT_RUN_NOT_FOUND,
    `${show(expression.source)} has no run ${side} ${new Date(bound).toISOString()} in ${tz}; ` +
      "check that its day, month and year can occur together",
  );
}
