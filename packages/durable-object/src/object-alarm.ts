import { BelfryError } from "@belfry/errors";
import type { Clock } from "@belfry/job-scheduler";
import type { ObjectStorage } from "./platform.ts";

/** Takes the time at which the scheduler next needs `alarm()`, which may be past; null means never. */
export type SetAlarm = (at: number | null) => unknown;

/** The platform takes neither a time before 1970 nor one centuries ahead. An alarm that is early does no harm. */
const EARLIEST = 1;
const LATEST = Date.UTC(2150, 0, 1);

function platformTime(time: number): number | null {
  return time === Infinity ? null : Math.min(Math.max(Math.ceil(time), EARLIEST), LATEST);
}

/** The object's one alarm, or the function that shares it. Each setting is a billed write, so none is repeated. */
export class ObjectAlarm {
  readonly #storage: ObjectStorage;
  readonly #shared: SetAlarm | undefined;
  readonly #clock: Clock;
  #armedAt = Infinity;
  /** What the alarm was last set to, or undefined if that is not known. */
  #given: number | null | undefined;

  constructor(storage: ObjectStorage, shared: SetAlarm | undefined, clock: Clock) {
    this.#clock = clock;
    this.#storage = storage;
    this.#shared = shared;
  }

  /** The alarm has gone off, so it is no longer set. */
  rang(): void {
    this.#armedAt = Infinity;
    this.distrust();
  }

  /** The alarm may have been cleared. The platform can be asked about its own, but a shared one must be told again. */
  distrust(): void {
    if (this.#shared) this.#given = undefined;
  }

  /** Infinity clears the alarm. */
  async set(time: number): Promise<void> {
    const at = platformTime(time);
    const isRepeat = at === this.#given;
    this.#armedAt = time;
    this.#given = at;
    try {
      // While the platform is asked, a later call may set another time, which must stand.
      if (isRepeat && (this.#shared || (await this.#isStored(at)) || at !== this.#given)) return;
      if (this.#shared) await this.#shared(at);
      else await (at === null ? this.#storage.deleteAlarm() : this.#storage.setAlarm(at));
    } catch (cause) {
      this.#armedAt = Infinity;
      this.#given = undefined;
      const problem = `the change is stored, but the alarm could not be set (${String(cause)}); start() sets it again`;
      throw new BelfryError("STORE.UNAVAILABLE", problem, { cause });
    }
  }

  /** Sets the alarm unless it is known to ring by then. */
  async ringBy(time: number): Promise<void> {
    if (time < this.#armedAt) await this.set(time);
  }

  /** For an object that has just woken. Setting an alarm that is about to be delivered would cancel that delivery. */
  async restore(time: number): Promise<void> {
    const storedAt = this.#shared ? null : await this.#storage.getAlarm();
    if (storedAt === null || storedAt > Math.max(time, this.#clock.now())) await this.ringBy(time);
    else this.#given = storedAt;
  }

  /** The platform stores a time that is past as the time at which it was set. */
  async #isStored(at: number | null): Promise<boolean> {
    const storedAt = await this.#storage.getAlarm();
    return storedAt === at || (at !== null && storedAt !== null && at < storedAt && storedAt <= this.#clock.now());
  }
}
