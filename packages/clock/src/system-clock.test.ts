import { afterEach, describe, expect, it, vi } from "vitest";
import { systemClock } from "./index.ts";

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe("systemClock", () => {
  it("reads the wall time apart from the monotonic time", async () => {
    vi.useFakeTimers({ now: 5000 });
    const start = systemClock.monotonic();
    await Promise.all([systemClock.sleep(20), vi.advanceTimersByTimeAsync(20)]);
    vi.setSystemTime(1000);
    expect([systemClock.now(), systemClock.monotonic() - start]).toEqual([1000, 20]);
  });

  it.each([1.5, 2 ** 31, 2 ** 33 + 5])("waits the whole of %d ms", (ms) => {
    vi.useFakeTimers();
    const callback = vi.fn();
    systemClock.setTimeout(callback, ms);
    vi.advanceTimersByTime(Math.ceil(ms) - 1);
    expect(callback).not.toHaveBeenCalled();
    vi.advanceTimersByTime(1);
    expect(callback).toHaveBeenCalledOnce();
  });

  it("clears a long timer part of the way through", () => {
    vi.useFakeTimers();
    const timer = systemClock.setTimeout(() => {}, Infinity);
    vi.advanceTimersByTime(2 ** 32);
    expect(vi.getTimerCount()).toBe(1);
    systemClock.clearTimeout(timer);
    expect(vi.getTimerCount()).toBe(0);
  });

  it.each([
    [undefined, true],
    [{ keepAlive: false }, false],
  ])("with the options %j, holds the process open: %s", (options, held) => {
    const native = vi.spyOn(globalThis, "setTimeout");
    const timer = systemClock.setTimeout(() => {}, 60_000, options);
    expect(native.mock.results[0]!.value.hasRef()).toBe(held);
    systemClock.clearTimeout(timer);
  });

  it("lets go of a numbered timer where the runtime has a way to", () => {
    const unrefTimer = vi.fn();
    vi.stubGlobal("setTimeout", () => 7);
    systemClock.clearTimeout(systemClock.setTimeout(() => {}, 1, { keepAlive: false }));
    vi.stubGlobal("Deno", { unrefTimer });
    systemClock.clearTimeout(systemClock.setTimeout(() => {}, 1, { keepAlive: false }));
    expect(unrefTimer.mock.calls).toEqual([[7]]);
  });

  it("needs no advance of fake timers for a turn or for a timer with no delay", async () => {
    vi.useFakeTimers();
    const cleared = vi.fn();
    systemClock.clearTimeout(systemClock.setTimeout(cleared, 0));
    await Promise.all([systemClock.nextTurn(), systemClock.sleep(0)]);
    expect([cleared.mock.calls.length, vi.getTimerCount()]).toEqual([0, 0]);
  });

  it("keeps its timers and its monotonic time as fake timers come and go", async () => {
    const [start, early] = [systemClock.monotonic(), vi.fn()];
    const timer = systemClock.setTimeout(early, 600_000);
    vi.useFakeTimers();
    const late = systemClock.sleep(600_010);
    vi.advanceTimersByTime(600_000);
    expect(early).toHaveBeenCalledOnce();
    systemClock.clearTimeout(timer);
    vi.useRealTimers();
    expect(systemClock.monotonic() - start).toBeGreaterThanOrEqual(600_000);
    await late;
  });

  it.each([true, false])("gives waiting callbacks a turn (setImmediate exists: %s)", async (exists) => {
    const waiting = vi.fn();
    if (exists) setImmediate(waiting);
    else setTimeout(waiting, 0);
    if (!exists) vi.stubGlobal("setImmediate", undefined);
    await systemClock.nextTurn();
    expect(waiting).toHaveBeenCalled();
  });
});
