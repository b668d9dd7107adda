import { skip } from "@belfry/job-scheduler";
import { describe, expect } from "vitest";
import { givesUp, history, probe, recordEvents, throws } from "./world/probes.ts";
import { DAY, HOUR, MINUTE, SECOND, START } from "./world/time.ts";
import { itInMemory, itOnEveryStore } from "./world/world.ts";

describe("failureBackoff", () => {
  itOnEveryStore("waits 30 s, 1, 5, 15 and 60 min across restarts, and ends with one success", async (world) => {
    const { job, jobs, runs, times } = probe(() => runs.length > 6 || givesUp());
    const options = { id: "s", failureBackoff: true };
    for (let boots = 0; boots < 9; boots++) {
      const scheduler = world.scheduler({ jobs });
      const { nextRunAt, consecutiveFailures } = await scheduler.schedule({ everyMs: 10 * SECOND }, job, options);
      expect(consecutiveFailures).toBe(boots < 7 ? boots : 0);
      world.clock.jump(nextRunAt! - world.clock.now());
      await scheduler.runDue();
      await world.exit(scheduler);
    }
    const waits = times().map((at, index) => at - (times()[index - 1] ?? 0));
    expect(waits.slice(1)).toEqual([
      30 * SECOND,
      MINUTE,
      5 * MINUTE,
      15 * MINUTE,
      HOUR,
      HOUR,
      10 * SECOND,
      10 * SECOND,
    ]);
  });

  itOnEveryStore("takes a list, stays on the grid, and leaves one row for what it held back", async (world) => {
    const { job, jobs } = probe(givesUp);
    const scheduler = await world.start({ jobs });
    await scheduler.schedule({ everyMs: SECOND }, job, { id: "s", failureBackoff: [10, 2500] });
    await world.advance(5 * SECOND);
    expect(await history(scheduler, "s")).toEqual([
      ["failed", 1000],
      ["failed", 2000],
      ["backoff", 3000, 4000],
      ["failed", 5000],
    ]);
  });

  itInMemory("counts failed jobs, not failed attempts or skips", async (world) => {
    const { job, jobs } = probe(({ attempt }) => (attempt < 3 ? throws() : skip()), { retry: { delaysMs: [1] } });
    const scheduler = await world.start({ jobs });
    await scheduler.schedule({ everyMs: SECOND }, job, { id: "s", failureBackoff: true, pauseAfterFailures: 1 });
    await world.advance(2500);
    expect(await scheduler.getSchedule("s")).toMatchObject({ runs: 2, consecutiveFailures: 0, state: "active" });
  });

  const waysOut = {
    "a runNow that succeeds": (scheduler: any) => scheduler.runNow("s"),
    "dropping the option": (scheduler: any) => scheduler.schedule("* * * * * *", "work", { id: "s" }),
    "a new time": (scheduler: any) => scheduler.schedule("*/2 * * * * *", "work", { id: "s", failureBackoff: true }),
  };
  for (const [name, wayOut] of Object.entries(waysOut)) {
    itInMemory(`is cut short by ${name}`, async (world) => {
      const { job, jobs, runs } = probe(() => runs.length > 1 || givesUp());
      const scheduler = await world.start({ jobs });
      await scheduler.schedule("* * * * * *", job, { id: "s", failureBackoff: [HOUR] });
      await world.advance(3500);
      await wayOut(scheduler);
      await world.advance(500);
      expect(runs.at(-1)!.at).toBe(4000);
      expect(await history(scheduler, "s")).toContainEqual(["backoff", 2000, 3000]);
    });
  }
});

describe("pauseAfterFailures", () => {
  itOnEveryStore("counts each of the jobs that fail together", async (world) => {
    const { job, jobs } = probe(givesUp);
    const scheduler = world.scheduler({ jobs });
    await scheduler.schedule({ everyMs: SECOND }, job, { id: "s", overlap: "allow", pauseAfterFailures: 3 });
    world.clock.jump(3 * SECOND);
    await scheduler.runDue();
    expect(await scheduler.getSchedule("s")).toMatchObject({ state: "paused", consecutiveFailures: 3 });
  });

  itOnEveryStore("pauses after that many in a row, says why, and starts afresh when resumed", async (world) => {
    const { job, jobs, runs, times } = probe(() => runs.length === 2 || givesUp());
    const scheduler = await world.start({ jobs });
    const events = recordEvents(scheduler);
    await scheduler.schedule({ everyMs: SECOND }, job, { id: "s", pauseAfterFailures: 2 });
    await world.advance(10 * SECOND);
    expect(times()).toEqual([1000, 2000, 3000, 4000]);
    const paused = { state: "paused", pauseReason: "failures", consecutiveFailures: 2, nextRunAt: null };
    expect(await scheduler.getSchedule("s")).toMatchObject({
      ...paused,
      lastRun: { state: "failed", error: "no use" },
    });
    expect(events.of("job:paused")).toMatchObject([{ id: "s", schedule: paused }]);
    expect(world.logs.at(-1)).toMatchObject({ level: "warn", message: expect.stringContaining('"s" is paused') });

    await scheduler.resume("s");
    await world.advance(SECOND);
    expect(await scheduler.getSchedule("s")).toMatchObject({ state: "active", consecutiveFailures: 1 });
  });
});

describe("a one-shot", () => {
  itOnEveryStore("that fails, skips or is missed never loops, even if it is declared again", async (world) => {
    const { job, jobs, runs } = probe(({ scheduleId }) => (scheduleId === "fails" ? givesUp() : skip("no need")));
    for (let boots = 0; boots < 2; boots++) {
      const scheduler = await world.start({ jobs });
      const options = { failureBackoff: true, deleteAfterRun: true, missed: "skip" } as const;
      await scheduler.schedule({ at: START }, job, { id: "fails", ...options });
      await scheduler.schedule({ at: START }, job, { id: "skips", ...options });
      await scheduler.schedule({ at: START - DAY }, job, { id: "missed", ...options });
      await world.advance(2 * MINUTE);
      expect((await scheduler.schedules({ state: "finished" })).items).toHaveLength(3);
      expect([runs.length, await scheduler.nextDueAt()]).toEqual([2, null]);
      await world.exit(scheduler);
    }
  });
});
