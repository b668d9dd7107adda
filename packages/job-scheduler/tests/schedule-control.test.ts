import { describe, expect } from "vitest";
import { hangs, history, probe, recordEvents, refusal, takes } from "./world/probes.ts";
import { DAY, HOUR, MINUTE, SECOND, START } from "./world/time.ts";
import { itOnEveryStore, type World } from "./world/world.ts";

async function everySecond(world: World, work = probe(), options = {}) {
  const scheduler = await world.start({ jobs: work.jobs });
  const events = recordEvents(scheduler);
  await scheduler.schedule("* * * * * *", work.job, { id: "s", ...options });
  return { ...work, scheduler, events };
}

describe("a paused schedule", () => {
  itOnEveryStore("goes on from now when resumed, with one row for the pause", async (world) => {
    const { scheduler, events } = await everySecond(world, probe(), { missed: "all" });
    await world.advance(1500);
    expect([await scheduler.resume("s"), await scheduler.pause("s"), await scheduler.pause("s")]).toEqual([
      false,
      true,
      false,
    ]);
    expect(await scheduler.getSchedule("s")).toMatchObject({ state: "paused", pauseReason: "manual", nextRunAt: null });
    await world.advance(2 * MINUTE);
    expect(await scheduler.resume("s")).toBe(true);
    await world.advance(500);
    expect(await history(scheduler, "s")).toEqual([
      ["completed", 1000],
      ["paused", 2000, 121_000],
      ["completed", 122_000],
    ]);
    expect(events.all.filter(({ schedule }) => schedule).map(({ event }) => event)).toEqual([
      "job:paused",
      "job:resumed",
    ]);
  });

  itOnEveryStore("that is a one-shot whose time has passed finishes without running", async (world) => {
    const scheduler = world.scheduler();
    await scheduler.schedule({ at: START + SECOND }, probe().job, { id: "s" });
    await scheduler.pause("s");
    await world.advance(MINUTE);
    await scheduler.resume("s");
    expect(await scheduler.getSchedule("s")).toMatchObject({ state: "finished", runs: 0 });
    expect(await history(scheduler, "s")).toEqual([["paused", SECOND, SECOND]]);
  });
});

describe("cancelling a schedule", () => {
  itOnEveryStore("cancels its waiting jobs, and its running one only with abort", async (world) => {
    const { scheduler, runs, events } = await everySecond(world, probe(hangs), { overlap: "queue" });
    await world.advance(2500);
    expect([await scheduler.cancel("s"), await scheduler.cancel("s")]).toEqual([true, false]);
    await world.advance(2 * SECOND);
    expect(await history(scheduler, "s")).toEqual([
      ["running", 1000],
      ["cancelled", 2000],
    ]);
    expect(events.of("job:cancelled")).toMatchObject([{ schedule: { state: "cancelled" } }, { job: {} }]);

    expect(await scheduler.cancel("s", { abort: true })).toBe(true);
    expect(runs[0]!.signal.reason).toEqual(refusal("CANCELLED"));
    expect(await scheduler.getSchedule("s")).toMatchObject({ nextRunAt: null, lastRun: { state: "cancelled" } });
    expect([await scheduler.pause("s"), await scheduler.resume("s"), await scheduler.defer("s", START + DAY)]).toEqual(
      Array(3).fill(false),
    );
  });

  itOnEveryStore("from one of its jobs keeps a job that was claimed with it from starting", async (world) => {
    const { job, jobs, runs } = probe(({ scheduler }) => scheduler.cancel("s"));
    const scheduler = world.scheduler({ jobs });
    await scheduler.schedule({ everyMs: SECOND }, job, { id: "s", overlap: "allow" });
    world.clock.jump(2 * SECOND);
    await scheduler.runDue();
    expect([runs.length, (await history(scheduler, "s")).flat()]).toEqual([1, ["completed", 1000, "cancelled", 2000]]);
  });

  itOnEveryStore("from its own handler lets that job complete", async (world) => {
    const stopItself = probe(({ scheduler, scheduleId }) => scheduler.cancel(scheduleId!));
    const { scheduler } = await everySecond(world, stopItself);
    await world.advance(5 * SECOND);
    expect(await history(scheduler, "s")).toEqual([["completed", 1000]]);
  });
});

describe("deferring a schedule", () => {
  itOnEveryStore("holds its next run until then, and accounts for those in between", async (world) => {
    const { scheduler, times } = await everySecond(world);
    expect(await scheduler.defer("s", START + 500)).toBe(false);
    expect(await scheduler.defer("s", START + 3500)).toBe(true);
    expect(await scheduler.getSchedule("s")).toMatchObject({ nextRunAt: START + 3500 });
    await world.advance(4 * SECOND);
    expect(times()).toEqual([3500, 4000]);
    expect(await history(scheduler, "s")).toEqual([
      ["deferred", 1000, 2000],
      ["completed", 3000],
      ["completed", 4000],
    ]);
  });

  itOnEveryStore("does not make the run a missed one, and outlasts a pause", async (world) => {
    const { job, jobs, runs } = probe();
    const scheduler = world.scheduler({ jobs });
    await scheduler.schedule({ at: START + SECOND }, job, { id: "s", missed: "skip" });
    await scheduler.defer("s", START + HOUR);
    await scheduler.pause("s");
    world.clock.jump(MINUTE);
    await scheduler.resume("s");
    expect(await scheduler.runDue()).toEqual({ ran: 0, nextDueAt: START + HOUR });
    world.clock.jump(59 * MINUTE);
    await scheduler.runDue();
    expect(runs).toMatchObject([{ at: HOUR, occurrence: SECOND }]);
  });
});

describe("runNow", () => {
  itOnEveryStore("makes an extra job whatever the pause or overlap, and leaves the cursor", async (world) => {
    const { scheduler, times } = await everySecond(world, probe(takes(100)), { payload: "x" });
    await world.advance(10);
    const extra = await scheduler.runNow("s");
    expect(extra).toMatchObject({ kind: "cron", scheduleId: "s", scheduledAt: START + 10, payload: "x" });
    expect(await scheduler.getSchedule("s")).toMatchObject({ nextRunAt: START + SECOND, runs: 0 });
    await scheduler.pause("s");
    await scheduler.runNow("s");
    await world.advance(5 * SECOND);
    expect(times()).toEqual([10, 10]);
    expect(await scheduler.getSchedule("s")).toMatchObject({ state: "paused", lastRun: { state: "completed" } });
  });
});

describe("backfill", () => {
  itOnEveryStore("runs each occurrence of the range, run before or not, one at a time, oldest first", async (world) => {
    const { scheduler, runs } = await everySecond(world, probe(takes(100)), { ttlMs: 10, overlap: "allow" });
    await world.advance(1050);
    await scheduler.pause("s");
    const made = await scheduler.backfill("s", { from: new Date(START - SECOND), to: START + SECOND });
    expect(made.map(({ scheduledAt }) => scheduledAt - START)).toEqual([-1000, 0, 1000]);
    expect(await scheduler.backfill("s", { from: START + 1, to: START + 999 })).toEqual([]);
    await world.advance(SECOND);
    expect(runs.map(({ occurrence, at }) => [occurrence, at])).toEqual([
      [1000, 1000],
      [-1000, 1100],
      [0, 1200],
      [1000, 1300],
    ]);
  });

  itOnEveryStore("leaves the cursor, and follows an interval's grid back", async (world) => {
    const scheduler = world.scheduler();
    const before = await scheduler.schedule({ everyMs: HOUR }, probe().job, { id: "s" });
    const made = await scheduler.backfill("s", { from: START - 2 * HOUR - 1, to: START - 1 });
    expect(made.map(({ scheduledAt }) => scheduledAt - START)).toEqual([-2 * HOUR, -HOUR]);
    expect(await scheduler.getSchedule("s")).toEqual(before);
  });
});
