import type { Clock } from "./clock.ts";

/** The delay that a timer waits. Runtimes fire a NaN timer at once, which turns a slip in arithmetic into a busy loop. */
export function checkedDelay(ms: number): number {
  if (typeof ms !== "number" || Number.isNaN(ms)) {
    throw new TypeError(`a delay must be a number of milliseconds, got ${typeof ms === "number" ? ms : typeof ms}`);
  }
  return Math.max(0, ms);
}

/** `sleep` in terms of a clock's timers. It leaves no timer or listener behind. */
export async function sleepOn(clock: Clock, ms: number, signal: AbortSignal | undefined): Promise<void> {
  signal?.throwIfAborted();
  const aborted = await new Promise<boolean>((resolve) => {
    const abort = (): void => {
      clock.clearTimeout(timer);
      resolve(true);
    };
    const timer = clock.setTimeout(() => {
      signal?.removeEventListener("abort", abort);
      resolve(false);
    }, ms);
    signal?.addEventListener("abort", abort, { once: true });
  });
  if (aborted) throw signal!.reason;
}
