import { type Line, toned } from "../terminal/line.ts";
import { table } from "../terminal/table.ts";
import { dateTime, weekday } from "../time/format.ts";
import type { Run } from "../time/runs.ts";
import { machineZone } from "../time/zone.ts";

/** Runs to come, in their zone and in UTC. Beside runs in UTC stands this machine's time. */
export function runsTable(runs: readonly Run[], tz: string): Line[] {
  const other = tz === "UTC" ? machineZone() : "UTC";
  const end = runs.some(({ at }) => at % 60_000 !== 0) ? undefined : -":00".length;
  const time = (at: number, zone: string): string => `${weekday(at, zone)} ${dateTime(at, zone).slice(0, end)}`;
  return table<Run>(
    [
      { title: tz, cell: ({ at }) => time(at, tz) },
      { title: other, cell: ({ at }) => (other === tz ? "" : time(at, other)) },
      { title: "", cell: ({ note }) => toned("warn", note ?? "") },
    ],
    runs,
    Infinity,
  );
}
