import type { Clock } from "./clock.ts";
import { checkedDelay, sleepOn } from "./delay.ts";
import { setNativeTimer } from "./native-timer.ts";
import { isFake, settle } from "./settle.ts";

interface SystemTimer {
  readonly callback: () => void;
  /** In monotonic time. */
  readonly dueAt: number;
  clear?: () => void;
}

const waiting = new Set<SystemTimer>();

/** The globals in force. A test framework swaps them as it installs and removes its fake timers. */
let inForce = { setTimeout, performance };
/** Keeps the monotonic time from jumping at such a swap. */
let offset = 0;

function monotonic(): number {
  if (setTimeout !== inForce.setTimeout) followSwap();
  return performance.now() + offset;
}

/** Moves the waiting timers to the new globals. A timer that stayed with removed fakes would never fire. */
function followSwap(): void {
  const old = inForce;
  inForce = { setTimeout, performance };
  if (!isFake(old.setTimeout) && !isFake(setTimeout)) return;
  offset += Math.ceil(old.performance.now() - performance.now());
  // What a test has left running must not come to hold its process open.
  for (const timer of waiting) arm(timer, Math.max(0, timer.dueAt - monotonic()), false);
}

function arm(timer: SystemTimer, ms: number, keepAlive: boolean): void {
  const fire = (): void => {
    waiting.delete(timer);
    timer.callback();
  };
  timer.clear?.();
  timer.clear = setNativeTimer(fire, ms, keepAlive);
}

/** The real clock. It reads the globals on each call, so a test framework's fake timers apply to it. */
export const systemClock: Required<Clock> = {
  now: () => Date.now(),
  monotonic,
  setTimeout(callback, ms, options) {
    const delay = checkedDelay(ms);
    const timer: SystemTimer = { callback, dueAt: monotonic() + delay };
    arm(timer, delay, options?.keepAlive ?? true);
    waiting.add(timer);
    return timer;
  },
  clearTimeout(timer) {
    if (waiting.delete(timer as SystemTimer)) (timer as SystemTimer).clear!();
  },
  sleep: (ms, signal) => sleepOn(systemClock, ms, signal),
  nextTurn: () =>
    new Promise((resolve) => {
      if (typeof setImmediate !== "function") return void setNativeTimer(resolve, 0, true);
      const { setImmediate: set, clearImmediate: clear } = globalThis;
      const immediate = set(resolve);
      if (!isFake(set)) return;
      // A fake runs only while a test advances the time, so a real turn ends the wait too.
      void settle().then(() => {
        clear(immediate);
        resolve();
      });
    }),
};
