import { isBelfryError } from "@belfry/errors";
import type { Clock, JobRegistry, RetentionOptions, RunDueResult } from "@belfry/job-scheduler";
import { DEFAULT_RETENTION } from "@belfry/job-scheduler/internal";
import { type Database, firstRecordExpiry, lapseLeases, oldestRetained } from "@belfry/store-sqlite/internal";
import type { ObjectAlarm } from "./object-alarm.ts";
import type { ObjectBackend } from "./object-backend.ts";
import { hasUnreported, takeUnreported } from "./unhandled.ts";

const HOUR_MS = 3_600_000;

/** How long to sleep after a run that could not do what was due, and after one that failed. */
const STALL_MS = 1000;
const FAILURE_MS = 60_000;

export interface WakerParts {
  readonly backend: ObjectBackend;
  readonly alarm: ObjectAlarm;
  readonly registry: JobRegistry;
  readonly clock: Clock;
  readonly retention: RetentionOptions | undefined;
  readonly nextDueAt: () => Promise<number | null>;
}

/** A little late, so that one wake prunes many rows. */
function pruneAt(oldest: number, keepMs: number): number {
  return oldest + keepMs + Math.min(keepMs / 10, HOUR_MS);
}

/** Keeps the alarm set for the next time that the scheduler has something to do. */
export class Waker {
  readonly #parts: WakerParts;
  #runs = 0;

  constructor(parts: WakerParts) {
    this.#parts = parts;
  }

  /**
   * Picks up from the object's last instance. Only one lives at a time, so any running job was cut off by a reset; and
   * a deploy may have brought back a method whose jobs had set no alarm.
   */
  async restore(): Promise<void> {
    const { backend, alarm, clock } = this.#parts;
    await backend.ifStored((db) => lapseLeases(db, Math.floor(clock.now()), backend.refusals));
    const wakeAt = await this.#wakeAt();
    if (wakeAt !== Infinity) await alarm.restore(wakeAt);
  }

  /** During a run the alarm only has to outlive a reset, so it is not moved later at every step. */
  async rearm(mayBeLost: boolean): Promise<void> {
    if (mayBeLost) this.#parts.alarm.distrust();
    const wakeAt = await this.#wakeAt();
    await (this.#runs > 0 ? this.#parts.alarm.ringBy(wakeAt) : this.#parts.alarm.set(wakeAt));
  }

  /** Runs what is due through `runDue`, and leaves the alarm set however that ends. */
  async around<Result extends RunDueResult>(runDue: () => Promise<Result>): Promise<Result> {
    const { backend, alarm, clock } = this.#parts;
    const startedAt = clock.now();
    this.#runs++;
    alarm.rang();
    try {
      const unreported = await backend.ifStored((db) => takeUnreported(db, this.#isHandled));
      for (const error of unreported ?? []) backend.report(error);
      const result = await runDue();
      const wakeAt = await this.#wakeAt();
      await alarm.set(result.ran === 0 && wakeAt <= startedAt ? this.#afterStall(result.nextDueAt) : wakeAt);
      return result;
    } catch (error) {
      // The platform gives up on an alarm after a few retries.
      if (!isBelfryError(error, "JOB_SCHEDULER.INVALID_OPTIONS")) await alarm.set(clock.now() + FAILURE_MS);
      throw error;
    } finally {
      this.#runs--;
    }
  }

  /** Jobs keep their time. Retention that fails by itself is tried again only each minute, since every wake is billed. */
  #afterStall(nextDueAt: number | null): number {
    const now = this.#parts.clock.now();
    return Math.min(Math.max(nextDueAt ?? Infinity, now + STALL_MS), now + FAILURE_MS);
  }

  async #wakeAt(): Promise<number> {
    const upkeepAt = await this.#parts.backend.ifStored((db) => this.#upkeepAt(db));
    return upkeepAt === undefined ? Infinity : Math.min(upkeepAt, (await this.#parts.nextDueAt()) ?? Infinity);
  }

  /** What `nextDueAt` leaves out. */
  #upkeepAt(db: Database): number {
    const { backend, clock, retention = {} } = this.#parts;
    if (hasUnreported(db, this.#isHandled)) return clock.now();
    const { completedMs = DEFAULT_RETENTION.completedMs, failedMs = DEFAULT_RETENTION.failedMs } = retention;
    const { completed, ended } = oldestRetained(db, clock.now());
    const dueAt = Math.min(pruneAt(completed, completedMs), pruneAt(ended, failedMs), firstRecordExpiry(db) + HOUR_MS);
    // A row that cannot be deleted stays due, and would keep the object awake.
    return Math.max(dueAt, backend.pruner.refusedAt + HOUR_MS);
  }

  readonly #isHandled = (name: string): boolean => this.#parts.registry.resolve(name)?.handler !== undefined;
}
