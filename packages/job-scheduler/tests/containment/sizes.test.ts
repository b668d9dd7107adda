import { describe, expect } from "vitest";
import { ROOMY_STORES, SQL_STORES } from "../world/places.ts";
import { entries, probe, takes } from "../world/probes.ts";
import { SECOND, START } from "../world/time.ts";
import { itInMemory, itOn } from "../world/world.ts";

const LARGE = "x".repeat(250_000);

describe("a worker holds a bounded size of", () => {
  itOn(ROOMY_STORES, "results that wait to be stored", async (world) => {
    const { job, jobs, runs } = probe(() => LARGE.repeat(4));
    const scheduler = world.scheduler({ jobs });
    await scheduler.queueMany(job, entries(30));
    const store = world.tap(scheduler).stall("settle");
    await scheduler.start();
    await world.advance(SECOND);
    expect(runs.length).toBeLessThanOrEqual(10);
    store();
    await world.advance();
    expect((await scheduler.stats()).work).toMatchObject({ completed: 30 });
  });

  itOn(SQL_STORES, "payloads that it claims ahead, behind small ones of the same name", async (world) => {
    const { job, jobs, runs } = probe();
    const scheduler = world.scheduler({ jobs });
    await scheduler.queueMany(
      job,
      entries(360, (n) => ({ payload: n < 300 ? n : LARGE })),
    );
    const largeInClaims: number[] = [];
    world.tap(scheduler).intercept("claim", async (call) => {
      const claimed = await call();
      largeInClaims.push(claimed.jobs.filter(({ payload }) => payload.length > 9).length);
      return claimed;
    });
    await scheduler.runDue();
    expect(runs).toHaveLength(360);
    expect(Math.max(...largeInClaims)).toBeLessThanOrEqual(16);
  });
});

itOn(
  SQL_STORES,
  "a quick name does not make a worker claim ahead the jobs of a slow or an unknown one",
  async (world) => {
    const quick = probe();
    const slow = probe(takes(40), { name: "slow" });
    const scheduler = await world.start({ jobs: [quick.job, slow.job], concurrency: 2 });
    const producer = world.scheduler();
    for (const standing of ["unknown", "known to be slow"]) {
      await producer.queueMany(quick.job, entries(2000));
      await producer.queueMany(slow.job, entries(20));
      await scheduler.queue(quick.job);
      await world.advance();
      expect((await producer.stats()).slow, standing).toMatchObject({ running: 2, pending: 18 });
      await world.advance(SECOND);
    }
    expect([quick.runs.length, slow.runs.length]).toEqual([4002, 40]);
  },
);

itInMemory("schedules with large payloads fire in writes of a bounded size", async (world) => {
  const { job, jobs, runs } = probe();
  const scheduler = world.scheduler({ jobs });
  for (let count = 0; count < 40; count++) await scheduler.schedule({ at: START }, job, { payload: LARGE });
  const inserts: number[] = [];
  world.tap(scheduler).intercept("commit", (call, [{ insert }]) => (inserts.push(insert.length), call()));
  await scheduler.runDue();
  expect([runs.length, Math.max(...inserts)]).toEqual([40, 32]);
});
