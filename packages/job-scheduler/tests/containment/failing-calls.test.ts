import { describe, expect } from "vitest";
import { SHARED_STORES } from "../world/places.ts";
import { hangs, probe, recordEvents, refusal } from "../world/probes.ts";
import { HOUR, MINUTE, SECOND, START } from "../world/time.ts";
import { itInMemory, itOn, itOnEveryStore, type World } from "../world/world.ts";

const unavailable = refusal("STORE.UNAVAILABLE");

/** A dead worker's job, a schedule and a job that is due soon: one of each kind of work. */
async function mixedWork(world: World) {
  const work = probe(({ payload }) => (payload === "orphan" && work.runs.length === 1 ? hangs() : 0));
  const options = { jobs: work.jobs, leaseMs: 3 * SECOND, pollMs: SECOND };
  const victim = await world.start(options);
  await victim.queue(work.job, { payload: "orphan" });
  await world.advance();
  world.crash(victim);
  const scheduler = world.scheduler(options);
  await scheduler.schedule({ at: START + 2 * SECOND }, work.job, { payload: "fired" });
  await scheduler.queue(work.job, { payload: "queued", delayMs: SECOND });
  return { scheduler, tap: world.tap(scheduler), ran: () => work.payloads().slice(1) };
}

describe("one method of the store that keeps failing", () => {
  for (const [method, unharmed] of [
    ["prune", ["queued", "fired", "orphan"]],
    ["dueSchedules", ["queued", "orphan"]],
    ["overdueJobs", ["queued", "fired"]],
    ["renew", ["queued", "fired"]],
    ["claim", []],
  ] as const) {
    itOn(SHARED_STORES, `backs off alone, and the rest goes on: ${method}`, async (world) => {
      const { scheduler, tap, ran } = await mixedWork(world);
      const events = recordEvents(scheduler);
      const recover = tap.fail(method);
      await scheduler.start();
      await world.advance(3 * SECOND);
      expect(ran()).toEqual(unharmed);
      await world.advance(27 * SECOND);
      expect(events.of("scheduler:error").length).toBeLessThan(45);
      expect([scheduler.health().ok, world.logs.filter(({ level }) => level === "error").length]).toEqual([false, 1]);

      recover();
      await world.advance(6 * SECOND);
      expect([ran().sort(), scheduler.health().ok]).toEqual([["fired", "orphan", "queued"], true]);
    });
  }

  for (const method of ["claim", "settle", "deadlines"] as const) {
    itInMemory(`is not called again for each job that is queued: ${method}`, async (world) => {
      const { job, jobs } = probe();
      const scheduler = await world.start({ jobs });
      const recover = world.tap(scheduler).fail(method);
      for (let count = 0; count < 500; count++) {
        await scheduler.queue(job, { delayMs: count % 2 });
        await world.advance(20);
      }
      expect(world.tap(scheduler).count(method)).toBeLessThan(25);
      recover();
      await world.advance(3 * SECOND);
      expect((await scheduler.stats()).work).toMatchObject({ completed: 500 });
    });
  }

  itInMemory("is logged again when it comes back", async (world) => {
    const scheduler = await world.start({ retention: { completedMs: SECOND } });
    for (let spell = 0; spell < 2; spell++) {
      world.tap(scheduler).fail("prune", 3);
      await world.advance(10 * SECOND);
    }
    expect(world.logs).toHaveLength(2);
  });
});

itOn(SHARED_STORES, "upkeep that hangs delays the rest by a quarter of a second, once", async (world) => {
  const { scheduler, tap, ran } = await mixedWork(world);
  const answer = tap.stall("prune");
  await scheduler.start();
  await world.advance(3 * SECOND);
  expect([ran(), tap.count("prune")]).toEqual([["queued", "fired", "orphan"], 1]);
  answer();
  await world.advance(MINUTE);
  expect(tap.count("prune")).toBe(2);
});

describe("runDue", () => {
  itOnEveryStore("reports that retention fails, and still says when to come back", async (world) => {
    const { job, jobs } = probe();
    const scheduler = world.scheduler({ jobs });
    await scheduler.queueMany(job, [{}, { delayMs: HOUR }]);
    world.tap(scheduler).fail("prune");
    expect(await scheduler.runDue()).toEqual({ ran: 1, nextDueAt: START + HOUR });
    expect(await scheduler.runDue()).toEqual({ ran: 0, nextDueAt: START + HOUR });
    expect([scheduler.health().lastError, world.tap(scheduler).count("prune")]).toEqual([unavailable, 1]);
  });

  itOnEveryStore("runs the due jobs before it rejects for a schedule that it could not fire", async (world) => {
    const { job, jobs, payloads } = probe();
    const scheduler = world.scheduler({ jobs });
    await scheduler.schedule({ at: START }, job, { payload: "fired" });
    await scheduler.queue(job, { payload: "queued" });
    world.tap(scheduler).fail("commit", 1);
    await expect(scheduler.runDue()).rejects.toEqual(unavailable);
    await scheduler.runDue();
    expect(payloads()).toEqual(["queued", "fired"]);
  });

  itOn(["sqlite"], "gives up on a result after a lease, though the lease can be renewed", async (world) => {
    const { job, jobs } = probe();
    const scheduler = world.scheduler({ jobs, leaseMs: 3 * SECOND });
    await scheduler.queue(job);
    world.tap(scheduler).fail("settle");
    const [result] = await Promise.all([scheduler.runDue(), world.advance(6 * SECOND)]);
    expect([result.ran, world.clock.pendingTimers]).toEqual([1, 0]);
  });
});

describe("stop", () => {
  for (const method of ["settle", "claim", "deadlines", "prune"] as const) {
    itOnEveryStore(`returns 3 s after its grace, though ${method} hangs`, async (world) => {
      const { job, jobs } = probe(hangs);
      const scheduler = await world.start({ jobs, retention: { completedMs: SECOND } });
      await scheduler.queue(job);
      await world.advance();
      const answer = world.tap(scheduler).stall(method);
      await scheduler.queue(job, { delayMs: 1 });
      await world.advance(SECOND);
      const stopped = scheduler.stop({ graceMs: SECOND }).then(() => world.elapsed);
      await world.advance(10 * SECOND);
      expect([await stopped, world.clock.pendingTimers]).toEqual([5 * SECOND, 0]);
      expect(world.logs).toMatchObject([{ level: "warn", message: expect.stringContaining("gave up on the store") }]);

      answer();
      await world.advance(SECOND);
      expect([scheduler.health().running, world.clock.pendingTimers]).toEqual([0, 0]);
      expect((await scheduler.stats()).work).toMatchObject({ pending: 2 });
    });
  }
});
