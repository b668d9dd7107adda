import type { ScheduleRow } from "@belfry/store/internal";
import { SCHEDULE_COLUMNS } from "./columns.ts";

/** A number as pg gives it, which depends on the type parsers that the application has set. */
export type Numeric = string | number | bigint;

type Received<Value> = Value extends number ? Numeric : Value extends readonly string[] ? string | null : Value;

/** A row as it is selected. */
export type Selected<Row> = { readonly [Field in keyof Row]: Received<Row[Field]> };

/** Fields are named in camel case, which survives a query builder that renames a result's columns. */
export const SCHEDULE_FIELDS: string = SCHEDULE_COLUMNS.map(
  ({ name, field, type }) => `${name}${type === "jsonb" ? "::text" : ""} AS "${field}"`,
).join();

const NO_TAGS: readonly string[] = [];

export function numberOrNull(value: Numeric | null): number | null {
  return value === null ? null : Number(value);
}

/** Anything but a list, which only a hand edit could leave, counts as no tags. */
export function tagsOf(json: string | null): readonly string[] {
  return json?.startsWith("[") ? (JSON.parse(json) as string[]) : NO_TAGS;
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
