const formats = new Map<string, Intl.DateTimeFormat>();

function offsetFormat(tz: string): Intl.DateTimeFormat {
  const format = formats.get(tz) ?? new Intl.DateTimeFormat("en-US", { timeZone: tz, timeZoneName: "longOffset" });
  formats.set(tz, format);
  return format;
}

export function isTimeZone(tz: string): boolean {
  try {
    offsetFormat(tz);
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

/** The zone's offset from UTC at an instant, such as "+05:30". */
export function offsetText(at: number, tz: string): string {
  return offsetFormat(tz).format(at).split("GMT")[1]!.padEnd(6, "+00:00");
}

export function offsetMs(at: number, tz: string): number {
  const text = offsetText(at, tz);
  const [hours, minutes, seconds = 0] = text.slice(1).split(":").map(Number) as [number, number, number?];
  return (text.startsWith("+") ? 1000 : -1000) * (hours * 3600 + minutes * 60 + seconds);
}

/** A date whose UTC fields are what the zone's clocks show at an instant. */
export function wallClock(at: number, tz: string): Date {
  return new Date(at + offsetMs(at, tz));
}
