import { runInNewContext } from "node:vm";
import { FakeClock, parseCron } from "@belfry/job-scheduler";
import { describe, expect, it } from "vitest";
import { probe, refusal, throws } from "../world/probes.ts";
import { HOUR, START } from "../world/time.ts";
import { itInMemory, itOnEveryStore } from "../world/world.ts";

/** Makes a value in a realm of its own, as a test runner's sandbox does. */
const foreign = (code: string): any => runInNewContext(`(${code})`);
const hour = (hours: number): Date => foreign(`new Date(${START + hours * HOUR})`);

describe("a Date from another realm", () => {
  itOnEveryStore("is a time in every call", async (world) => {
    const { job } = probe();
    const scheduler = world.scheduler();
    const { id, runAt } = await scheduler.queue(job, { runAt: hour(1) });
    await scheduler.defer(id, hour(2));
    expect([runAt, (await scheduler.job(id))!.runAt]).toEqual([START + HOUR, START + 2 * HOUR]);

    await scheduler.schedule(hour(1), job, { id: "date" });
    await scheduler.syncSchedules([{ id: "at", when: { at: hour(2) }, job }], { owner: "app" });
    await scheduler.schedule("@hourly", job, { id: "cron", startAt: hour(3), endAt: hour(4) });
    const { items } = await scheduler.schedules({ nextRunFrom: hour(1), nextRunTo: hour(3) });
    expect(items.map(({ nextRunAt }) => (nextRunAt! - START) / HOUR)).toEqual([1, 2, 3]);
    expect(await scheduler.backfill("cron", { from: hour(0), to: hour(9) })).toHaveLength(2);
  });

  it("is a time to a clock and to a cron", () => {
    expect([new FakeClock(hour(1)).now(), parseCron("@hourly").nextRun(hour(0))]).toEqual([START + HOUR, START + HOUR]);
  });

  itInMemory("is refused where any Date is", async (world) => {
    const { job } = probe();
    const scheduler = world.scheduler();
    const invalid = foreign("new Date(NaN)");
    await expect(scheduler.queue(job, { runAt: invalid })).rejects.toEqual(refusal("INVALID_OPTIONS", "invalid Date"));
    await expect(scheduler.queue(job, { payload: [invalid] })).rejects.toEqual(
      refusal("INVALID_PAYLOAD", "invalid Date"),
    );
    await expect(scheduler.queue(job, hour(1) as object)).rejects.toEqual(refusal("INVALID_OPTIONS", "an object"));
  });
});

itInMemory("objects, lists, promises and errors from another realm work like any others", async (world) => {
  const validate = foreign("async (value) => ({ value })");
  const handler = foreign(
    "async ({ attempt, payload }) => { if (attempt === 1) throw new Error('boom'); return payload; }",
  );
  const { job, jobs } = probe(handler, { payload: { "~standard": { version: 1, vendor: "test", validate } } });
  const scheduler = world.scheduler({ jobs });
  const list = foreign("[{ payload: { a: [1] }, meta: { b: 2 }, tags: ['c'], retry: { delaysMs: [0] } }]");
  const [queued] = await scheduler.queueMany(job, list);
  await scheduler.runDue();
  const expected = { result: { a: [1] }, meta: { b: 2 }, tags: ["c"], errors: [{ message: "boom" }] };
  expect(await scheduler.job(queued!.id)).toMatchObject(expected);
});

itInMemory("a logger's rejection from another realm is not left unhandled", async (world) => {
  const rejects = foreign("() => Promise.reject(new Error('the log is full'))");
  const scheduler = world.scheduler({ logger: { warn: rejects, error: rejects } });
  await scheduler.queue(throws);
  expect(await scheduler.runDue()).toMatchObject({ ran: 1 });
  await new Promise(setImmediate);
});
