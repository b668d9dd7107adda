import { defineJob } from "@belfry/job-scheduler";
import { expect, it, vi } from "vitest";
import { instance, START } from "../tests/storage.ts";

const noop = defineJob({ name: "noop", handler() {} });

it("gives a shared alarm each time, then null, and never touches the platform's", async () => {
  const setAlarm = vi.fn();
  const { scheduler, storage } = instance({ jobs: [noop], setAlarm });
  storage.alarmAt = 42;
  await scheduler.pause((await scheduler.queue(noop, { delayMs: 5 })).id);
  expect(setAlarm.mock.calls).toEqual([[START + 5], [null]]);
  expect(storage.alarmAt).toBe(42);
});

it("keeps to the times that the platform takes", async () => {
  const { scheduler, storage } = instance({ jobs: [noop] });
  await scheduler.queue(noop, { runAt: 8.64e15 });
  expect(storage.alarmAt).toBe(Date.UTC(2150, 0, 1));
  await scheduler.queue(noop, { runAt: 0 });
  expect(storage.alarmAt).toBeGreaterThan(0);
});

it("tells the caller when the alarm cannot be set, and keeps the job", async () => {
  const setAlarm = vi.fn().mockRejectedValueOnce(new Error("overloaded"));
  const { scheduler } = instance({ jobs: [noop], setAlarm });
  await expect(scheduler.queue(noop)).rejects.toThrow(/STORE.UNAVAILABLE.*is stored.*overloaded/);
  await scheduler.start();
  expect(setAlarm).toHaveBeenLastCalledWith(START);
});
