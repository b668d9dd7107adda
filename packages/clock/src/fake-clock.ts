import type { Clock, Timer, TimerOptions } from "./clock.ts";
import { checkedDelay, sleepOn } from "./delay.ts";
import { settle } from "./settle.ts";

interface FakeTimer {
  /** On the monotonic clock. */
  readonly dueAt: number;
  readonly order: number;
  readonly callback: () => void;
}

/** A clock for tests, whose time moves only when told to. */
export class FakeClock implements Clock {
  #wallOffset: number;
  #elapsed = 0;
  #armed = 0;
  /** Latest first, so that the next to fire is popped from the end. */
  readonly #timers: FakeTimer[] = [];
  #advancing: Promise<unknown> = Promise.resolve();

  /** Starts at epoch milliseconds, a `Date` or ISO text (UTC unless it has an offset); by default at 0. */
  constructor(start: number | Date | string = 0) {
    const instant = typeof start === "string" ? start.replace(/[T ]\d\d:[\d:.]+$/, "$&Z") : start;
    this.#wallOffset = new Date(instant).getTime();
    if (Number.isNaN(this.#wallOffset)) {
      throw new RangeError(`FakeClock cannot start at "${String(start)}"; give epoch milliseconds, a Date or ISO text`);
    }
  }

  /** How many timers and sleeps are waiting: 0 when the code under test has left nothing behind. */
  get pendingTimers(): number {
    return this.#timers.length;
  }

  now(): number {
    return Math.floor(this.#wallOffset + this.#elapsed);
  }

  monotonic(): number {
    return this.#elapsed;
  }

  setTimeout(callback: () => void, ms: number, _options?: TimerOptions): Timer {
    const timer: FakeTimer = { dueAt: this.#elapsed + checkedDelay(ms), order: this.#armed++, callback };
    this.#timers.splice(this.#positionOf(timer), 0, timer);
    return timer;
  }

  clearTimeout(timer: Timer): void {
    if (!timer) return;
    const position = this.#positionOf(timer as FakeTimer);
    if (this.#timers[position] === timer) this.#timers.splice(position, 1);
  }

  sleep(ms: number, signal?: AbortSignal): Promise<void> {
    return sleepOn(this, ms, signal);
  }

  /** Already resolved, so that code which yields still settles within `advance`. */
  nextTurn(): Promise<void> {
    return Promise.resolve();
  }

  /**
   * Moves time on by `ms`, firing timers in order. Before the first and after each, all work that waits only on
   * promises settles. Overlapping calls run one after another. If a timer throws, time stops there and this rejects.
   */
  async advance(ms: number): Promise<void> {
    if (!Number.isFinite(ms) || ms < 0) {
      throw new RangeError(`cannot advance by ${ms}; give finite milliseconds from 0 up, or use jump() to go back`);
    }
    const advanced = this.#advancing.then(() => this.#runUntil(this.#elapsed + ms));
    this.#advancing = advanced.catch(() => {});
    await advanced;
  }

  /** Moves the wall time alone, either way, as a suspend or an NTP step does. No timer fires or moves. */
  jump(ms: number): void {
    if (!Number.isFinite(ms)) throw new RangeError(`cannot jump by ${ms}; give a finite number of milliseconds`);
    this.#wallOffset += ms;
  }

  async #runUntil(end: number): Promise<void> {
    await settle();
    do {
      while (this.#hasTimerBy(end)) {
        const { dueAt, callback } = this.#timers.pop()!;
        this.#elapsed = dueAt;
        callback();
        await settle();
      }
      this.#elapsed = end;
      await settle();
    } while (this.#hasTimerBy(end));
  }

  #hasTimerBy(time: number): boolean {
    return (this.#timers.at(-1)?.dueAt ?? Infinity) <= time;
  }

  /** Where the timer is, or belongs. */
  #positionOf({ dueAt, order }: FakeTimer): number {
    let low = 0;
    let high = this.#timers.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      const other = this.#timers[middle]!;
      if (other.dueAt > dueAt || (other.dueAt === dueAt && other.order > order)) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
