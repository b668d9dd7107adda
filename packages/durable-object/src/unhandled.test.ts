import { defineJob } from "@belfry/job-scheduler";
import { expect, it } from "vitest";
import { instance, START } from "../tests/storage.ts";

const queued = defineJob({ name: "queued", handler() {} });
const scheduled = defineJob({ name: "scheduled", handler() {} });

it("reports jobs and schedules that have lost their handler once, whatever the instance, and sets no alarm", async () => {
  const first = instance({ jobs: [queued, scheduled] });
  await first.scheduler.queueMany(queued, [{}, {}]);
  await first.scheduler.schedule("* * * * *", scheduled, { id: "minutely" });
  const second = instance({}, first);
  await second.ring();
  expect(second.errors).toMatchObject([
    { code: "JOB_SCHEDULER.JOB_NOT_FOUND", message: expect.stringContaining('"queued"') },
    { code: "JOB_SCHEDULER.JOB_NOT_FOUND", message: expect.stringContaining('"scheduled"') },
  ]);
  const third = instance({}, first);
  await third.scheduler.alarm();
  expect(third.errors).toEqual([]);
  expect(third.storage.alarmAt).toBeNull();
});

it("runs the work when its handler is back, and reports it afresh if it is lost again", async () => {
  const without = instance({});
  await without.scheduler.queue(queued);
  await without.ring();
  const restored = instance({ jobs: [queued] }, without);
  await restored.clock.advance(0);
  expect(restored.storage.alarmAt).toBe(START);
  await restored.ring();
  expect((await restored.scheduler.stats()).queued).toMatchObject({ completed: 1 });
  await without.scheduler.queue(queued);
  await without.ring();
  expect(without.errors).toHaveLength(2);
});
