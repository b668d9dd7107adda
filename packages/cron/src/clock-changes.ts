/** At the instant `at`, a zone's offset from UTC goes from `before` to `after`. All are in milliseconds. */
export interface ClockChange {
  readonly at: number;
  readonly before: number;
  readonly after: number;
}

/**
 * `Intl` tells offsets but not when they change, so we sample them. The closest two changes in the tz database are an
 * hour short of a week apart (Brazil in 2000, Gaza around Ramadan), so no two fit between neighbouring samples.
 */
export const SAMPLE_MS = 6 * 86_400_000;

/** A formatter that `findClockChanges` can read offsets from. Throws a `RangeError` for an unknown zone. */
export function offsetFormat(timeZone: string): Intl.DateTimeFormat {
  // Naming one field keeps the formatter from working out a whole date.
  return new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset", minute: "numeric" });
}

/** The changes from `start` to `end`, in order. Where there are none, one change that moves nothing. */
export function findClockChanges(format: Intl.DateTimeFormat, start: number, end: number): ClockChange[] {
  const changes: ClockChange[] = [];
  let before = readOffset(format, start);
  for (let sample = start; sample < end; sample += SAMPLE_MS) {
    const after = readOffset(format, sample + SAMPLE_MS);
    if (after !== before) changes.push({ at: bisect(format, sample, before), before, after });
    before = after;
  }
  return changes.length > 0 ? changes : [{ at: start, before, after: before }];
}

/** The first second after `start` whose offset is no longer `offset`. */
function bisect(format: Intl.DateTimeFormat, start: number, offset: number): number {
  let unchanged = start;
  let changed = start + SAMPLE_MS;
  while (changed - unchanged > 1000) {
    const middle = unchanged + Math.floor((changed - unchanged) / 2000) * 1000;
    if (readOffset(format, middle) === offset) unchanged = middle;
    else changed = middle;
  }
  return changed;
}

/** Reads "GMT+05:30", "GMT-00:44:30" or a bare "GMT". */
function readOffset(format: Intl.DateTimeFormat, instant: number): number {
  const [, sign, ...parts] = /GMT(?:(\D)(\d+):(\d+)(?::(\d+))?)?/.exec(format.format(instant))!;
  const offset = parts.reduce((sum, part: string | undefined) => sum * 60 + Number(part ?? 0), 0) * 1000;
  return (sign === "+" ? offset : -offset) | 0;
}
