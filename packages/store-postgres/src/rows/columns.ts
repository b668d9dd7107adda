import type { JobRow, ScheduleRow } from "@belfry/store/internal";

type ColumnType = "text" | "job_state" | "jsonb" | "bigint" | "integer" | "smallint" | "boolean";

export interface Column<Field extends string = string> {
  readonly field: Field;
  readonly name: string;
  readonly type: ColumnType;
}

function columns<Field extends string>(types: Record<Field, ColumnType>): Column<Field>[] {
  return (Object.keys(types) as Field[]).map((field) => ({
    field,
    name: field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
    type: types[field],
  }));
}

const OUTCOME = {
  id: "text",
  state: "job_state",
  version: "integer",
  runAt: "bigint",
  expiresAt: "bigint",
  attempts: "integer",
  rescues: "integer",
  claimedAt: "bigint",
  leaseUntil: "bigint",
  startedAt: "bigint",
  finishedAt: "bigint",
  progress: "text",
  result: "text",
  reason: "text",
  errors: "text",
} as const;

export type JobField = Exclude<keyof JobRow, "fn">;
export type ScheduleField = Exclude<keyof ScheduleRow, "fn">;

/** The id, and what `settle` writes. */
export const OUTCOME_COLUMNS: readonly Column<JobField>[] = columns(OUTCOME);

export const JOB_COLUMNS: readonly Column<JobField>[] = columns<JobField>({
  ...OUTCOME,
  name: "text",
  priority: "smallint",
  payload: "text",
  settings: "text",
  tags: "jsonb",
  scheduleId: "text",
  uniqueKey: "text",
  behind: "boolean",
  concurrencyKey: "text",
  rateKey: "text",
  scheduledAt: "bigint",
  createdAt: "bigint",
});

export const SCHEDULE_COLUMNS: readonly Column<ScheduleField>[] = columns<ScheduleField>({
  id: "text",
  name: "text",
  type: "text",
  state: "text",
  version: "bigint",
  owner: "text",
  tags: "jsonb",
  nextRunAt: "bigint",
  endedAt: "bigint",
  createdAt: "bigint",
  updatedAt: "bigint",
  rule: "text",
  ledger: "text",
});
