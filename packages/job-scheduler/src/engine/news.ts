import type { JobRow, ScheduleRow, StoreBackend } from "@belfry/store/internal";

const LISTENERS: unique symbol = Symbol.for("belfry.news");

/** Hears what this process has just written to a store, through any scheduler. */
export type NewsListener = (jobs: readonly JobRow[], schedules: readonly ScheduleRow[]) => void;

/** The listeners live on the store, so that schedulers which share one in memory need not poll it. */
export function listenersOf(backend: StoreBackend): Set<NewsListener> {
  return ((backend as { [LISTENERS]?: Set<NewsListener> })[LISTENERS] ??= new Set());
}
