import { type JobRow, jobSize, outcomeSize, type RecordWrite, type ScheduleWrite } from "@belfry/store/internal";

/** What one statement should carry at most, in characters: few enough that it ends long before the timeout. */
export const STATEMENT_SIZE = 4_000_000;

/** A row's short columns. Counting them also bounds the rows in a statement. */
const ROW_SIZE = 400;

function sizeOf(text: string | null | undefined): number {
  return text?.length ?? 0;
}

export function outcomeRowSize(job: JobRow): number {
  return ROW_SIZE + outcomeSize(job);
}

export function jobRowSize(job: JobRow): number {
  return ROW_SIZE + jobSize(job);
}

export function scheduleSize({ row }: ScheduleWrite): number {
  return ROW_SIZE + sizeOf(row?.rule) + sizeOf(row?.ledger);
}

export function recordSize({ value }: RecordWrite): number {
  return ROW_SIZE + sizeOf(value);
}

export function totalSize<Row>(rows: readonly Row[], size: (row: Row) => number): number {
  return rows.reduce((total, row) => total + size(row), 0);
}

/** Cuts a list into runs that each fit in a statement. */
export function batchesOf<Row>(rows: readonly Row[], size: (row: Row) => number): Row[][] {
  const batches: Row[][] = [];
  let filled = Infinity;
  for (const row of rows) {
    if (filled >= STATEMENT_SIZE) {
      batches.push([]);
      filled = 0;
    }
    batches[batches.length - 1]!.push(row);
    filled += size(row);
  }
  return batches;
}
