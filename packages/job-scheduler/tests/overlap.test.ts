import type { ScheduleOptions } from "@belfry/job-scheduler";
import { describe, expect } from "vitest";
import { history, probe, recordEvents, refusal, takes, throws } from "./world/probes.ts";
import { SECOND, START } from "./world/time.ts";
import { itOnEveryStore, type World } from "./world/world.ts";

/** Four seconds of a schedule that fires each second, and whose first job takes two and a half. */
async function withSlowFirstJob(world: World, options: ScheduleOptions) {
  const work = probe((context) => takes(context.scheduledAt === START + SECOND ? 2500 : 100)(context));
  const scheduler = await world.start({ jobs: work.jobs });
  const events = recordEvents(scheduler);
  await scheduler.schedule({ everyMs: SECOND }, work.job, { id: "s", ...options });
  await world.advance(4500);
  return { ...work, events, states: (await history(scheduler, "s")).map(([state]) => state) };
}

describe("an occurrence while the last job is unfinished", () => {
  itOnEveryStore("is skipped by default, with a row of its own", async (world) => {
    const { times, states, events } = await withSlowFirstJob(world, {});
    expect(times()).toEqual([1000, 4000]);
    expect(states).toEqual(["completed", "overlap", "overlap", "completed"]);
    expect(events.of("job:skip").map(({ job }) => job.scheduledAt - START)).toEqual([2000, 3000]);
  });

  itOnEveryStore('runs after it with "queue"', async (world) => {
    const { times, occurrences } = await withSlowFirstJob(world, { overlap: "queue" });
    expect(times()).toEqual([1000, 3500, 3600, 4000]);
    expect(occurrences()).toEqual([1000, 2000, 3000, 4000]);
  });

  itOnEveryStore('cancels it with "replace"', async (world) => {
    const { times, states, runs, events } = await withSlowFirstJob(world, { overlap: "replace" });
    expect(times()).toEqual([1000, 2000, 3000, 4000]);
    expect(states).toEqual(["cancelled", "completed", "completed", "completed"]);
    expect(runs[0]!.signal.reason).toEqual(refusal("CANCELLED"));
    expect(events.of("job:cancelled")).toMatchObject([{ id: runs[0]!.id }]);
  });

  itOnEveryStore('is the last run once "replace" has cancelled it', async (world) => {
    const { job, jobs, runs } = probe(takes(5000));
    const scheduler = await world.start({ jobs });
    await scheduler.schedule({ everyMs: SECOND }, job, { id: "s", overlap: "replace" });
    await world.advance(2500);
    const { lastRun } = (await scheduler.getSchedule("s"))!;
    expect(lastRun).toEqual({ jobId: runs[0]!.id, state: "cancelled", startedAt: START + SECOND, durationMs: SECOND });
  });

  itOnEveryStore("runs after it by default if it is a one-shot that its own job set again", async (world) => {
    const { job, jobs, times } = probe(async ({ scheduler, scheduledAt, clock, name }) => {
      if (scheduledAt === START + SECOND) await scheduler.schedule({ at: START + 2 * SECOND }, name, { id: "s" });
      await clock.sleep(2 * SECOND);
    });
    await (await world.start({ jobs })).schedule({ at: START + SECOND }, job, { id: "s" });
    await world.advance(6 * SECOND);
    expect(times()).toEqual([1000, 3000]);
  });

  itOnEveryStore("is not brought about by jitter that is longer than the interval", async (world) => {
    const { job, jobs, times } = probe();
    const scheduler = await world.start({ jobs, random: () => 0.9 });
    await scheduler.schedule({ everyMs: SECOND }, job, { id: "s", jitterMs: 5 * SECOND, endAt: START + 3 * SECOND });
    await world.advance(8 * SECOND);
    expect(times()).toEqual([1900, 2900, 7500]);
  });

  itOnEveryStore('runs beside it with "allow"', async (world) => {
    const { times, states } = await withSlowFirstJob(world, { overlap: "allow" });
    expect(times()).toEqual([1000, 2000, 3000, 4000]);
    expect(states).toEqual(Array(4).fill("completed"));
  });

  itOnEveryStore("counts a job that waits for a retry as unfinished", async (world) => {
    const { job, jobs } = probe(({ attempt }) => attempt > 1 || throws(), { retry: { delaysMs: [1500] } });
    const scheduler = await world.start({ jobs });
    await scheduler.schedule({ everyMs: SECOND }, job, { id: "s" });
    await world.advance(3 * SECOND);
    expect(await history(scheduler, "s")).toEqual([
      ["completed", 1000],
      ["overlap", 2000],
      ["pending", 3000],
    ]);
  });

  itOnEveryStore("does not count a handler that timed out and ignores its signal", async (world) => {
    const { job, jobs, times } = probe(({ clock }) => clock.sleep(5 * SECOND));
    const scheduler = await world.start({ jobs });
    await scheduler.schedule({ everyMs: SECOND }, job, { id: "s", timeoutMs: 100, retry: { maxAttempts: 1 } });
    await world.advance(2 * SECOND);
    expect(times()).toEqual([1000, 2000]);
  });
});
