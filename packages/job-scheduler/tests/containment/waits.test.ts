import { once } from "node:events";
import { BelfryError } from "@belfry/errors";
import { describe, expect } from "vitest";
import { SHARED_STORES, SQL_STORES } from "../world/places.ts";
import { entries, probe } from "../world/probes.ts";
import { MINUTE, SECOND } from "../world/time.ts";
import { itOn, itOnEveryStore } from "../world/world.ts";

describe("waits for results", () => {
  itOn(SQL_STORES, "share their reads", async (world) => {
    const { job, jobs } = probe(({ payload }) => payload);
    const web = world.scheduler({ pollMs: SECOND });
    const queued = await web.queueMany(job, entries(1000));
    const results = Promise.all(queued.map(({ id }) => web.result(id)));
    await world.advance();
    expect(world.tap(web).count("getJobs")).toBe(5);
    await world.start({ jobs });
    await world.advance(SECOND);
    expect(await results).toEqual(queued.map(({ payload }) => payload));
  });

  itOn(["sqlite"], "share their polls, though each began at another time", async (world) => {
    const web = world.scheduler({ pollMs: SECOND });
    const controller = new AbortController();
    for (const { id } of await web.queueMany(probe().job, entries(9))) {
      web.result(id, { signal: controller.signal }).catch(() => {});
      await world.advance(101);
    }
    await world.advance(5 * SECOND);
    world.tap(web).calls.length = 0;
    await world.advance(10 * SECOND);
    expect(world.tap(web).count("getJobs")).toBe(10);
    controller.abort();
  });

  itOn(SHARED_STORES, "outlast an outage that began before them, and back off together", async (world) => {
    const { job, jobs } = probe(() => "done");
    const web = world.scheduler({ pollMs: SECOND });
    const queued = await web.queueMany(job, entries(100));
    await world.start({ jobs });
    const recover = world.tap(web).fail();
    const results: Promise<unknown>[] = [];
    for (const { id } of queued) {
      results.push(web.result(id));
      await world.advance(100);
    }
    expect(world.tap(web).count("getJobs")).toBeLessThan(20);
    recover();
    await world.advance(SECOND);
    expect([await Promise.all(results), web.health().ok]).toEqual([Array(100).fill("done"), true]);
  });

  itOnEveryStore("get their result in another process, though completed jobs are not kept", async (world) => {
    const { job, jobs } = probe(() => "done");
    const web = world.scheduler();
    const { id } = await web.queue(job, { delayMs: MINUTE + 1 });
    const result = web.result(id);
    await world.advance(MINUTE);
    await world.start({ jobs, retention: { completedMs: 0 } });
    await world.advance(10 * SECOND);
    expect([await result, await web.job(id)]).toEqual(["done", undefined]);
  });

  itOn(["sqlite"], "go on without one that was aborted during a read that then failed", async (world) => {
    const web = world.scheduler({ pollMs: SECOND });
    const { job, jobs } = probe(() => "done");
    const [dropped, kept] = await web.queueMany(job, entries(2));
    const controller = new AbortController();
    const asked: string[][] = [];
    world.tap(web).intercept("getJobs", async (call, [ids]) => {
      if (asked.push(ids) > 1) return call();
      controller.abort();
      await world.clock.sleep(1);
      throw new BelfryError("STORE.UNAVAILABLE", "the store is down");
    });
    const results = Promise.allSettled([web.result(dropped.id, { signal: controller.signal }), web.result(kept.id)]);
    await world.start({ jobs });
    await world.advance(SECOND);
    expect(await results).toMatchObject([{ reason: { name: "AbortError" } }, { value: "done" }]);
    expect(asked).toEqual([[dropped.id, kept.id], [kept.id]]);
  });

  itOn(["sqlite"], "reject for a store that this release cannot use", async (world) => {
    const web = world.scheduler();
    const error = new BelfryError("STORE.VERSION_TOO_NEW", "upgrade");
    world.tap(web).intercept("getJobs", () => Promise.reject(error));
    await expect(web.result("job_1")).rejects.toBe(error);
  });
});

describe("progress during a shutdown", () => {
  const saving = (afterMs: number) =>
    probe(async ({ signal, clock, progress }) => {
      await once(signal, "abort");
      if (afterMs > 0) await clock.sleep(afterMs);
      await progress("half");
      await progress("most");
    });

  for (const afterMs of [0, 500]) {
    itOnEveryStore(`is stored, ${afterMs} ms after the abort`, async (world) => {
      const { job, jobs } = saving(afterMs);
      const scheduler = await world.start({ jobs });
      const { id } = await scheduler.queue(job);
      await world.advance();
      await Promise.all([scheduler.stop({ graceMs: 0 }), world.advance(SECOND)]);
      expect(await scheduler.job(id)).toMatchObject({ state: "pending", attempt: 0, progress: "most" });
    });
  }

  for (const taken of ["before", "after"]) {
    itOnEveryStore(`is refused if someone else took the job ${taken} it was given back`, async (world) => {
      const { job, jobs } = saving(500);
      const [scheduler, other] = [await world.start({ jobs }), world.scheduler()];
      const { id } = await scheduler.queue(job);
      await world.advance();
      const answer = world.tap(scheduler).stall("settle");
      void scheduler.stop({ graceMs: 0 });
      if (taken === "after") answer();
      await world.advance(100);
      await other.cancel(id);
      answer();
      await world.advance(SECOND);
      expect(await other.job(id)).not.toHaveProperty("progress");
    });
  }
});
