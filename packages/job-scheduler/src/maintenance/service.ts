import type { Clock } from "@belfry/clock";
import type { Deadlines } from "@belfry/store/internal";
import type { Backoff } from "../writes/store-health.ts";

/** One kind of upkeep. */
export interface Task {
  /** The least time from one run to the next, unless the first made progress. Without it, it runs whenever it is due. */
  readonly intervalMs?: number;
  /** When it next has work, by the store's time. Infinity is never. */
  dueAt(deadlines: Deadlines): number;
  /** Works for as long as `isOpen`. Resolves to whether it made progress that is worth following up at once. */
  run(isOpen: () => boolean): Promise<boolean>;
}

/** The longest rest after a run that left its work undone. Other work of the same kind waits for it too. */
const LONGEST_STALL_REST_MS = 1000;

/** No wait at first, then ever longer, so that work which someone else has locked is not spun on. */
export function stallMs(stalls: number, pollMs: number): number {
  return Math.min(2 ** stalls - 1, pollMs);
}

/** Runs a task at its own interval, and backs off when it fails. It has no timer: the loop asks it when to wake. */
export class Service {
  /** The run under way. It never rejects. */
  running: Promise<void> | undefined;
  readonly backoff: Backoff;
  readonly #task: Task;
  readonly #clock: Clock;
  #restsUntil = -Infinity;
  /** Runs in a row that left their work undone. */
  #stalls = 0;

  constructor(task: Task, backoff: Backoff, clock: Clock) {
    this.#task = task;
    this.backoff = backoff;
    this.#clock = clock;
  }

  /** Starts a run if one is due, and returns it. */
  runIfDue(deadlines: Deadlines, isOpen: () => boolean): Promise<void> | undefined {
    if (this.#task.dueAt(deadlines) > deadlines.now) {
      this.#stalls = 0;
      if (this.#task.intervalMs === undefined) this.endRest();
      this.backoff.reset();
      return undefined;
    }
    return this.running || this.#restMs() > 0 ? undefined : (this.running = this.#run(isOpen));
  }

  /** How long from `now` until it should be asked again. */
  waitMs(deadlines: Deadlines, now: number, pollMs: number): number {
    if (this.running) return Infinity;
    const dueAt = this.#task.dueAt(deadlines);
    const isStuck = dueAt <= deadlines.now && this.#task.intervalMs === undefined;
    return Math.max(isStuck ? stallMs(this.#stalls, pollMs) : dueAt - now, this.#restMs());
  }

  /** Allows the next run at once, unless the last one failed. */
  endRest(): void {
    this.#restsUntil = -Infinity;
  }

  /** Whether its last run left work to follow up at once. */
  get hasMore(): boolean {
    return this.#restMs() === 0;
  }

  #restMs(): number {
    return Math.max(this.#restsUntil - this.#clock.monotonic(), this.backoff.waitMs);
  }

  async #run(isOpen: () => boolean): Promise<void> {
    try {
      const madeProgress = await this.#task.run(isOpen);
      this.backoff.reset();
      this.#stalls = madeProgress ? 0 : this.#stalls + 1;
      // The loop also ticks for other reasons, and those must not bring the next try forward.
      const restMs = this.#task.intervalMs ?? stallMs(this.#stalls - 1, LONGEST_STALL_REST_MS);
      this.#restsUntil = madeProgress ? -Infinity : this.#clock.monotonic() + restMs;
    } catch (error) {
      this.backoff.failed(error);
    }
    this.running = undefined;
  }
}
