import type { JobRow, RecordWrite, ScheduleRow, StoreBackend } from "@belfry/store/internal";
import { detached } from "../base/detached.ts";

/** Hears what this process has just written to a store, through any scheduler. Older copies give no records. */
export type ChangeListener = (
  jobs: readonly JobRow[],
  schedules: readonly ScheduleRow[],
  records?: readonly RecordWrite[],
) => void;

/** The key is shared with other copies of this package in the process, and must not change. */
const LISTENERS: unique symbol = Symbol.for("belfry.news");

/** The writes of this process. Its listeners live on the store, so that schedulers which share one need not poll it. */
export class ChangeFeed {
  readonly #listeners: Set<ChangeListener>;

  constructor(backend: StoreBackend) {
    this.#listeners = (backend as { [LISTENERS]?: Set<ChangeListener> })[LISTENERS] ??= new Set();
  }

  /** Listens until the returned function is called. */
  onChange(listener: ChangeListener): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  publish(jobs: readonly JobRow[], schedules: readonly ScheduleRow[] = [], records?: readonly RecordWrite[]): void {
    detached(() => this.#listeners.forEach((listener) => listener(jobs, schedules, records)));
  }
}
