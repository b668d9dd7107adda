import type { JobRow, ScheduleRow } from "@belfry/store/internal";
import { type Column, JOB_COLUMNS, SCHEDULE_COLUMNS } from "./columns.ts";

/** A number as pg gives it, which depends on the type parsers that the application has set. */
export type Numeric = string | number | bigint;

type Received<Value> = Value extends number ? Numeric : Value extends readonly string[] ? string | null : Value;

/** A row as it is selected. */
export type Selected<Row> = { readonly [Field in keyof Row]: Received<Row[Field]> };

/** Fields are named in camel case, which survives a query builder that renames a result's columns. */
function selection(columns: readonly Column[]): string {
  return columns.map(({ name, field, type }) => `${name}${type === "jsonb" ? "::text" : ""} AS "${field}"`).join();
}

export const JOB_FIELDS: string = selection(JOB_COLUMNS);
export const SCHEDULE_FIELDS: string = selection(SCHEDULE_COLUMNS);

const NO_TAGS: readonly string[] = [];

export function numberOrNull(value: Numeric | null): number | null {
  return value === null ? null : Number(value);
}

/** Anything but a list, which only a hand edit could leave, counts as no tags. */
function tagsOf(json: string | null): readonly string[] {
  return json?.startsWith("[") ? (JSON.parse(json) as string[]) : NO_TAGS;
}

export function jobOf(row: Selected<JobRow>): JobRow {
  return {
    id: row.id,
    name: row.name,
    priority: Number(row.priority),
    payload: row.payload,
    settings: row.settings,
    tags: tagsOf(row.tags),
    scheduleId: row.scheduleId,
    uniqueKey: row.uniqueKey,
    behind: row.behind,
    concurrencyKey: row.concurrencyKey,
    rateKey: row.rateKey,
    scheduledAt: Number(row.scheduledAt),
    createdAt: Number(row.createdAt),
    fn: undefined,
    state: row.state,
    version: Number(row.version),
    runAt: Number(row.runAt),
    expiresAt: numberOrNull(row.expiresAt),
    attempts: Number(row.attempts),
    rescues: Number(row.rescues),
    claimedAt: numberOrNull(row.claimedAt),
    leaseUntil: numberOrNull(row.leaseUntil),
    startedAt: numberOrNull(row.startedAt),
    finishedAt: numberOrNull(row.finishedAt),
    progress: row.progress,
    result: row.result,
    reason: row.reason,
    errors: row.errors,
  };
}

export function scheduleOf(row: Selected<ScheduleRow>): ScheduleRow {
  return {
    ...row,
    version: Number(row.version),
    tags: tagsOf(row.tags),
    nextRunAt: numberOrNull(row.nextRunAt),
    endedAt: numberOrNull(row.endedAt),
    createdAt: Number(row.createdAt),
    updatedAt: Number(row.updatedAt),
    fn: undefined,
  };
}
