import { setImmediate as nextTurn } from "node:timers/promises";
import type { JobScheduler } from "@belfry/job-scheduler";
import { describe, expect, onTestFinished } from "vitest";
import { pool } from "../world/places.ts";
import { entries, history, probe, refusal, statesOf, takes } from "../world/probes.ts";
import { SECOND, START } from "../world/time.ts";
import { itInMemory, itOn, itOnEveryStore, type World } from "../world/world.ts";

const { job } = probe();

async function begin() {
  const tx = await pool.connect();
  onTestFinished(() => tx.release(true));
  await tx.query("BEGIN");
  return tx;
}

describe("what an open transaction holds", () => {
  itOn(["postgres"], "delays only the calls for that uniqueKey, which keep their order", async (world) => {
    const scheduler = world.scheduler();
    const tx = await begin();
    await scheduler.queue(job, { uniqueKey: "held", tx });
    const queue = (uniqueKey: string, payload?: number) =>
      scheduler.queue(job, { uniqueKey, payload, onDuplicate: "replace" });
    const held = [queue("held", 1)];
    await queue("same tick");
    held.push(queue("held", 2));
    await queue("later");
    held.push(queue("held", 3));
    await nextTurn();
    await tx.query("ROLLBACK");
    const [{ id }] = await Promise.all(held);
    expect(await scheduler.job(id)).toMatchObject({ payload: 3 });
    expect((await scheduler.stats()).work).toMatchObject({ pending: 3 });
  });

  itOn(["postgres"], "is not taken from its worker, nor reported, when a cancel rolls back", async (world) => {
    const work = probe(takes(10 * SECOND));
    const options = { jobs: work.jobs, leaseMs: 3 * SECOND, pollMs: SECOND };
    const holder = await world.start(options);
    const { id } = await holder.queue(work.job);
    await world.advance();
    const other = await world.start(options);
    const tx = await begin();
    await other.cancel(id, { tx });
    await work.runs[0]!.progress("half");
    await world.advance(5500);
    await tx.query("ROLLBACK");
    await world.advance(5 * SECOND);
    expect([work.runs.length, await other.job(id)]).toMatchObject([1, { state: "completed", progress: "half" }]);
  });

  itOn(["postgres"], "delays only the calls for that schedule", async (world) => {
    const scheduler = world.scheduler();
    const tx = await begin();
    await scheduler.schedule("@daily", job, { id: "held", tx });
    const held = scheduler.schedule("@hourly", job, { id: "held" });
    expect(await scheduler.schedule("@daily", job, { id: "free" })).toMatchObject({ state: "active" });
    await tx.query("COMMIT");
    expect(await held).toMatchObject({ when: { cron: "@hourly" } });
  });
});

itOnEveryStore("a schedule whose writes keep being refused holds up no other's firing or outcome", async (world) => {
  const work = probe(takes(100));
  const scheduler = await world.start({ jobs: work.jobs, pollMs: SECOND });
  for (const id of ["a", "b", "c", "d"]) await scheduler.schedule({ everyMs: SECOND }, work.job, { id });
  await world.advance(SECOND);
  const unlock = world
    .tap(scheduler)
    .intercept("commit", async (call, [{ schedules }]) => schedules.every(({ id }) => id !== "a") && call());
  await world.advance(4 * SECOND);
  // The others are found by polling meanwhile, so each may be up to a poll late.
  const states = await Promise.all(
    ["a", "b", "d"].map(async (id) => (await history(scheduler, id)).slice(0, 3).map(([state]) => state)),
  );
  expect(states).toEqual([["running"], Array(3).fill("completed"), Array(3).fill("completed")]);
  unlock();
  await world.advance(3 * SECOND);
  expect((await history(scheduler, "a"))[0]).toEqual(["completed", SECOND]);
});

describe("a schedule that stays locked", () => {
  /** Resolves to a count of the writes of it that were refused, from a time when its backoff is at its longest. */
  async function lockedSchedule(world: World, scheduler: JobScheduler) {
    const refused = { count: 0 };
    await scheduler.schedule({ everyMs: SECOND }, job, { id: "locked" });
    world.tap(scheduler).intercept("commit", async (call, [{ schedules = [] }]) => {
      if (schedules.every(({ id }) => id !== "locked")) return call();
      refused.count++;
      return false;
    });
    await world.advance(10 * SECOND);
    refused.count = 0;
    return refused;
  }

  itInMemory("is tried no more often because another schedule fires", async (world) => {
    const scheduler = await world.start({ jobs: [job], pollMs: SECOND });
    await scheduler.schedule({ everyMs: 2 * SECOND }, job, { id: "free" });
    const refused = await lockedSchedule(world, scheduler);
    await world.advance(20 * SECOND);
    // One try a second, and one more each time that it shares a write with the other.
    expect(refused.count).toBeLessThanOrEqual(30);
    expect((await scheduler.getSchedule("free"))?.runs).toBeGreaterThanOrEqual(14);
  });

  itInMemory("is tried no more often because jobs wake the loop", async (world) => {
    const scheduler = await world.start({ jobs: [job], pollMs: SECOND });
    const refused = await lockedSchedule(world, scheduler);
    await scheduler.queueMany(
      job,
      entries(100, (n) => ({ delayMs: 50 * (n + 1) })),
    );
    await world.advance(5 * SECOND);
    expect([refused.count, (await scheduler.stats()).work?.completed]).toEqual([5, 100]);
  });

  itInMemory("is fired by the first runDue after the lock has ended", async (world) => {
    const scheduler = world.scheduler({ jobs: [job] });
    await scheduler.schedule({ at: START }, job);
    const unlock = world.tap(scheduler).intercept("commit", async () => false);
    for (let count = 0; count < 5; count++) await scheduler.runDue();
    unlock();
    expect(await scheduler.runDue()).toMatchObject({ ran: 1 });
  });
});

describe("a large write to rows that others keep changing", () => {
  /** Every plain write loses its race. */
  const alwaysOvertaken = (world: World, scheduler: JobScheduler) =>
    world.tap(scheduler).intercept("commit", async () => false);
  const list = (ids: string[], payload = 0) => ids.map((id) => ({ id, when: { everyMs: SECOND }, job, payload }));

  itOnEveryStore("finishes, for syncSchedules", async (world) => {
    const worker = await world.start({ jobs: [job], pollMs: SECOND });
    await worker.syncSchedules(list(["a", "b"]), { owner: "app" });
    const deploy = world.scheduler();
    world.tap(deploy).intercept("commitLocked", (call) => world.advance(SECOND).then(call));
    expect(await deploy.syncSchedules(list(["a", "c"], 1), { owner: "app" })).toMatchObject({
      created: ["c"],
      updated: ["a"],
      removed: ["b"],
    });
    expect([await deploy.getSchedule("a"), world.tap(deploy).count("commitLocked")]).toMatchObject([
      { runs: 1, options: { payload: 1 } },
      1,
    ]);
  });

  itOnEveryStore("cancels a removed schedule's jobs in the same write, so that a crash leaves none", async (world) => {
    const scheduler = world.scheduler();
    await scheduler.syncSchedules(list(["a", "b"]), { owner: "app" });
    const queued = [await scheduler.runNow("a"), await scheduler.runNow("a"), await scheduler.runNow("b")];
    await scheduler.pause(queued[1]!.id);
    world.tap(scheduler).loseReply("commitLocked");
    await expect(scheduler.syncSchedules(list(["b"]), { owner: "app" })).rejects.toEqual(refusal("STORE.UNAVAILABLE"));
    expect(await statesOf(scheduler, queued)).toEqual(["cancelled", "cancelled", "pending"]);
  });

  itOnEveryStore("still gives way to a later deploy that got in first", async (world) => {
    const [early, late] = [world.scheduler(), world.scheduler()];
    await early.syncSchedules(list(["a"]), { owner: "app", version: 1 });
    const deploy = () => late.syncSchedules(list(["a"], 3), { owner: "app", version: 3 });
    world.tap(early).intercept("commitLocked", (call) => deploy().then(call), 1);
    expect(await early.syncSchedules(list(["a"], 2), { owner: "app", version: 2 })).toMatchObject({ applied: false });
    expect(await early.getSchedule("a")).toMatchObject({ options: { payload: 3 } });
  });

  itOnEveryStore("finishes, for a queueMany that replaces", async (world) => {
    const scheduler = world.scheduler();
    const keyed = (payload: string) => entries(3, (n) => ({ uniqueKey: `${n}`, payload, onDuplicate: "replace" }));
    await scheduler.queueMany(job, keyed("old"));
    alwaysOvertaken(world, scheduler);
    await scheduler.queueMany(job, keyed("new"));
    expect((await scheduler.jobs()).items.map(({ payload }) => payload)).toEqual(["new", "new", "new"]);
  });

  itOnEveryStore("finishes, for a backfill, unless its schedule has gone", async (world) => {
    const [scheduler, other] = [world.scheduler({ jobs: [job] }), world.scheduler()];
    await scheduler.syncSchedules(list(["s"]), { owner: "app" });
    const calm = alwaysOvertaken(world, scheduler);
    const range = { from: START - 3 * SECOND, to: START - 1 };
    expect(await scheduler.backfill("s", range)).toHaveLength(3);
    calm();
    expect(await scheduler.runDue()).toMatchObject({ ran: 3 });
    world.tap(scheduler).intercept("commit", (call) => other.syncSchedules([], { owner: "app" }).then(call));
    await expect(scheduler.backfill("s", range)).rejects.toEqual(refusal("JOB_NOT_FOUND"));
  });
});
