/** Whatever a clock's `setTimeout` returns. Only that clock's `clearTimeout` looks inside. */
export type Timer = object | number;

/** The options of a clock's `setTimeout`. */
export interface TimerOptions {
  /** With `false` the timer does not hold the process open, where the runtime allows that. */
  keepAlive?: boolean;
}

/** Time and timers, as a value to inject. */
export interface Clock {
  /** Wall time in epoch milliseconds. It can step either way. */
  now(): number;
  /** Milliseconds from an arbitrary origin, for durations. It never goes back. */
  monotonic(): number;
  /** Calls `callback` once, `ms` from now, however long that is. A negative delay counts as 0. */
  setTimeout(callback: () => void, ms: number, options?: TimerOptions): Timer;
  /** Does nothing if the timer has fired or is already cleared. */
  clearTimeout(timer: Timer): void;
  /** Resolves after `ms`, or rejects with the signal's reason. */
  sleep(ms: number, signal?: AbortSignal): Promise<void>;
  /** Resolves once waiting I/O and timers have had a turn. A long loop awaits it to share the process. */
  nextTurn?(): Promise<void>;
}
