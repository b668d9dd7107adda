import type { ControlStatus, HoldStatus, LimitSetting, Scope } from "@belfry/job-scheduler";
import { counted, type Line, toned } from "../terminal/line.ts";
import { table } from "../terminal/table.ts";
import { age, moment, relative } from "../time/format.ts";
import type { Viewpoint } from "./job.ts";

/** Snoozes can hold thousands of keys. */
const MAX_MENTIONED = 5;

/** `"sync"`, `key "acme" of group "crm"`. */
export function scopeText({ name, group, key }: Scope): string {
  const whole = name === undefined ? `group "${group}"` : `"${name}"`;
  return key === undefined ? whole : `key "${key}" of ${whole}`;
}

/** "concurrency 2, rate 1,000". */
export function numbersText({ concurrency, rate }: LimitSetting): string {
  return Object.entries({ concurrency, rate })
    .flatMap(([field, limit]) =>
      limit ? `${field} ${limit === Infinity ? limit : limit.toLocaleString("en-US")}` : [],
    )
    .join(", ");
}

export function untilText(until: number | null, { now, tz }: Omit<Viewpoint, "width">): string {
  return until === null ? "until it is released" : `until ${moment(until, tz, now)}`;
}

/** A line for each of the first few holds, widest first. */
export function holdLines(holds: readonly HoldStatus[], now: number): Line[] {
  const hasKey = ({ scope }: HoldStatus): number => Number(scope.key !== undefined);
  const lines = holds
    .toSorted((a, b) => hasKey(a) - hasKey(b))
    .slice(0, MAX_MENTIONED)
    .map(({ scope, until, reason }): Line => {
      const end = until === null ? "" : ` for another ${age(until - now)}`;
      return [toned("warn", `${scopeText(scope)} is held${end}`), reason === undefined ? "" : `: ${reason}`];
    });
  const rest = holds.length - lines.length;
  return rest > 0 ? [...lines, [`"belfry controls" lists ${counted(rest, "more hold")}`]] : lines;
}

export function controlsTable(controls: readonly ControlStatus[], { now, width }: Viewpoint): Line[] {
  const ofHold = (cell: (hold: HoldStatus) => string) => (control: ControlStatus) =>
    control.type === "hold" ? cell(control) : "";
  return table<ControlStatus>(
    [
      { title: "TYPE", cell: ({ type }) => (type === "hold" ? toned("warn", type) : type) },
      { title: "NAME", cell: ({ scope }) => scope.name ?? "" },
      { title: "GROUP", cell: ({ scope }) => scope.group ?? "" },
      { title: "KEY", cell: ({ scope }) => String(scope.key ?? "") },
      { title: "AGE", cell: ofHold(({ since }) => age(now - since, 1)), alignRight: true },
      { title: "ENDS", cell: ofHold(({ until }) => (until === null ? "on release" : relative(until, now, 1))) },
      {
        title: "DETAIL",
        cell: (control) => (control.type === "hold" ? (control.reason ?? "") : numbersText(control)),
        minWidth: 28,
      },
    ],
    controls,
    width,
  );
}
