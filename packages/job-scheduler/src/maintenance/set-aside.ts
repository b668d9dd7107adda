import type { Clock } from "@belfry/clock";
import type { JobRow, ScheduleRow } from "@belfry/store/internal";
import type { Announcer } from "../writes/announcer.ts";

const RETRY_MS = 10_000;

/** The rows that the store has lately refused to change. A task passes over them, so that they hold up no other. */
export class SetAside {
  readonly #clock: Clock;
  readonly #announcer: Announcer;
  /** The monotonic time at which each is tried again, by its id. */
  readonly #rows = new Map<string, number>();

  constructor(clock: Clock, announcer: Announcer) {
    this.#clock = clock;
    this.#announcer = announcer;
  }

  add(row: JobRow | ScheduleRow, error: unknown): void {
    this.#rows.set(row.id, this.#clock.monotonic() + RETRY_MS);
    this.#announcer.report(error, row);
  }

  ids(): Set<string> {
    const now = this.#clock.monotonic();
    for (const [id, retryAt] of this.#rows) if (retryAt <= now) this.#rows.delete(id);
    return new Set(this.#rows.keys());
  }
}
