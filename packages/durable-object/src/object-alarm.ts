import { BelfryError } from "@belfry/errors";
import type { ObjectStorage } from "./platform.ts";

/** Takes the time at which the scheduler next needs `alarm()`, which may be past; null means never. */
export type SetAlarm = (at: number | null) => unknown;

/** The platform takes neither a time before 1970 nor one centuries ahead. An alarm that is early does no harm. */
const EARLIEST = 1;
const LATEST = Date.UTC(2150, 0, 1);

/** The object's one alarm, or the function that shares it. */
export class ObjectAlarm {
  readonly #storage: ObjectStorage;
  readonly #shared: SetAlarm | undefined;
  #armedAt = Infinity;

  constructor(storage: ObjectStorage, shared: SetAlarm | undefined) {
    this.#storage = storage;
    this.#shared = shared;
  }

  /** The alarm has gone off, so it is no longer set. */
  rang(): void {
    this.#armedAt = Infinity;
  }

  /** Infinity clears the alarm. */
  async set(time: number): Promise<void> {
    const at = time === Infinity ? null : Math.min(Math.max(Math.ceil(time), EARLIEST), LATEST);
    try {
      this.#armedAt = time;
      if (this.#shared) await this.#shared(at);
      else await (at === null ? this.#storage.deleteAlarm() : this.#storage.setAlarm(at));
    } catch (cause) {
      this.#armedAt = Infinity;
      const problem = `the change is stored, but the alarm could not be set (${String(cause)}); start() sets it again`;
      throw new BelfryError("STORE.UNAVAILABLE", problem, { cause });
    }
  }

  /** Sets the alarm unless it is known to ring by then. Each setting is a billed write. */
  async ringBy(time: number): Promise<void> {
    if (time < this.#armedAt) await this.set(time);
  }

  /** For an object that has just woken. Setting an alarm that is about to be delivered would cancel that delivery. */
  async restore(time: number, now: number): Promise<void> {
    const storedAt = this.#shared ? null : await this.#storage.getAlarm();
    if (storedAt === null || storedAt > Math.max(time, now)) await this.ringBy(time);
  }
}
