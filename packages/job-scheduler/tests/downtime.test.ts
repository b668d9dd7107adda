import type { ScheduleOptions, When } from "@belfry/job-scheduler";
import { describe, expect } from "vitest";
import { ROOMY_STORES } from "./world/places.ts";
import { history, probe, takes } from "./world/probes.ts";
import { DAY, HOUR, MINUTE, SECOND, START } from "./world/time.ts";
import { itInMemory, itOn, itOnEveryStore, type World } from "./world/world.ts";

/** An app that declares its schedule at each start goes down at once, and comes back after `downMs`. */
async function comeBack(world: World, when: When, options: ScheduleOptions, downMs: number, work = probe(takes(100))) {
  const boot = async () => {
    const scheduler = world.scheduler({ jobs: work.jobs });
    await scheduler.schedule(when, work.job, options);
    await scheduler.start();
    await world.advance();
    return scheduler;
  };
  await world.exit(await boot());
  world.clock.jump(downMs);
  const scheduler = await boot();
  const storeCalls = world.tap(scheduler).calls.length;
  await world.advance(500);
  return { ...work, scheduler, storeCalls };
}

describe("a daily 08:00 schedule that was down for three days", () => {
  const [monday, tuesday, wednesday] = [8 * HOUR, DAY + 8 * HOUR, 2 * DAY + 8 * HOUR];
  const backAt = (world: World, hour: number, options = {}) =>
    comeBack(world, "0 8 * * *", { id: "s", ...options }, 2 * DAY + hour * HOUR);

  itOnEveryStore("runs once at 09:00, for today's 08:00", async (world) => {
    const { scheduler, occurrences } = await backAt(world, 9);
    expect(occurrences()).toEqual([wednesday]);
    expect(await history(scheduler, "s")).toEqual([
      ["missed", monday, tuesday],
      ["completed", wednesday],
    ]);
    expect(await scheduler.getSchedule("s")).toMatchObject({ runs: 1, nextRunAt: START + wednesday + DAY });
  });

  itOnEveryStore('runs three times with "all", one at a time and in order', async (world) => {
    const { occurrences, times } = await backAt(world, 9, { missed: "all", overlap: "allow" });
    expect(occurrences()).toEqual([monday, tuesday, wednesday]);
    expect(times()).toEqual([0, 100, 200].map((ms) => wednesday + HOUR + ms));
  });

  itOnEveryStore("catches up no more than maxCatchUp", async (world) => {
    const { scheduler } = await backAt(world, 9, { missed: "all", maxCatchUp: 2 });
    expect(await history(scheduler, "s")).toEqual([
      ["missed", monday, monday],
      ["completed", tuesday],
      ["completed", wednesday],
    ]);
  });

  itOnEveryStore('does not run with "skip"', async (world) => {
    const { scheduler, runs } = await backAt(world, 9, { missed: "skip" });
    expect([runs, await history(scheduler, "s")]).toEqual([[], [["missed", monday, wednesday]]]);
  });

  itOnEveryStore("is recorded as expired at 18:00 with a ttlMs of 6 h", async (world) => {
    const { scheduler, runs } = await backAt(world, 18, { ttlMs: 6 * HOUR });
    expect(runs).toEqual([]);
    expect(await history(scheduler, "s")).toEqual([
      ["missed", monday, tuesday],
      ["expired", wednesday],
    ]);
  });
});

describe("lateness", () => {
  for (const [lateMs, expected] of [
    [MINUTE, ["completed", HOUR]],
    [MINUTE + 1, ["missed", HOUR, HOUR]],
  ] as const) {
    itInMemory(`of ${lateMs} ms leaves an occurrence ${expected[0]}`, async (world) => {
      const { scheduler } = await comeBack(world, "@hourly", { id: "s", missed: "skip" }, HOUR + lateMs);
      expect(await history(scheduler, "s")).toEqual([expected]);
    });
  }
});

describe("an every-second schedule", () => {
  const YEAR = 365 * DAY;

  itOnEveryStore("runs its latest occurrence after a short stall, and records the rest as missed", async (world) => {
    const { scheduler } = await comeBack(world, "* * * * * *", { id: "s" }, 30 * SECOND);
    expect(await history(scheduler, "s")).toEqual([
      ["missed", SECOND, 29 * SECOND],
      ["completed", 30 * SECOND],
    ]);
  });

  itOnEveryStore("that was down for a year comes back with as little work as after an hour", async (world) => {
    const anHour = await comeBack(world, "* * * * * *", { id: "hour" }, HOUR, probe(undefined, { name: "hour" }));
    await world.exit(anHour.scheduler);
    world.clock.jump(-500);
    const aYear = await comeBack(world, "* * * * * *", { id: "year" }, YEAR, probe(undefined, { name: "year" }));
    expect(await history(aYear.scheduler, "year")).toEqual([
      ["missed", HOUR + SECOND, HOUR + YEAR - SECOND],
      ["completed", HOUR + YEAR],
    ]);
    expect(aYear.storeCalls).toBeLessThanOrEqual(anHour.storeCalls + 2);
  });

  itOn(ROOMY_STORES, 'catches up the last 100 of a year with "all"', async (world) => {
    const { occurrences } = await comeBack(world, { everyMs: SECOND }, { id: "s", missed: "all" }, YEAR, probe());
    expect(occurrences()).toEqual(Array.from({ length: 100 }, (_, index) => YEAR - (99 - index) * SECOND));
  });

  itInMemory("catches up thousands in order, over several writes", async (world) => {
    const options = { id: "s", missed: "all", maxCatchUp: 2500 } as const;
    const { occurrences } = await comeBack(world, { everyMs: SECOND }, options, YEAR, probe());
    expect(occurrences()).toEqual(Array.from({ length: 2500 }, (_, index) => YEAR - (2499 - index) * SECOND));
  });

  itInMemory("keeps a catch-up whole when its last write holds only recent occurrences", async (world) => {
    const options = { id: "s", missed: "all", maxCatchUp: 1030 } as const;
    const { runs } = await comeBack(world, { everyMs: SECOND }, options, YEAR, probe());
    expect(runs).toHaveLength(1030);
  });
});

describe("the wall clock", () => {
  itOnEveryStore("jumping back an hour repeats nothing", async (world) => {
    const { job, jobs, occurrences, times } = probe();
    await (await world.start({ jobs })).schedule("*/10 * * * *", job, { id: "s" });
    await world.advance(21 * MINUTE);
    world.clock.jump(-HOUR);
    await world.advance(HOUR + 10 * MINUTE);
    expect(occurrences()).toEqual([10, 20, 30].map((minutes) => minutes * MINUTE));
    expect(times()).toEqual(occurrences());
  });

  itOnEveryStore("jumping forward is noticed within 60 s", async (world) => {
    const { job, jobs, occurrences } = probe();
    const scheduler = await world.start({ jobs, pollMs: DAY });
    await scheduler.schedule("0 8 * * *", job, { id: "s" });
    await scheduler.queue(job, { delayMs: 7 * HOUR });
    await world.advance(1);
    world.clock.jump(9 * HOUR);
    await world.advance(MINUTE);
    expect(occurrences()).toEqual([7 * HOUR, 8 * HOUR]);
  });

  itOnEveryStore("after a laptop's sleep costs a running job neither its lease nor a second run", async (world) => {
    const { job, jobs, runs } = probe(takes(2 * SECOND, "done"));
    const scheduler = await world.start({ jobs });
    const { id } = await scheduler.queue(job);
    await scheduler.queue(probe(undefined, { name: "other" }).job, { ttlMs: 200 });
    await world.advance(100);
    world.clock.jump(8 * HOUR);
    await world.advance(MINUTE);
    expect([runs.length, await scheduler.job(id)]).toMatchObject([1, { state: "completed", result: "done" }]);
  });
});
