import { offsetText, wallClock } from "./zone.ts";

const UNITS = [
  ["d", 86_400_000],
  ["h", 3_600_000],
  ["m", 60_000],
  ["s", 1000],
  ["ms", 1],
] as const;

function partsOf(ms: number): { count: number; unit: string }[] {
  let rest = Math.round(Math.abs(ms));
  const parts = UNITS.map(([unit, size]) => {
    const count = Math.floor(rest / size);
    rest -= count * size;
    return { count, unit };
  });
  return parts.slice(parts.findIndex(({ count }) => count > 0));
}

/** A length of time in its largest `units` units: "250ms", "1h 30m". */
export function duration(ms: number, units: number = 2): string {
  const parts = partsOf(ms).slice(0, units);
  return parts.flatMap(({ count, unit }, index) => (count > 0 || index === 0 ? `${count}${unit}` : [])).join(" ");
}

/** A wait, for which whole seconds are enough. */
export function age(ms: number, units?: number): string {
  return Math.abs(ms) < 1000 ? "0s" : duration(Math.trunc(ms / 1000) * 1000, units);
}

/** "in 5m", "2h ago". */
export function relative(at: number, now: number, units?: number): string {
  return at > now ? `in ${age(at - now, units)}` : `${age(now - at, units)} ago`;
}

/** "2026-03-29 03:00:00", on the zone's clocks. */
export function dateTime(at: number, tz: string): string {
  return wallClock(at, tz).toISOString().slice(0, -5).replace("T", " ");
}

/** "Sun", on the zone's clocks. */
export function weekday(at: number, tz: string): string {
  return wallClock(at, tz).toUTCString().slice(0, 3);
}

/** "2026-03-29T03:00:00+02:00". */
export function isoWithOffset(at: number, tz: string): string {
  return dateTime(at, tz).replace(" ", "T") + offsetText(at, tz);
}

/** "2026-03-29 03:00:00 Europe/Berlin (in 5m)". */
export function moment(at: number, tz: string, now: number): string {
  return `${dateTime(at, tz)} ${tz} (${relative(at, now)})`;
}
