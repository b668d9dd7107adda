import { defineJob, JobRegistry, JobScheduler } from "@belfry/job-scheduler";
import { describe, expect, it, vi } from "vitest";
import { instance, START, Storage } from "../tests/storage.ts";
import { type DurableJobContext, durableScheduler } from "./index.ts";

describe("durableScheduler", () => {
  it("is a JobScheduler, and needs no options", async () => {
    const scheduler = durableScheduler({ storage: new Storage() });
    expect(scheduler).toBeInstanceOf(JobScheduler);
    expect(await scheduler.nextDueAt()).toBeNull();
  });

  it("calls a method on its target with the payload, the context and the alarm's info", async () => {
    const target = { remind: vi.fn() };
    const { scheduler, ring } = instance({ target, methods: ["remind"] });
    await scheduler.queue("remind", { payload: { text: "tea" }, delayMs: 5 });
    const alarmInfo = { isRetry: true, retryCount: 2 };
    await ring(alarmInfo);
    expect(target.remind).toHaveBeenCalledExactlyOnceWith(
      { text: "tea" },
      expect.objectContaining({ attempt: 1, alarmInfo, scheduler }),
    );
    expect(target.remind.mock.contexts[0]).toBe(target);
  });

  it("gives the alarm's info to middleware and definitions, and none outside an alarm", async () => {
    const seen: unknown[] = [];
    const job = defineJob({
      name: "job",
      handler: (context) => void seen.push((context as DurableJobContext).alarmInfo),
    });
    const { scheduler, ring } = instance({
      jobs: [job],
      middleware: (context, next) => (seen.push((context as DurableJobContext).alarmInfo?.retryCount), next()),
    });
    await scheduler.queue(job);
    await ring({ isRetry: true, retryCount: 1 });
    await scheduler.queue(job);
    await scheduler.runDue();
    expect(seen).toEqual([1, { isRetry: true, retryCount: 1 }, undefined, undefined]);
  });

  it("follows a live registry", async () => {
    const jobs = new JobRegistry();
    const { scheduler, ring } = instance({ jobs });
    jobs.register(defineJob({ name: "late", handler: () => 7 }));
    const { id } = await scheduler.queue("late");
    await ring();
    expect(await scheduler.result(id)).toBe(7);
  });

  it("runs nothing by a timer, even after start()", async () => {
    const target = { remind: vi.fn() };
    const { scheduler, storage, clock } = instance({ target, methods: ["remind"] });
    await scheduler.queue("remind", { delayMs: 5 });
    await storage.deleteAlarm();
    await scheduler.start();
    await clock.advance(60_000);
    expect(target.remind).not.toHaveBeenCalled();
    expect(storage.alarmAt).toBe(START + 5);
  });

  it("claims for ten seconds of an alarm, and leaves the rest to the next", async () => {
    const slow = defineJob({ name: "slow", handler: ({ clock }) => clock.sleep(4000) });
    const { scheduler, storage, clock, ring } = instance({ jobs: [slow], concurrency: 1 });
    await scheduler.queueMany(slow, [{}, {}, {}, {}, {}]);
    await Promise.all([ring(), clock.advance(12_000)]);
    expect((await scheduler.stats()).slow).toMatchObject({ completed: 3, pending: 2 });
    expect(storage.alarmAt).toBeLessThanOrEqual(clock.now());
  });

  it("ends an alarm after 5,000 jobs, although the clock stands still", async () => {
    const quick = defineJob({ name: "quick", handler() {} });
    const { scheduler, storage, ring } = instance({ jobs: [quick] });
    await scheduler.queueMany(
      quick,
      Array.from({ length: 5003 }, () => ({})),
    );
    await ring();
    expect((await scheduler.stats()).quick).toMatchObject({ completed: 5000, pending: 3 });
    expect(storage.alarmAt).toBe(START);
    expect((await scheduler.runDue()).ran).toBe(3);
  });

  it("leaves a running job alone when a second scheduler is made in the same instance", async () => {
    const slow = defineJob({ name: "slow", handler: ({ clock }) => clock.sleep(100) });
    const { ctx, scheduler, clock, ring } = instance({ jobs: [slow] });
    await scheduler.queue(slow);
    const rung = ring();
    await clock.advance(50);
    expect((await durableScheduler(ctx, { jobs: [slow], clock }).runDue()).ran).toBe(0);
    await Promise.all([rung, clock.advance(50)]);
  });
});
