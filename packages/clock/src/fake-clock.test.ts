import { getEventListeners } from "node:events";
import { afterEach, describe, expect, it, vi } from "vitest";
import { FakeClock } from "./fake.ts";

afterEach(() => void vi.unstubAllEnvs());

describe("FakeClock", () => {
  const noon = Date.UTC(2026, 0, 1, 12);

  it.each([
    noon,
    new Date(noon),
    "2026-01-01T12:00:00Z",
    "2026-01-01T12:00",
    "2026-01-01 12:00:00",
    "2026-01-01T13:00+01:00",
  ])("starts at %s whatever the process's zone", (start) => {
    vi.stubEnv("TZ", "Asia/Tokyo");
    expect(new FakeClock(start).now()).toBe(noon);
  });

  it("fires timers by time, ties in the order that they were set, each at its own time", async () => {
    const clock = new FakeClock();
    const fired: string[] = [];
    for (const [name, ms] of Object.entries({ c: 30, a: 10, b: 10, past: -5, late: 41 })) {
      clock.setTimeout(() => fired.push(`${name}@${clock.now()}`), ms);
    }
    await clock.advance(40);
    expect(fired).toEqual(["past@0", "a@10", "b@10", "c@30"]);
    expect([clock.now(), clock.monotonic(), clock.pendingTimers]).toEqual([40, 40, 1]);
  });

  it("lets chains of promises settle between timers", async () => {
    const clock = new FakeClock();
    const woke: number[] = [];
    void (async () => {
      for (;;) {
        for (let turn = 0; turn < 100; turn++) await clock.nextTurn();
        await clock.sleep(10);
        woke.push(clock.now());
      }
    })();
    await clock.advance(30);
    expect(woke).toEqual([10, 20, 30]);
  });

  it("clears only the timer that it is given, and ignores one that is gone", async () => {
    const clock = new FakeClock();
    const fired: number[] = [];
    const timers = [0, 1, 2].map((index) => clock.setTimeout(() => fired.push(index), 5));
    for (const timer of [timers[1], timers[1], undefined]) clock.clearTimeout(timer!);
    await clock.advance(5);
    expect(fired).toEqual([0, 2]);
  });

  it("jumps the wall time alone, either way", async () => {
    const clock = new FakeClock(noon);
    const callback = vi.fn();
    clock.setTimeout(callback, 100);
    clock.jump(5000);
    clock.jump(-1000);
    await clock.advance(99);
    expect([clock.now(), clock.monotonic(), callback.mock.calls.length]).toEqual([noon + 4099, 99, 0]);
  });

  it("runs overlapping advances one after another", async () => {
    const clock = new FakeClock();
    await Promise.all([clock.advance(10), clock.advance(2 ** 32)]);
    expect(clock.now()).toBe(2 ** 32 + 10);
  });

  it("stops at a timer that throws, and can go on from there", async () => {
    const clock = new FakeClock();
    clock.setTimeout(() => expect.fail("broken"), 10);
    await expect(clock.advance(100)).rejects.toThrow("broken");
    await clock.advance(1);
    expect(clock.now()).toBe(11);
  });

  it("rejects a sleep with its signal's reason, and leaves no timer", async () => {
    const clock = new FakeClock();
    const controller = new AbortController();
    const sleeping = clock.sleep(10, controller.signal);
    controller.abort("enough");
    await expect(sleeping).rejects.toBe("enough");
    await expect(clock.sleep(10, controller.signal)).rejects.toBe("enough");
    expect(clock.pendingTimers).toBe(0);
  });

  it("leaves no listener on the signal of a finished sleep", async () => {
    const clock = new FakeClock();
    const { signal } = new AbortController();
    await Promise.all([clock.sleep(10, signal), clock.advance(10)]);
    expect(getEventListeners(signal, "abort")).toEqual([]);
  });

  it("refuses times that are not times", async () => {
    const clock = new FakeClock();
    expect(() => new FakeClock("soon")).toThrow('cannot start at "soon"');
    expect(() => clock.jump(NaN)).toThrow("cannot jump by NaN");
    expect(() => clock.setTimeout(() => {}, NaN)).toThrow("got NaN");
    await expect(clock.sleep("5" as never)).rejects.toThrow("got string");
    await expect(clock.advance(-1)).rejects.toThrow("use jump() to go back");
    await expect(clock.advance(Infinity)).rejects.toThrow("cannot advance by Infinity");
  });
});
