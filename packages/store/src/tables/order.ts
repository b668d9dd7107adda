import type { JobRow, ScheduleRow } from "../contract/rows.ts";

export type SchedulePosition = Pick<ScheduleRow, "nextRunAt" | "id">;

/** Job ids are ASCII, so JavaScript's order is that of their bytes. */
export function byJobId(a: string, b: string): number {
  return a < b ? -1 : 1;
}

const SURROGATE = /[\ud800-\udfff]/;

/** The order of the UTF-8 bytes, which differs from JavaScript's in putting surrogate pairs last. */
export function byUtf8(a: string, b: string): number {
  if (a === b) return 0;
  if (!SURROGATE.test(a) && !SURROGATE.test(b)) return a < b ? -1 : 1;
  const shared = Math.min(a.length, b.length);
  for (let index = 0; index < shared; index++) {
    if (a.charCodeAt(index) !== b.charCodeAt(index)) return a.codePointAt(index)! - b.codePointAt(index)!;
  }
  return a.length - b.length;
}

export function byNextRun(a: SchedulePosition, b: SchedulePosition): number {
  if (a.nextRunAt === b.nextRunAt) return byUtf8(a.id, b.id);
  return (a.nextRunAt ?? Infinity) - (b.nextRunAt ?? Infinity);
}

/** When an unfinished job needs rescuing or expiring. */
export function overdueAt(job: JobRow): number | null {
  return job.state === "running" ? job.leaseUntil : job.expiresAt;
}

export function byOverdue(a: JobRow, b: JobRow): number {
  return overdueAt(a)! - overdueAt(b)! || byJobId(a.id, b.id);
}

export function byFinish(a: JobRow, b: JobRow): number {
  return a.finishedAt! - b.finishedAt! || byJobId(a.id, b.id);
}

/** The earlier of two times, where null or undefined is never. */
export function earlier(a: number | null, b: number | null | undefined): number | null {
  return b == null || (a !== null && a < b) ? a : b;
}

/** One map key for two texts. The length keeps ("ab", "c") apart from ("a", "bc"). */
export function pairKey(first: string, second: string): string {
  return `${first.length}:${first}${second}`;
}
