import { describe, expect } from "vitest";
import { givesUp, probe, refusal, statesOf, takes, throws } from "./world/probes.ts";
import { MINUTE, SECOND, START } from "./world/time.ts";
import { itOnEveryStore } from "./world/world.ts";

const uniqueKey = "user:7";

describe("a unique key", () => {
  itOnEveryStore("is held, per name, while a job waits, is paused or runs, and no longer", async (world) => {
    const { job, jobs, payloads } = probe(takes(SECOND));
    const scheduler = await world.start({ jobs });
    const holder = await scheduler.queue(job, { uniqueKey, payload: "first", delayMs: SECOND });
    const again = () => scheduler.queue(job, { uniqueKey, payload: "again" });
    expect(holder).not.toHaveProperty("duplicate");
    expect(await again()).toEqual({ ...holder, duplicate: true });
    await scheduler.pause(holder.id);
    expect(await again()).toMatchObject({ id: holder.id, state: "paused" });
    await scheduler.resume(holder.id);
    await world.advance(SECOND);
    expect(await again()).toMatchObject({ id: holder.id, state: "running" });
    expect(await scheduler.queue(probe(throws, { name: "other" }).job, { uniqueKey })).not.toHaveProperty("duplicate");

    await world.advance(SECOND);
    await again();
    await world.advance();
    expect(payloads()).toEqual(["first", "again"]);
  });

  itOnEveryStore("goes to one of many callers in many processes", async (world) => {
    const { job } = probe();
    const schedulers = [world.scheduler(), world.scheduler(), world.scheduler()];
    const queued = await Promise.all(schedulers.flatMap((s) => [1, 2, 3].map(() => s.queue(job, { uniqueKey }))));
    expect(new Set(queued.map(({ id }) => id)).size).toBe(1);
    expect(queued.filter(({ duplicate }) => !duplicate)).toHaveLength(1);
  });

  itOnEveryStore("is honoured within one queueMany", async (world) => {
    const [a, plain, b, again] = await world
      .scheduler()
      .queueMany(probe().job, [{ uniqueKey: "a" }, {}, { uniqueKey: "b" }, { uniqueKey: "a" }]);
    expect(new Set([a!.id, plain!.id, b!.id]).size).toBe(3);
    expect(again).toMatchObject({ id: a!.id, duplicate: true });
  });
});

describe('onDuplicate "throw"', () => {
  itOnEveryStore("refuses that call alone, naming the holder", async (world) => {
    const { job } = probe();
    const scheduler = world.scheduler();
    const holder = await scheduler.queue(job, { uniqueKey });
    const calls = [uniqueKey, "free"].map((key) => scheduler.queue(job, { uniqueKey: key, onDuplicate: "throw" }));
    expect(await Promise.allSettled(calls)).toMatchObject([
      { reason: refusal("DUPLICATE_JOB", holder.id) },
      { value: { uniqueKey: "free" } },
    ]);
  });

  itOnEveryStore("keeps the whole of a queueMany from being stored", async (world) => {
    const scheduler = world.scheduler();
    const list = [{}, { uniqueKey }, { uniqueKey, onDuplicate: "throw" as const }];
    await expect(scheduler.queueMany(probe().job, list)).rejects.toEqual(refusal("DUPLICATE_JOB"));
    expect(await scheduler.stats()).toEqual({});
  });
});

describe('onDuplicate "replace"', () => {
  const replace = { uniqueKey, onDuplicate: "replace" } as const;

  itOnEveryStore("debounces: the waiting holder takes each new payload and time", async (world) => {
    const { job, jobs, runs } = probe();
    const scheduler = await world.start({ jobs });
    const { id } = await scheduler.queue(job, { ...replace, payload: 0, delayMs: SECOND });
    for (const payload of [1, 2, 3]) {
      await world.advance(900);
      expect(await scheduler.queue(job, { ...replace, payload, delayMs: SECOND })).toMatchObject({ id, payload });
    }
    await world.advance(MINUTE);
    expect(runs).toMatchObject([{ id, payload: 3, at: 3700 }]);
  });

  itOnEveryStore("can bring the holder forward, and leaves a paused one paused", async (world) => {
    const { job, jobs, times } = probe();
    const scheduler = await world.start({ jobs });
    const { id } = await scheduler.queue(job, { ...replace, delayMs: MINUTE });
    await scheduler.pause(id);
    expect(await scheduler.queue(job, replace)).toMatchObject({ id, state: "paused", runAt: START });
    await scheduler.resume(id);
    await world.advance();
    expect(times()).toEqual([0]);
  });

  itOnEveryStore("puts a single successor behind a holder that has started", async (world) => {
    const { job, jobs, runs } = probe(takes(SECOND));
    const scheduler = await world.start({ jobs });
    await scheduler.queue(job, { ...replace, payload: "running" });
    await world.advance(10);
    const successor = await scheduler.queue(job, { ...replace, payload: "stale" });
    const latest = await Promise.all([1, 2].map((payload) => scheduler.queue(job, { ...replace, payload })));
    expect(latest).toMatchObject([{ id: successor.id }, { id: successor.id }]);
    await world.advance(MINUTE);
    expect(runs).toMatchObject([
      { payload: "running", at: 0 },
      { payload: 2, at: SECOND },
    ]);
  });

  itOnEveryStore("makes the successor wait out the holder's retries, or its cancel", async (world) => {
    const { job, jobs, runs } = probe(({ payload }) => payload || throws(), { retry: { delaysMs: [SECOND] } });
    const scheduler = await world.start({ jobs });
    const holder = await scheduler.queue(job, replace);
    await world.advance(10);
    await scheduler.queue(job, { ...replace, payload: "next" });
    await world.advance(1490);
    await scheduler.cancel(holder.id);
    await world.advance();
    expect(runs).toMatchObject([{ at: 0 }, { at: SECOND }, { at: 1500, payload: "next" }]);
  });
});

describe("requeueing a job whose key is taken", () => {
  itOnEveryStore("is refused by requeue, and passed over by requeueMany", async (world) => {
    const { job, jobs } = probe(givesUp);
    const scheduler = world.scheduler({ jobs });
    const dead = [];
    for (const key of [uniqueKey, uniqueKey, "other"]) {
      dead.push(await scheduler.queue(job, { uniqueKey: key }));
      await scheduler.runDue();
    }
    expect(await scheduler.requeueMany({ state: "failed" })).toBe(2);
    expect(await statesOf(scheduler, dead)).toEqual(["failed", "pending", "pending"]);
    await expect(scheduler.requeue(dead[0]!.id)).rejects.toEqual(refusal("DUPLICATE_JOB", dead[1]!.id));
  });
});
