// The dialect read off its description: sets of numbers, Date, Intl, and one minute at a time. Shares no code with src.
const MINUTE = 60_000;
const DAY = 86_400_000;

const formats = new Map<string, Intl.DateTimeFormat>();

function wallTime(instant: number, timeZone: string): number {
  if (!formats.has(timeZone)) {
    formats.set(timeZone, new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short", timeStyle: "medium" }));
  }
  return Date.parse(`${formats.get(timeZone)!.format(instant).replace(" ", "T")}Z`);
}

function inList(list: string, value: number, min: number, max: number): boolean {
  return list.split(",").some((item) => {
    const [range = "", step] = item.split("/");
    const [first = NaN, end] = range === "*" || range === "?" ? [min, max] : range.split("-").map(Number);
    const last = end ?? (step ? max : first);
    return value >= first && value <= last && (value - first) % Number(step ?? 1) === 0;
  });
}

function dateMatches(item: string, date: Date): boolean {
  const inMonth = (day: number) => new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth(), day));
  const month = () =>
    Array.from({ length: 31 }, (_, i) => inMonth(i + 1)).filter((day) => day.getUTCMonth() === date.getUTCMonth());
  const today = date.getUTCDate();
  if (item.endsWith("W")) {
    const target = item === "LW" ? month().length : parseInt(item);
    const workdays = month().flatMap((day) => (day.getUTCDay() % 6 === 0 ? [] : [day.getUTCDate()]));
    return (
      target <= month().length && workdays.sort((a, b) => Math.abs(a - target) - Math.abs(b - target))[0] === today
    );
  }
  return item.startsWith("L") ? today === month().length - Number(item.slice(2)) : inList(item, today, 1, 31);
}

function weekdayMatches(item: string, date: Date): boolean {
  const weekday = date.getUTCDay();
  const same = parseInt(item) % 7 === weekday;
  if (item.endsWith("L")) return same && new Date(date.getTime() + 7 * DAY).getUTCMonth() !== date.getUTCMonth();
  if (item.includes("#")) return same && Math.ceil(date.getUTCDate() / 7) === Number(item.split("#")[1]);
  return inList(item, weekday, 0, 7) || (weekday === 0 && inList(item, 7, 0, 7));
}

/** Whether the last three fields of a five-field expression name the day of this wall time. */
export function namesDay(text: string, wall: number): boolean {
  const [, , days = "", months = "", weekdays = ""] = text.split(" ");
  const date = new Date(wall);
  if (!inList(months, date.getUTCMonth() + 1, 1, 12)) return false;
  const byDate = days.split(",").some((item) => dateMatches(item, date));
  const byWeekday = weekdays.split(",").some((item) => weekdayMatches(item, date));
  return /^[*?]/.test(days) || /^[*?]/.test(weekdays) ? byDate && byWeekday : byDate || byWeekday;
}

/** The instant and wall time of each minute from `start` to `end`. */
export function minutesOf(start: number, end: number, tz: string): [number, number][] {
  return Array.from({ length: (end - start) / MINUTE }, (_, i) => [
    start + i * MINUTE,
    wallTime(start + i * MINUTE, tz),
  ]);
}

/** The runs of a five-field expression among those minutes. */
export function runsAmong(text: string, minutes: [number, number][]): number[] {
  const [minute = "", hour = ""] = text.split(" ");
  const fixedTime = !minute.startsWith("*") && !hour.startsWith("*");
  const namedMinutes = Array.from({ length: 60 }, (_, value) => inList(minute, value, 0, 59));
  const namedHours = Array.from({ length: 24 }, (_, value) => inList(hour, value, 0, 23));
  const namedDays: Record<number, boolean> = {};
  const names = (wall: number) =>
    namedMinutes[new Date(wall).getUTCMinutes()]! &&
    namedHours[new Date(wall).getUTCHours()]! &&
    (namedDays[Math.floor(wall / DAY)] ??= namesDay(text, wall));

  const runs = [];
  let unseen = minutes[0]![1];
  for (const [instant, wall] of minutes) {
    let reached = false;
    for (; fixedTime && unseen <= wall; unseen += MINUTE) reached ||= names(unseen);
    if (fixedTime ? reached : names(wall)) runs.push(instant);
  }
  return runs;
}
