import { isFake, settle } from "./settle.ts";

/** Runtimes fire a longer timer at once. */
const LONGEST_NATIVE_DELAY_MS = 2 ** 31 - 1;

/** Node and Bun give an object that can be unreferenced; Deno may give a number, as browsers do. */
function unref(native: { unref?(): unknown } | number): void {
  if (typeof native === "object") native.unref?.();
  else (globalThis as { Deno?: { unrefTimer(id: number): void } }).Deno?.unrefTimer(native);
}

/** Sets a timer of any length on the global `setTimeout`, which may be a fake. Returns a function that clears it. */
export function setNativeTimer(callback: () => void, ms: number, keepAlive: boolean): () => void {
  // A fake cannot clear a real timer, nor the other way round.
  const { setTimeout: set, clearTimeout: clear } = globalThis;
  let native: ReturnType<typeof setTimeout>;
  let isOver = false;
  const cancel = (): void => {
    isOver = true;
    clear(native);
  };
  const fire = (): void => {
    if (isOver) return;
    cancel();
    callback();
  };
  const arm = (left: number): void => {
    const rest = left - LONGEST_NATIVE_DELAY_MS;
    // Runtimes drop the fraction of a delay, which would fire the timer early.
    native = rest > 0 ? set(() => arm(rest), LONGEST_NATIVE_DELAY_MS) : set(fire, Math.ceil(left));
    if (!keepAlive) unref(native);
  };
  arm(ms);
  // A timer with no delay waits for no time to pass, so it must not wait for a test to advance the time.
  if (ms === 0 && isFake(set)) void settle().then(fire);
  return cancel;
}
