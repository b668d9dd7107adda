import { DAY_MS, timeZone } from "@belfry/cron/internal";

/** A zone looks some weeks to each side of an instant, and a job may be due at the very end of a `Date`'s range. */
const FURTHEST_LOOKUP = 8.64e15 - 100 * DAY_MS;

export function isTimeZone(tz: string): boolean {
  try {
    timeZone(tz);
    return true;
  } catch {
    return false;
  }
}

/** The zone of this machine, or UTC if `TZ` names none. */
export function machineZone(): string {
  const tz = String(Intl.DateTimeFormat().resolvedOptions().timeZone);
  return isTimeZone(tz) ? tz : "UTC";
}

/** The zone's offset from UTC at an instant. */
export function offsetMs(at: number, tz: string): number {
  const instant = Math.max(-FURTHEST_LOOKUP, Math.min(at, FURTHEST_LOOKUP));
  return timeZone(tz).wallTimeAt(instant) - instant;
}

/** The same offset as text, such as "+05:30". It has seconds only where the offset does. */
export function offsetText(at: number, tz: string): string {
  const offset = offsetMs(at, tz);
  const time = new Date(Math.abs(offset)).toISOString().slice(11, 19);
  return (offset < 0 ? "-" : "+") + time.replace(/:00$/, "");
}

/** A date whose UTC fields are what the zone's clocks show at an instant. */
export function wallClock(at: number, tz: string): Date {
  return new Date(at + offsetMs(at, tz));
}
