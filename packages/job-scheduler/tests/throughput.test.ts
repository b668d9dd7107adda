// Quick handlers make a worker claim ahead of its slots. None of that may show, but in the count of calls.
import { createJobScheduler, systemClock } from "@belfry/job-scheduler";
import { describe, expect, it } from "vitest";
import { SQL_STORES } from "./world/places.ts";
import { entries, hangs, probe, takes } from "./world/probes.ts";
import { SECOND } from "./world/time.ts";
import { itOn } from "./world/world.ts";

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

describe("a backlog of quick jobs", () => {
  itOn(SQL_STORES, "runs in order, in far fewer calls than jobs", async (world) => {
    const { job, jobs, payloads } = probe(async () => {});
    await world.scheduler().queueMany(job, entries(3000));
    const worker = await world.start({ jobs });
    expect(payloads()).toEqual(upTo(3000));
    expect(world.tap(worker).calls.length).toBeLessThan(150);
    expect((await worker.stats()).work!.completed).toBe(3000);
  });

  itOn(SQL_STORES, "is shared again when the handlers turn slow", async (world) => {
    const { job, jobs, payloads } = probe(({ payload }) => payload < 200 || hangs());
    const producer = world.scheduler();
    await producer.queueMany(job, entries(400));
    await world.start({ jobs, concurrency: 2 });
    await world.advance(SECOND);
    expect((await producer.stats()).work).toMatchObject({ completed: 200, running: 2, pending: 198 });
    await world.start({ jobs, concurrency: 1 });
    expect(payloads()).toEqual(upTo(203));
  });

  itOn(SQL_STORES, "is given back when it comes in waves, too", async (world) => {
    const { job, jobs } = probe(({ payload }) => payload > 0 || hangs());
    const worker = await world.start({ jobs, concurrency: 2 });
    for (const wait of [50, SECOND]) {
      await worker.queueMany(job, entries(200));
      await world.advance(wait);
    }
    expect((await worker.stats()).work).toMatchObject({ completed: 199, running: 2, pending: 199 });
  });

  itOn(SQL_STORES, "lets a critical job go first", async (world) => {
    const { job, jobs, payloads } = probe((context) => context.payload === 200 && takes(10)(context));
    const scheduler = world.scheduler({ jobs, concurrency: 1 });
    await scheduler.queueMany(job, entries(400));
    await scheduler.start();
    await world.advance(5);
    await scheduler.queue(job, { payload: "critical", priority: "critical" });
    await world.advance(5);
    expect(payloads().slice(200, 203)).toEqual([200, "critical", 201]);
  });

  itOn(SQL_STORES, "is given back unstarted at a stop", async (world) => {
    const { job, jobs } = probe(({ payload, scheduler }) => void (payload === 199 && scheduler.stop()));
    await world.scheduler().queueMany(job, entries(400));
    const worker = await world.start({ jobs, concurrency: 1 });
    expect((await worker.stats()).work).toMatchObject({ completed: 200, running: 0, pending: 200 });
  });

  itOn(SQL_STORES, "starves no limited name, nor claims one ahead of a slot", async (world) => {
    const quick = probe();
    const limited = probe(() => quick.runs.length, { name: "limited", rateLimit: { limit: 3, perMs: SECOND } });
    const producer = world.scheduler();
    await producer.queueMany(quick.job, entries(300));
    const [first] = await producer.queueMany(limited.job, entries(5));
    await producer.queueMany(quick.job, entries(2000));
    await world.start({ jobs: [quick.job, limited.job], concurrency: 2 });
    await world.advance(SECOND);
    expect(limited.times()).toEqual([0, 0, 0, SECOND, SECOND]);
    expect(await producer.result(first!.id)).toBeLessThan(2000);
  });

  itOn(SQL_STORES, "claims no rate-limited job for a slot that a slow job fills", async (world) => {
    const [quick, slow] = [probe(), probe(hangs, { name: "slow" })];
    const limited = probe(undefined, { name: "limited", rateLimit: { limit: 100, perMs: SECOND } });
    const scheduler = world.scheduler({ jobs: [quick.job, slow.job, limited.job], concurrency: 2 });
    await scheduler.queue(slow.job, { priority: "critical" });
    await scheduler.queueMany(quick.job, entries(300));
    await scheduler.queueMany(limited.job, entries(5));
    await scheduler.queueMany(quick.job, entries(300));
    const perClaim: number[] = [];
    world.tap(scheduler).intercept("claim", async (call) => {
      const claimed = await call();
      perClaim.push(claimed.jobs.filter(({ name }: any) => name === "limited").length);
      return claimed;
    });
    await scheduler.start();
    await world.advance();
    expect(perClaim.filter(Boolean)).toEqual([1, 1, 1, 1, 1]);
  });

  itOn(["sqlite"], "waits while the store is slow to take the results", async (world) => {
    const { job, jobs, runs } = probe();
    const scheduler = world.scheduler({ jobs });
    await scheduler.queueMany(job, entries(8000));
    const store = world.tap(scheduler).stall("settle");
    await scheduler.start();
    await world.advance();
    expect(runs.length).toBeLessThan(8000);
    store();
    await world.advance();
    expect(runs.length).toBe(8000);
  });

  it.each([
    ["the system's clock", undefined],
    ["a clock with no nextTurn", Object.create(systemClock, { nextTurn: { value: undefined } })],
  ])("leaves the event loop its turns, on %s", async (_, clock) => {
    const scheduler = createJobScheduler({ clock });
    let ran = 0;
    await scheduler.queueMany(() => void ran++, entries(6000));
    const draining = scheduler.runDue();
    await new Promise(setImmediate);
    expect(ran).toBeLessThan(6000);
    expect(await draining).toMatchObject({ ran: 6000 });
  });
});

describe("a name that has yet to run", () => {
  /** Runs 200 jobs of each of some names, and then meets one whose jobs never end. */
  async function meet(world, quickNames: number, slowNames = 0) {
    const quick = upTo(quickNames).map((n) => probe(undefined, { name: `quick-${n}` }).job);
    const slow = upTo(slowNames).map((n) => probe(takes(SECOND), { name: `slow-${n}` }).job);
    const stuck = probe(hangs, { name: "stuck" }).job;
    const worker = world.scheduler({ jobs: [...slow, ...quick, stuck], concurrency: 2 });
    for (const job of slow) await worker.queue(job);
    await worker.start();
    await world.advance(SECOND);
    const resume = world.tap(worker).stall("claim");
    for (const job of [...quick, stuck]) await worker.queueMany(job, entries(200));
    resume();
    await world.advance();
    return { worker, claimed: async () => (await worker.stats()).stuck!.running };
  }

  itOn(SQL_STORES, "is claimed only for free slots by a worker that knows few names", async (world) => {
    expect(await (await meet(world, 7)).claimed()).toBe(2);
  });

  itOn(SQL_STORES, "is claimed only for free slots by a worker whose names are often slow", async (world) => {
    expect(await (await meet(world, 10, 1)).claimed()).toBe(2);
  });

  itOn(SQL_STORES, "is claimed ahead after eight quick names, and given back if it is slow", async (world) => {
    const { claimed } = await meet(world, 8);
    expect(await claimed()).toBe(200);
    await world.advance(100);
    expect(await claimed()).toBe(2);
  });

  itOn(SQL_STORES, "spares a worker with many quick names two claims for each", async (world) => {
    const { worker } = await meet(world, 40);
    expect(world.tap(worker).count("claim")).toBeLessThan(2 * 40);
  });
});

describe("many schedules that are due together", () => {
  itOn(["memory", "sqlite"], "each fire once", async (world) => {
    const { job, jobs, payloads } = probe();
    const scheduler = await world.start({ jobs });
    await Promise.all(upTo(600).map((n) => scheduler.schedule("* * * * * *", job, { id: `s${n}`, payload: n })));
    await world.advance(SECOND);
    expect(payloads().sort((a, b) => a - b)).toEqual(upTo(600));
  });

  itOn(["memory"], "and have long catch-ups are written in bounded parts, which a stop can end", async (world) => {
    const { job, jobs } = probe(hangs);
    const scheduler = world.scheduler({ jobs });
    const options = { missed: "all", maxCatchUp: 900 } as const;
    for (const n of upTo(8)) await scheduler.schedule({ everyMs: SECOND }, job, { id: `s${n}`, ...options });
    world.clock.jump(900 * SECOND);
    world.tap(scheduler).intercept("commit", (commit) => commit().finally(() => void scheduler.stop()), 1);
    await scheduler.start();
    await world.advance();
    expect((await scheduler.stats()).work!.pending).toBeLessThan(8 * 900);
    await world.start({ jobs });
    expect((await scheduler.stats()).work).toMatchObject({ running: 8, pending: 8 * 899 });
  });
});

it("stores the outcomes of a long burst of schedules while it is still going on", async () => {
  const scheduler = createJobScheduler({ concurrency: 2 });
  const at = new Date(Date.now() - 1000);
  let started = 0;
  const work = () => {
    started++;
    for (const until = performance.now() + 1; performance.now() < until;);
  };
  await Promise.all(Array.from({ length: 200 }, () => scheduler.schedule(at, work)));
  const startedAtFirstOutcome = new Promise((resolve) => scheduler.on("job:complete", () => resolve(started)));
  expect((await scheduler.runDue()).ran).toBe(200);
  expect(await startedAtFirstOutcome).toBeLessThan(100);
});
