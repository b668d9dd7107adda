import { describe, expect } from "vitest";
import { SHARED_STORES } from "../world/places.ts";
import { hangs, history, probe, recordEvents, refusal, statesOf, takes } from "../world/probes.ts";
import { MINUTE, SECOND, START } from "../world/time.ts";
import { itInMemory, itOn, itOnEveryStore } from "../world/world.ts";

const unavailable = refusal("STORE.UNAVAILABLE");

describe("during an outage of the store", () => {
  itOnEveryStore("the worker reports, backs off, logs once, and resumes", async (world) => {
    const { job, jobs, runs } = probe();
    const scheduler = await world.start({ jobs });
    const tap = world.tap(scheduler);
    await scheduler.queue(job, { delayMs: SECOND });
    const recover = tap.fail();
    await world.advance(MINUTE);
    await expect(scheduler.queue(job)).rejects.toEqual(unavailable);
    expect(scheduler.health()).toMatchObject({ ok: false, started: true, lastError: unavailable });
    expect([tap.calls.length < 60, world.logs.length]).toEqual([true, 1]);

    recover();
    await world.advance(2 * SECOND);
    expect([runs.length, scheduler.health().ok]).toEqual([1, true]);
  });

  itOnEveryStore("running jobs go on, and their ends are stored afterwards, once", async (world) => {
    const { job, jobs, runs } = probe(async (context) => {
      await takes(SECOND)(context);
      await context.progress("half");
      return takes(SECOND, "done")(context);
    });
    const scheduler = await world.start({ jobs });
    const { id } = await scheduler.queue(job);
    await scheduler.schedule({ at: START }, job, { id: "s" });
    await world.advance();
    const recover = world.tap(scheduler).fail();
    await world.advance(MINUTE);
    recover();
    await world.advance(3 * SECOND);
    expect(runs).toHaveLength(2);
    expect(await scheduler.job(id)).toMatchObject({ state: "completed", result: "done", progress: "half" });
    expect(await scheduler.getSchedule("s")).toMatchObject({ lastRun: { state: "completed" } });
  });

  itOnEveryStore("and for a lease after it, no one rescues the jobs of a worker that is alive", async (world) => {
    const { job, jobs, runs } = probe(hangs);
    const options = { jobs, leaseMs: 6 * SECOND, pollMs: SECOND };
    const busy = await world.start(options);
    await busy.queue(job);
    await world.advance();
    const idle = await world.start(options);
    const [recoverIdle, recoverBusy] = [world.tap(idle).fail(), world.tap(busy).fail()];
    await world.advance(20 * SECOND);
    recoverIdle();
    await world.advance(3 * SECOND);
    recoverBusy();
    await world.advance(10 * SECOND);
    expect(runs).toMatchObject([{ signal: { aborted: false } }]);
  });

  itOnEveryStore("stop gives up on a result after its grace, and the job is rescued", async (world) => {
    const { job, jobs, runs } = probe(takes(100));
    const scheduler = await world.start({ jobs, leaseMs: 3 * SECOND });
    const queued = await scheduler.queue(job);
    await world.advance();
    world.tap(scheduler).fail();
    const stopped = scheduler.stop({ graceMs: 2 * SECOND }).then(() => world.elapsed);
    const next = await world.start({ jobs });
    await world.advance(4 * SECOND);
    expect([await stopped, runs.length, await statesOf(next, [queued])]).toEqual([2 * SECOND, 2, ["completed"]]);
  });

  itInMemory("start and runDue reject, and work when they are called again", async (world) => {
    const { job, jobs, runs } = probe();
    const scheduler = world.scheduler({ jobs });
    await scheduler.queue(job);
    for (const method of ["deadlines", "claim"] as const) {
      world.tap(scheduler).fail(method, 1);
      await expect(scheduler.runDue()).rejects.toEqual(unavailable);
    }
    world.tap(scheduler).fail("open", 1);
    await expect(scheduler.start()).rejects.toEqual(unavailable);
    expect([scheduler.health().started, world.clock.pendingTimers]).toEqual([false, 0]);
    await scheduler.start();
    await world.advance();
    expect(runs).toHaveLength(1);
  });

  itInMemory("a scheduler that is started again at the end of its grace keeps the next result", async (world) => {
    const { job, jobs, runs } = probe(() => "done");
    const scheduler = world.scheduler({ jobs });
    await scheduler.start();
    await scheduler.stop({ graceMs: 0 });
    world.tap(scheduler).fail("settle", 3);
    await scheduler.start();
    const { id } = await scheduler.queue(job);
    await world.advance(60 * SECOND);
    expect(await scheduler.job(id)).toMatchObject({ state: "completed", result: "done", rescues: 0 });
    expect(runs).toHaveLength(1);
  });

  itInMemory("runDue tries to store a result for no longer than a lease", async (world) => {
    const { job, jobs } = probe(() => void world.tap(scheduler).fail());
    const scheduler = world.scheduler({ jobs, leaseMs: 3 * SECOND });
    await scheduler.queue(job);
    const [outcome] = await Promise.allSettled([scheduler.runDue(), world.advance(6 * SECOND)]);
    expect([outcome, world.clock.pendingTimers]).toMatchObject([{ reason: unavailable }, 0]);
  });

  itOn(SHARED_STORES, "a wait for a result goes on", async (world) => {
    const { job, jobs } = probe(() => "done");
    const web = world.scheduler({ pollMs: SECOND });
    const result = web.result((await web.queue(job)).id);
    await world.advance();
    const recover = world.tap(web).fail();
    await world.start({ jobs });
    await world.advance(5 * SECOND);
    recover();
    await world.advance(SECOND);
    expect(await result).toBe("done");
  });

  itInMemory("a call that fails does not fail the next", async (world) => {
    const scheduler = world.scheduler();
    world.tap(scheduler).fail("getSchedules", 1);
    await expect(scheduler.cancel("s")).rejects.toEqual(unavailable);
    world.tap(scheduler).fail("commit", 1);
    await expect(scheduler.queue(hangs)).rejects.toEqual(unavailable);
    expect(await statesOf(scheduler, [await scheduler.queue(hangs)])).toEqual(["pending"]);
  });
});

describe("a store that stalls without an error", () => {
  itOn(SHARED_STORES, "for longer than a lease costs no live worker its job", async (world) => {
    const { job, jobs, runs } = probe(hangs);
    const options = { jobs, leaseMs: 6 * SECOND, pollMs: SECOND };
    const busy = await world.start(options);
    await busy.queue(job);
    await world.advance();
    const idle = await world.start(options);
    const [answerIdle, answerBusy] = [world.tap(idle).stall(), world.tap(busy).stall()];
    await world.advance(20 * SECOND);
    answerIdle();
    await world.advance(SECOND);
    answerBusy();
    await world.advance(10 * SECOND);
    expect(runs).toMatchObject([{ signal: { aborted: false } }]);
  });

  itInMemory("at every call still has a dead worker's job rescued", async (world) => {
    const { job, jobs, runs } = probe(hangs);
    const options = { jobs, leaseMs: 6 * SECOND };
    const victim = await world.start(options);
    await victim.queue(job);
    await world.advance();
    world.crash(victim);
    world.tap(await world.start(options)).intercept("*", (call) => world.clock.sleep(SECOND).then(call));
    await world.advance(MINUTE);
    expect(runs).toHaveLength(2);
  });
});

describe("a write that lands but loses its reply", () => {
  itOnEveryStore("completes its job once, and announces it", async (world) => {
    const { job, jobs, runs } = probe();
    const scheduler = await world.start({ jobs });
    const events = recordEvents(scheduler);
    world.tap(scheduler).loseReply("settle");
    await scheduler.queue(job);
    await world.advance(20 * SECOND);
    expect([runs.length, events.names()]).toEqual([1, ["job:start", "scheduler:error", "job:complete"]]);
  });

  itOnEveryStore("fires its occurrence once, and records its run once", async (world) => {
    const { job, jobs, occurrences } = probe((context) => takes(100)(context).then(() => Promise.reject(new Error())));
    const scheduler = await world.start({ jobs });
    await scheduler.schedule({ everyMs: SECOND }, job, { id: "s", retry: { maxAttempts: 1 } });
    for (const ms of [1075, 1500]) {
      world.tap(scheduler).loseReply("commit");
      await world.advance(ms);
    }
    expect([occurrences(), await history(scheduler, "s")]).toEqual([
      [1000, 2000],
      [1000, 2000].map((at) => ["failed", at]),
    ]);
    expect(await scheduler.getSchedule("s")).toMatchObject({ runs: 2, consecutiveFailures: 2 });
  });

  itOnEveryStore("leaves a claimed job to be rescued, and run once", async (world) => {
    const { job, jobs, runs } = probe();
    const scheduler = await world.start({ jobs, leaseMs: SECOND, pollMs: SECOND });
    world.tap(scheduler).loseReply("claim");
    await scheduler.queue(job);
    await world.advance(4 * SECOND);
    expect(runs).toMatchObject([{ attempt: 1 }]);
  });

  itOnEveryStore("rejects a queue call, which a uniqueKey makes safe to repeat", async (world) => {
    const scheduler = world.scheduler();
    const queue = () => scheduler.queue(probe().job, { uniqueKey: "order:7" });
    world.tap(scheduler).loseReply("commit");
    await expect(queue()).rejects.toEqual(unavailable);
    expect(await queue()).toMatchObject({ duplicate: true });
  });
});

describe("a store that is closed under a started scheduler", () => {
  itOnEveryStore("is reported, and no timer holds the process open", async (world) => {
    const { job, jobs } = probe(takes(100));
    const scheduler = await world.start({ jobs });
    await scheduler.queue(job);
    await world.advance();
    await world.tap(scheduler).store.close();
    await world.advance(2 * MINUTE);
    expect([scheduler.health().ok, world.clock.pendingTimers]).toEqual([false, 0]);
    expect(world.takeTroubles()).toContainEqual(unavailable);
  });
});

itOn(["file"], "trouble that the store finds by itself is reported", async (world) => {
  const scheduler = await world.start();
  const error = new Error("a damaged entry was set aside");
  for (const watcher of world.tap(scheduler).watchers) watcher.report(error);
  expect(world.takeTroubles()).toEqual([error]);
});
