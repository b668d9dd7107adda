import { cron, FakeClock, memoryStore } from "@belfry/job-scheduler";
import { sqliteStore } from "@belfry/store-sqlite";
import { describe, expect, it, vi } from "vitest";
import { refusal, takes } from "./world/probes.ts";
import { MINUTE, SECOND, START } from "./world/time.ts";

describe("cron()", () => {
  it("runs a function until it is stopped, and waits for the run in progress", async () => {
    const clock = new FakeClock(START);
    const { scheduler, stop } = cron("*/5 * * * *", takes(SECOND), { clock });
    await clock.advance(10 * MINUTE);
    await Promise.all([stop(), clock.advance(10 * MINUTE)]);
    expect((await scheduler.jobs()).items).toMatchObject([{ state: "completed" }, { state: "completed" }]);
    expect(clock.pendingTimers).toBe(0);
  });

  it("takes the options of its schedule and of its scheduler", async () => {
    const clock = new FakeClock(START);
    const greetings: string[] = [];
    const options = { clock, tz: "Asia/Tokyo", id: "greet", payload: "ohayo", maxRuns: 1 };
    const { scheduler, stop } = cron("1 9 * * *", ({ payload }) => greetings.push(payload), options);
    await clock.advance(MINUTE);
    expect([greetings, await scheduler.getSchedule("greet")]).toMatchObject([["ohayo"], { state: "finished" }]);
    await stop();
  });

  it("runs on the system's clock by default", async () => {
    let resolve!: (lateMs: number) => void;
    const promise = new Promise<number>((settle) => (resolve = settle));
    const { stop } = cron("* * * * * *", ({ scheduledAt }) => resolve(Date.now() - scheduledAt));
    expect(await promise).toBeGreaterThanOrEqual(0);
    await stop();
  });

  it("can be stopped in the same breath", async () => {
    const clock = new FakeClock(START);
    const fn = vi.fn();
    await cron("* * * * * *", fn, { clock }).stop();
    await clock.advance(MINUTE);
    expect([fn.mock.calls, clock.pendingTimers]).toEqual([[], 0]);
  });

  it("throws at once for a mistake, and starts nothing", () => {
    const clock = new FakeClock(START);
    const fn = () => {};
    expect(() => cron("61 * * * *", fn, { clock })).toThrow(refusal("CRON.INVALID_EXPRESSION"));
    expect(() => cron("0 0 31 4 *", fn, { clock })).toThrow(refusal("CRON.NEXT_RUN_NOT_FOUND"));
    expect(() => cron("@daily", "work" as never, { clock })).toThrow(refusal("INVALID_OPTIONS", "a function"));
    expect(() => cron("@daily", fn, { clock, timezone: "UTC" } as never)).toThrow(refusal("INVALID_OPTIONS", '"tz"'));
    const store = sqliteStore({ path: ":memory:" });
    expect(() => cron("@daily", fn, { clock, store })).toThrow(refusal("INVALID_OPTIONS", "defineJob"));
    expect(clock.pendingTimers).toBe(0);
  });

  it("logs a failure to start, which no one is awaiting", async () => {
    const clock = new FakeClock(START);
    const store = memoryStore();
    const logger = { warn: vi.fn(), error: vi.fn() };
    await store.close();
    cron("@daily", () => {}, { clock, store, logger });
    await clock.advance(0);
    expect(logger.error.mock.calls).toMatchObject([[{ err: refusal("STORE.UNAVAILABLE") }, expect.any(String)]]);
  });
});
