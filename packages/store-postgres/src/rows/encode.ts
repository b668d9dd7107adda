import type { Change, JobRow, HandledNames, ScheduleWrite } from "@belfry/store/internal";
import { type Column, type JobField, SCHEDULE_COLUMNS } from "./columns.ts";

/** Only plain values are bound, so that any query builder can pass them through a caller's transaction. */
export type Parameter = string | number | null;

type Element = JobRow[JobField];

function elementText(value: Element): string {
  if (typeof value === "string") return `"${value.replaceAll("\\", "\\\\").replaceAll('"', '\\"')}"`;
  if (typeof value !== "object") return String(value);
  return value === null || value.length === 0 ? "NULL" : elementText(JSON.stringify(value));
}

/** A Postgres array literal. A list of tags becomes one JSON element, or null if it is empty. */
export function arrayOf(values: readonly Element[]): string {
  return `{${values.map(elementText).join()}}`;
}

/** Most columns repeat a value. Each run is formatted once, and a value that all rows share is sent once, at index 0. */
function columnOf(jobs: readonly JobRow[], field: JobField): string {
  const runs: string[] = [];
  for (let start = 0, end = 1; start < jobs.length; start = end++) {
    const value = jobs[start]![field];
    while (end < jobs.length && jobs[end]![field] === value) end++;
    const text = elementText(value);
    if (end - start === jobs.length) return text === "NULL" ? "{}" : `[0:0]={${text}}`;
    runs.push(`${text},`.repeat(end - start - 1) + text);
  }
  return `{${runs.join()}}`;
}

export function jobArrays(jobs: readonly JobRow[], columns: readonly Column<JobField>[]): string[] {
  return columns.map(({ field }) => columnOf(jobs, field));
}

export function scheduleJson(writes: readonly ScheduleWrite[]): string {
  return JSON.stringify(
    writes.map(({ id, expected, row }) => {
      const record: Record<string, unknown> = { id, expected };
      if (row) for (const { name, field } of SCHEDULE_COLUMNS) record[name] = row[field];
      return record;
    }),
  );
}

/** The first three parameters of `commit_with_records`. */
export function recordJson({ holding = [], clear = [], records = [] }: Change): string[] {
  const writes = records.map(({ kind, scope, key, expected, value, expiresAt }) => {
    return { kind, scope, key, expected: expected === null ? 0 : expected, value, expires_at: expiresAt };
  });
  const leases = holding.map(({ id, version }) => ({ id, version }));
  return [leases, clear.map(({ kind, scope }) => ({ kind, scope })), writes].map((list) => JSON.stringify(list));
}

type NameArrays = readonly [names: string, concurrencies: string, rateLimits: string, windows: string];

const knownArrays = new WeakMap<HandledNames, NameArrays>();

const knownLimits = new WeakMap<HandledNames, string>();

/** The names, and each one's `Limits` as JSON. */
export function limitArrays(handledNames: HandledNames): [names: string, limits: string] {
  const { names, limits } = handledNames;
  if (!knownLimits.has(handledNames)) {
    knownLimits.set(handledNames, arrayOf(names.map((name) => JSON.stringify(limits.get(name)) ?? null)));
  }
  return [nameArrays(handledNames)[0], knownLimits.get(handledNames)!];
}

/** The same, as the functions of format 1 take them. */
export function nameArrays(handledNames: HandledNames): NameArrays {
  let arrays = knownArrays.get(handledNames);
  if (!arrays) {
    const limits = handledNames.names.map((name) => handledNames.limits.get(name));
    arrays = [
      arrayOf(handledNames.names),
      arrayOf(limits.map((some) => some?.concurrency ?? null)),
      arrayOf(limits.map((some) => some?.rate?.limit ?? null)),
      arrayOf(limits.map((some) => (some?.rate ? Math.ceil(some.rate.perMs) : null))),
    ];
    knownArrays.set(handledNames, arrays);
  }
  return arrays;
}

/** `$1, ..., $n` for a call of a function with these values. */
export function placeholders(values: readonly unknown[]): string {
  return values.map((_, index) => `$${index + 1}`).join();
}

/**
 * A parameter that the driver sees as text, for the caller's transaction. Some drivers, such as postgres.js, ask the
 * server for each parameter's type, and would encode JSON or an array a second time.
 */
export function fromText(position: number, type: string): string {
  return `$${position}::text::${type}`;
}
