import type { Clock } from "./clock.ts";
import { checkedDelay, sleepOn } from "./delay.ts";

/** Runtimes fire a longer timer at once. */
const LONGEST_NATIVE_DELAY_MS = 2 ** 31 - 1;

interface SystemTimer {
  native?: ReturnType<typeof setTimeout>;
}

function arm(timer: SystemTimer, callback: () => void, ms: number, keepAlive: boolean): void {
  const rest = ms - LONGEST_NATIVE_DELAY_MS;
  // Runtimes drop the fraction of a delay, which would fire the timer early.
  timer.native =
    rest > 0
      ? setTimeout(() => arm(timer, callback, rest, keepAlive), LONGEST_NATIVE_DELAY_MS)
      : setTimeout(callback, Math.ceil(ms));
  if (!keepAlive) unref(timer.native);
}

/** Node and Bun give an object that can be unreferenced; Deno may give a number, as browsers do. */
function unref(native: { unref?(): unknown } | number): void {
  if (typeof native === "object") native.unref?.();
  else (globalThis as { Deno?: { unrefTimer(id: number): void } }).Deno?.unrefTimer(native);
}

/** The real clock. It reads the globals on each call, so a test framework's fake timers apply to it. */
export const systemClock: Required<Clock> = {
  now: () => Date.now(),
  monotonic: () => performance.now(),
  setTimeout(callback, ms, options) {
    const timer: SystemTimer = {};
    arm(timer, callback, checkedDelay(ms), options?.keepAlive ?? true);
    return timer;
  },
  clearTimeout: (timer) => clearTimeout((timer as SystemTimer | undefined)?.native),
  sleep: (ms, signal) => sleepOn(systemClock, ms, signal),
  nextTurn: () =>
    new Promise((resolve) => {
      if (typeof setImmediate === "function") setImmediate(resolve);
      else setTimeout(resolve, 0);
    }),
};
