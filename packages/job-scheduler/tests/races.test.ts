import type { JobScheduler } from "@belfry/job-scheduler";
import { describe, expect } from "vitest";
import { givesUp, history, probe, refusal, statesOf, takes } from "./world/probes.ts";
import { HOUR, SECOND, START } from "./world/time.ts";
import { itInMemory, itOn, itOnEveryStore, type World } from "./world/world.ts";

type Call = (scheduler: JobScheduler) => Promise<unknown>;

const { job, jobs } = probe(givesUp);

/** Another process gets `rival` in between the read and the write of `call`. */
function race(world: World, call: Call, rival: Call) {
  const [loser, winner] = [world.scheduler({ jobs }), world.scheduler({ jobs })];
  world.tap(loser).intercept("commit", (commit) => rival(winner).then(commit), 1);
  return call(loser);
}

describe("a call that another process overtakes decides again", () => {
  itOnEveryStore("on a job", async (world) => {
    const scheduler = world.scheduler();
    const { id } = await scheduler.queue(job);
    expect(
      await race(
        world,
        (s) => s.pause(id),
        (s) => s.runDue(),
      ),
    ).toBe(false);
    await expect(
      race(
        world,
        (s) => s.requeue(id),
        (s) => s.requeue(id),
      ),
    ).rejects.toEqual(refusal("INVALID_OPTIONS"));
    await scheduler.queue(job);
    expect(
      await race(
        world,
        (s) => s.cancelMany({ name: "work" }),
        (s) => s.cancel(id),
      ),
    ).toBe(1);
    expect(
      await race(
        world,
        (s) => s.requeueMany({ name: "work" }),
        (s) => s.requeue(id),
      ),
    ).toBe(1);
  });

  itOnEveryStore("on a schedule", async (world) => {
    const declare =
      (payload: number): Call =>
      (s) =>
        s.schedule({ everyMs: HOUR }, job, { id: "s", payload });
    expect(await race(world, declare(1), declare(2))).toMatchObject({ options: { payload: 1 } });
    expect(await race(world, (s) => s.runNow("s"), declare(3))).toMatchObject({ payload: 3 });
    expect(
      await race(
        world,
        (s) => s.pause("s"),
        (s) => s.cancel("s"),
      ),
    ).toBe(false);
  });

  itOnEveryStore("on a unique key", async (world) => {
    const replace =
      (payload: number): Call =>
      (s) =>
        s.queue(job, { uniqueKey: "k", onDuplicate: "replace", payload });
    const holder: any = await race(world, replace(1), replace(2));
    expect(holder).toMatchObject({ payload: 1, duplicate: true });
    expect(await race(world, replace(3), (s) => s.runDue())).not.toHaveProperty("duplicate");
  });

  itOnEveryStore("on a job that holds its own key again", async (world) => {
    const [loser, winner] = [world.scheduler(), world.scheduler()];
    const { id } = await winner.queue(job, { uniqueKey: "k" });
    await winner.cancel(id);
    world.tap(loser).intercept("getHolders", (read) => winner.requeue(id).then(read), 1);
    await expect(loser.requeue(id)).rejects.toEqual(refusal("INVALID_OPTIONS", "is pending"));
  });

  itInMemory("but not for ever", async (world) => {
    const scheduler = world.scheduler();
    world.tap(scheduler).intercept("commit", async () => false);
    await expect(scheduler.queue(job)).rejects.toEqual(refusal("STORE.UNAVAILABLE", "try again"));
  });
});

describe("the end of a schedule's job", () => {
  itOnEveryStore("is stored with the schedule's last run, however often the schedule changes first", async (world) => {
    const work = probe(takes(100));
    const [worker, operator] = [await world.start({ jobs: work.jobs }), world.scheduler()];
    for (const id of ["edited", "other"]) await worker.schedule({ at: START }, work.job, { id });
    await world.advance();
    let edits = 0;
    const edit = () => operator.schedule({ at: START }, work.job, { id: "edited", payload: ++edits });
    world.tap(worker).intercept("commit", (commit) => edit().then(commit), 8);
    await world.advance(10 * SECOND);
    expect((await operator.schedules()).items).toMatchObject([
      { id: "edited", options: { payload: 8 }, lastRun: { state: "completed" } },
      { id: "other", lastRun: { state: "completed" } },
    ]);
    expect([work.runs.length, await history(operator, "edited")]).toEqual([2, [["completed", 0]]]);
  });
});

itOn(["sqlite"], "a result that is asked for during a poll starts no second one", async (world) => {
  const { job, jobs } = probe(() => "done");
  const scheduler = await world.start({ jobs });
  const { id } = await scheduler.queue(job, { delayMs: SECOND });
  const first = scheduler.result(id);
  await world.advance();
  const tap = world.tap(scheduler);
  const resume = tap.stall("getJobs");
  await world.advance(10);
  const second = scheduler.result(id);
  tap.calls.length = 0;
  await world.advance(100);
  expect(tap.calls).not.toContain("getJobs");
  resume();
  await world.advance(SECOND);
  expect([await first, await second]).toEqual(["done", "done"]);
});

describe("a job that was claimed and has not started", () => {
  async function claimed(world: World, options: object, meanwhile: (scheduler: JobScheduler) => unknown) {
    const work = probe();
    const scheduler = await world.start({ jobs: work.jobs });
    const reply = world.tap(scheduler).stallReplies("claim");
    const queued = await scheduler.queue(work.job, options);
    await world.advance();
    await meanwhile(scheduler);
    reply();
    await world.advance();
    return [work.runs.length, ...(await statesOf(scheduler, [queued]))];
  }

  itOnEveryStore("goes back if the clock was set back meanwhile", async (world) => {
    expect(await claimed(world, {}, () => world.clock.jump(-SECOND))).toEqual([0, "pending"]);
  });

  itOnEveryStore("expires if its time to live ran out meanwhile", async (world) => {
    expect(await claimed(world, { ttlMs: 10 }, () => world.clock.jump(10))).toEqual([0, "expired"]);
  });

  itOnEveryStore("is claimed afresh if a pause failed meanwhile, so that its late write is refused", async (world) => {
    const work = probe();
    const scheduler = await world.start({ jobs: work.jobs });
    const tap = world.tap(scheduler);
    const reply = tap.stallReplies("claim");
    const [paused] = await scheduler.queueMany(work.job, [{}, {}]);
    await world.advance();
    let lateWrite!: () => Promise<unknown>;
    tap.intercept("commit", (call) => ((lateWrite = call), Promise.reject(new Error("timed out"))), 1);
    const pausing = expect(scheduler.pause(paused.id)).rejects.toThrow("timed out");
    reply();
    await pausing;
    await world.advance();
    expect([await lateWrite(), work.runs.length]).toEqual([false, 2]);
    expect((await tap.backend.getJobs([paused.id]))[0]).toMatchObject({ state: "completed", version: 5 });
  });

  itOnEveryStore("does not start if it was cancelled here meanwhile", async (world) => {
    const cancel = async (scheduler: JobScheduler) => {
      void scheduler.cancelMany({ name: "work" });
      await world.advance();
    };
    expect(await claimed(world, {}, cancel)).toEqual([0, "cancelled"]);
  });
});
