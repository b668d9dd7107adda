import { defineJob } from "@belfry/job-scheduler";
import { expect, it } from "vitest";
import { HOUR, instance, START, Storage } from "../tests/storage.ts";
import { ObjectBackend } from "./object-backend.ts";

const noop = defineJob({ name: "noop", handler() {} });

it("makes no table until something is stored", async () => {
  const { scheduler, storage } = instance({ jobs: [noop] });
  expect(await scheduler.cancel("job_none")).toBe(false);
  await scheduler.alarm();
  expect(storage.tables()).toEqual([]);
  await scheduler.queue(noop);
  expect(storage.tables()).toContainEqual({ name: "belfry_jobs" });
});

it("stores a job that is queued right after deleteAll()", async () => {
  const { scheduler, storage } = instance({ jobs: [noop] });
  await scheduler.queue(noop);
  storage.deleteAll();
  const { id } = await scheduler.queue(noop);
  expect((await scheduler.jobs()).items).toMatchObject([{ id }]);
  expect(storage.alarmAt).toBe(START);
});

it("leaves the object empty when a schedule's job calls deleteAll()", async () => {
  const target = { expire: () => storage.deleteAll() };
  const { scheduler, storage, errors, ring }: ReturnType<typeof instance> = instance({ target, methods: ["expire"] });
  await scheduler.schedule("* * * * *", "expire", { id: "expiry" });
  await ring();
  expect([storage.tables(), storage.alarmAt, errors]).toEqual([[], null, []]);
});

it("refuses a schema that is too new", async () => {
  const before = instance({ jobs: [noop] });
  await before.scheduler.queue(noop);
  before.storage.db.exec("INSERT INTO belfry_migrations VALUES (99, 99)");
  await expect(instance({ jobs: [noop] }, before).scheduler.queue(noop)).rejects.toMatchObject({
    code: "STORE.VERSION_TOO_NEW",
  });
});

it("rejects every call once it is closed", async () => {
  const backend = new ObjectBackend(new Storage());
  await backend.close();
  await expect(backend.countJobs()).rejects.toThrow("is closed");
});

it("reports a finished job that it may not delete, and sleeps for an hour before it tries again", async () => {
  const { scheduler, storage, clock, errors, ring } = instance({ jobs: [noop] });
  const [kept] = await scheduler.queueMany(noop, [{}, {}]);
  storage.db.exec("CREATE TABLE orders (job REFERENCES belfry_jobs (seq)); INSERT INTO orders VALUES (1)");
  await ring();
  await ring();
  expect((await scheduler.jobs()).items).toMatchObject([{ id: kept!.id }]);
  expect(errors).toMatchObject([{ message: expect.stringContaining(kept!.id) }]);
  expect(storage.alarmAt).toBe(clock.now() + HOUR);
});
