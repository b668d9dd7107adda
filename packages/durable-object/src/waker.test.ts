import { defineJob } from "@belfry/job-scheduler";
import { describe, expect, it, vi } from "vitest";
import { HOUR, instance, START } from "../tests/storage.ts";

const noop = defineJob({ name: "noop", handler() {} });
const failing = defineJob({
  name: "failing",
  retry: { maxAttempts: 2, delaysMs: [500] },
  handler: () => Promise.reject(new Error("no")),
});
const hanging = defineJob({ name: "work", handler: () => new Promise(() => {}) });

describe("the alarm", () => {
  it("follows every change", async () => {
    const { scheduler, storage } = instance({ jobs: [noop], retention: { failedMs: Infinity } });
    const late = await scheduler.queue(noop, { delayMs: 900 });
    const soon = await scheduler.queue(noop, { delayMs: 100 });
    expect(storage.alarmAt).toBe(START + 100);
    await scheduler.defer(soon.id, START + 200);
    expect(storage.alarmAt).toBe(START + 200);
    await scheduler.cancel(soon.id);
    expect(storage.alarmAt).toBe(START + 900);
    await scheduler.pause(late.id);
    expect(storage.alarmAt).toBeNull();
    await scheduler.schedule("0 * * * *", noop, { id: "hourly" });
    expect(storage.alarmAt).toBe(START + HOUR);
  });

  it("carries a retry's wait", async () => {
    const { scheduler, storage, ring } = instance({ jobs: [failing] });
    const { id } = await scheduler.queue(failing);
    await ring();
    expect(storage.alarmAt).toBe(START + 500);
    await ring();
    expect(await scheduler.job(id)).toMatchObject({ state: "failed", attempt: 2 });
  });

  it("wakes an idle object once for each kind of retention, and then never", async () => {
    const { scheduler, storage, ring } = instance({ jobs: [noop] });
    await scheduler.cancel((await scheduler.queue(noop)).id);
    await scheduler.queueMany(noop, [{}, { delayMs: 1000 }]);
    await ring();
    await ring();
    expect(storage.alarmAt).toBe(START + 25 * HOUR);
    await ring();
    expect(storage.alarmAt).toBe(START + (14 * 24 + 1) * HOUR);
    await ring();
    expect(storage.alarmAt).toBeNull();
    expect((await scheduler.jobs()).items).toEqual([]);
  });

  it("wakes to remove a schedule that has ended", async () => {
    const { scheduler, storage, ring } = instance({ jobs: [noop], retention: { failedMs: 1000 } });
    await scheduler.schedule("0 * * * *", noop, { id: "hourly" });
    await scheduler.cancel("hourly");
    expect(storage.alarmAt).toBe(START + 1100);
    await ring();
    expect(await scheduler.getSchedule("hourly")).toBeUndefined();
  });

  it("is set twice in a run, however many jobs that takes", async () => {
    const { scheduler, storage, ring } = instance({ jobs: [noop], concurrency: 1 });
    await scheduler.queueMany(
      noop,
      Array.from({ length: 30 }, () => ({})),
    );
    storage.alarmsSet = 0;
    await ring();
    expect(storage.alarmsSet).toBe(2);
  });

  it("is set for the end of a running job's lease", async () => {
    const { scheduler, storage, clock, ring } = instance({ jobs: [hanging] });
    await scheduler.queue(hanging);
    void ring();
    await clock.advance(1);
    expect(storage.alarmAt).toBe(START + 15_000);
  });

  it("waits a second when what is due could not be done", async () => {
    const { scheduler, storage } = instance({ jobs: [noop] });
    await scheduler.queue(noop);
    await scheduler.runDue({ maxMs: 0 });
    expect(storage.alarmAt).toBe(START + 1000);
  });

  it("is set for a minute later when a run fails", async () => {
    const { scheduler, storage, ring } = instance({ jobs: [noop] });
    await scheduler.queue(noop);
    storage.db.exec("DROP TABLE belfry_heads");
    await expect(ring()).rejects.toThrow("STORE.UNAVAILABLE");
    expect(storage.alarmAt).toBe(START + 60_000);
  });

  it("keeps the time of jobs while retention fails, and otherwise wakes each minute", async () => {
    const { scheduler, storage, clock, ring } = instance({ jobs: [noop], retention: { completedMs: 0 } });
    await scheduler.queueMany(noop, [{}, { delayMs: 5000 }]);
    storage.db.exec("DROP TABLE belfry_claims");
    const wakes: number[] = [];
    for (let count = 0; count < 5; count++) wakes.push(await ring().then(() => clock.now() - START));
    expect(wakes).toEqual([0, 0, 5000, 5000, 65_000]);
  });

  it("stays as it is when runDue is given a bad option", async () => {
    const { scheduler, storage } = instance({ jobs: [noop] });
    await scheduler.queue(noop, { delayMs: 5 });
    await expect(scheduler.runDue({ maxMs: -1 })).rejects.toThrow("INVALID_OPTIONS");
    expect(storage.alarmAt).toBe(START + 5);
  });
});

describe("a new instance", () => {
  it("rescues a running job at once, with no attempt charged", async () => {
    const before = instance({ jobs: [hanging] });
    const { id } = await before.scheduler.queue(hanging);
    void before.ring();
    await before.clock.advance(1);
    const { scheduler, storage, clock, ring } = instance({ jobs: [hanging.handle(({ attempt }) => attempt)] }, before);
    await clock.advance(0);
    expect(storage.alarmAt).toBe(START + 1);
    await ring();
    expect(await scheduler.job(id)).toMatchObject({ state: "completed", result: 1 });
  });

  it("does not set again the alarm that is waking it", async () => {
    const before = instance({ jobs: [noop] });
    await before.scheduler.queue(noop);
    before.storage.alarmsSet = 0;
    await instance({ jobs: [noop] }, before).clock.advance(0);
    expect(before.storage.alarmsSet).toBe(0);
  });

  it("tells a shared alarm when it is needed", async () => {
    const before = instance({ jobs: [noop] });
    await before.scheduler.queue(noop, { delayMs: 5 });
    const setAlarm = vi.fn();
    await instance({ jobs: [noop], setAlarm }, before).clock.advance(0);
    expect(setAlarm).toHaveBeenCalledExactlyOnceWith(START + 5);
  });
});
