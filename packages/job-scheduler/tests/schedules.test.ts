import { describe, expect } from "vitest";
import { givesUp, history, probe, recordEvents, refusal, takes } from "./world/probes.ts";
import { DAY, HOUR, MINUTE, SECOND, START } from "./world/time.ts";
import { itInMemory, itOnEveryStore } from "./world/world.ts";

describe("a cron schedule", () => {
  itOnEveryStore("of every 1, 2 and 5 minutes runs exactly 10, 5 and 2 times in 10 minutes", async (world) => {
    const { job, jobs, runs } = probe();
    const scheduler = await world.start({ jobs });
    const ids = ["1", "2", "5"];
    for (const id of ids) await scheduler.schedule(`*/${id} * * * *`, job, { id });
    await world.advance(10 * MINUTE);
    expect(ids.map((id) => runs.filter(({ scheduleId }) => scheduleId === id).length)).toEqual([10, 5, 2]);
    expect(runs.filter(({ at, occurrence }) => at !== occurrence)).toEqual([]);
  });

  itOnEveryStore("passes its settings to each job, and keeps its last run", async (world) => {
    const { job, jobs } = probe(takes(200));
    const scheduler = await world.start({ jobs, tz: "Asia/Kolkata" });
    const settings = { payload: { team: "ops" }, priority: "high" as const, tags: ["mail"], meta: { by: "me" } };
    const options = { id: "digest", ...settings, retry: { maxAttempts: 2 } };
    expect(await scheduler.schedule("31 5 * * MON", job, options)).toStrictEqual({
      id: "digest",
      name: "work",
      type: "cron",
      state: "active",
      when: { cron: "31 5 * * MON", tz: "Asia/Kolkata" },
      options,
      nextRunAt: START + MINUTE,
      runs: 0,
      consecutiveFailures: 0,
      createdAt: START,
      updatedAt: START,
    });
    await world.advance(MINUTE + 200);
    const { items } = await scheduler.jobs();
    expect(items).toMatchObject([{ ...settings, kind: "cron", scheduleId: "digest", maxAttempts: 2 }]);
    expect(await scheduler.getSchedule("digest")).toMatchObject({
      runs: 1,
      nextRunAt: START + MINUTE + 7 * DAY,
      lastRun: { jobId: items[0]!.id, state: "completed", startedAt: START + MINUTE, durationMs: 200 },
    });
  });

  itInMemory("takes its zone from when, the options or the scheduler", async (world) => {
    const { job } = probe();
    const scheduler = world.scheduler({ tz: "Europe/Berlin" });
    const scheduled = await Promise.all([
      scheduler.schedule({ cron: "0 9 * * *", tz: "America/New_York" }, job, { id: "a" }),
      scheduler.schedule({ cron: "0 9 * * *" }, job, { id: "b", tz: "Europe/London" }),
      scheduler.schedule("0 9 * * *", job, { id: "c" }),
    ]);
    expect(scheduled.map(({ nextRunAt }) => (nextRunAt! - START) / HOUR)).toEqual([14, 9, 8]);
  });

  itOnEveryStore("whose years run out finishes, and says so", async (world) => {
    const { job, jobs, times } = probe();
    const scheduler = await world.start({ jobs });
    const events = recordEvents(scheduler);
    await scheduler.schedule("1,2 0 0 7 1 * 2030", job, { id: "last" });
    expect(await scheduler.schedule("0 0 0 1 1 * 2020", job, { id: "past" })).toMatchObject({ state: "finished" });
    await world.advance(MINUTE);
    expect(times()).toEqual([SECOND, 2 * SECOND]);
    expect(events.of("job:scheduling_exhausted")).toMatchObject([
      { id: "past" },
      { id: "last", name: "work", schedule: { state: "finished", nextRunAt: null, runs: 2 } },
    ]);
  });

  itInMemory("runs a bare function on the weekdays of a week", async (world) => {
    let calls = 0;
    await (await world.start()).schedule("0 9 * * MON-FRI", () => calls++);
    await world.advance(7 * DAY);
    expect(calls).toBe(5);
  });
});

describe("an interval", () => {
  itOnEveryStore("first fires one interval on, and stays on that grid however long its jobs take", async (world) => {
    const { job, jobs, times } = probe(takes(300));
    const scheduler = await world.start({ jobs });
    await world.advance(7);
    expect(await scheduler.schedule({ everyMs: SECOND }, job, { id: "s" })).toMatchObject({ type: "interval" });
    await world.advance(3 * SECOND);
    expect(times()).toEqual([1007, 2007, 3007]);
  });

  itInMemory("takes its grid from startAt, be that to come, now or past", async (world) => {
    const scheduler = world.scheduler();
    const first = async (startAt: number) => {
      const { nextRunAt } = await scheduler.schedule({ everyMs: HOUR }, () => {}, { startAt: new Date(startAt) });
      return nextRunAt! - START;
    };
    expect([await first(START + 5), await first(START), await first(START - DAY - MINUTE)]).toEqual([
      5,
      0,
      59 * MINUTE,
    ]);
  });
});

describe("a one-shot", () => {
  itOnEveryStore("runs once at its time, or at once if that is past, and finishes", async (world) => {
    const { job, jobs, runs } = probe();
    const scheduler = await world.start({ jobs });
    const soon = await scheduler.schedule(new Date(START + SECOND), job);
    const past = await scheduler.schedule({ at: START - DAY }, job);
    expect(soon).toMatchObject({ type: "once", when: { at: START + SECOND, tz: "UTC" } });
    await world.advance(MINUTE);
    expect(runs).toMatchObject([
      { scheduleId: past.id, at: 0, occurrence: -DAY },
      { scheduleId: soon.id, at: SECOND },
    ]);
    expect(await scheduler.getSchedule(soon.id)).toMatchObject({ state: "finished", nextRunAt: null, runs: 1 });
  });

  itOnEveryStore("with deleteAfterRun is removed once it completes, and kept if it fails", async (world) => {
    const { job, jobs } = probe(({ scheduleId }) => scheduleId === "good" || givesUp());
    const scheduler = await world.start({ jobs });
    const events = recordEvents(scheduler);
    for (const id of ["good", "bad"]) await scheduler.schedule({ at: START + 10 }, job, { id, deleteAfterRun: true });
    await scheduler.runNow("good");
    await world.advance();
    expect(events.of("job:removed")).toEqual([]);
    await world.advance(MINUTE);
    expect(events.of("job:removed")).toMatchObject([{ id: "good" }]);
    expect((await scheduler.schedules()).items).toMatchObject([{ id: "bad", lastRun: { error: "no use" } }]);
    expect(await history(scheduler, "good")).toHaveLength(2);
  });

  itOnEveryStore("can move itself on from its handler", async (world) => {
    const { job, jobs, times } = probe(({ scheduler, clock }) => {
      return scheduler.schedule({ at: clock.now() + SECOND }, "work", { id: "again", deleteAfterRun: true });
    });
    await (await world.start({ jobs })).schedule({ at: START }, job, { id: "again", deleteAfterRun: true });
    await world.advance(2 * SECOND);
    expect(times()).toEqual([0, SECOND, 2 * SECOND]);
  });
});

describe("a schedule's bounds", () => {
  itOnEveryStore("include startAt and endAt, and maxRuns counts its jobs", async (world) => {
    const { job, jobs } = probe();
    const scheduler = await world.start({ jobs });
    const events = recordEvents(scheduler);
    await scheduler.schedule("* * * * * *", job, {
      id: "window",
      startAt: START + 3000,
      endAt: new Date(START + 4000),
    });
    await scheduler.schedule("* * * * * *", job, { id: "twice", maxRuns: 2 });
    await world.advance(10 * SECOND);
    expect([await history(scheduler, "window"), await history(scheduler, "twice")]).toEqual([
      [3000, 4000].map((at) => ["completed", at]),
      [1000, 2000].map((at) => ["completed", at]),
    ]);
    expect((await scheduler.schedules({ state: "finished" })).items).toHaveLength(2);
    expect(events.of("job:scheduling_exhausted")).toEqual([]);
  });

  itOnEveryStore("jitter only delays, and leaves scheduledAt exact", async (world) => {
    const { job, jobs, times, occurrences } = probe();
    const scheduler = await world.start({ jobs, random: () => 0.5 });
    await scheduler.schedule({ everyMs: SECOND }, job, { id: "s", jitterMs: 400 });
    await world.advance(2500);
    expect([times(), occurrences()]).toEqual([
      [1200, 2200],
      [1000, 2000],
    ]);
  });
});

describe("scheduling an id again", () => {
  itOnEveryStore("from its own status changes nothing", async (world) => {
    const { job, jobs } = probe(undefined, { retry: { maxAttempts: 3 } });
    const scheduler = world.scheduler({ jobs });
    const common = { payload: { at: new Date(START), b: null }, tags: ["x"], meta: { a: 1 }, timeoutMs: Infinity };
    const bounds = { startAt: new Date(START + 1), endAt: START + DAY, maxRuns: Infinity, failureBackoff: [5] };
    const statuses = [
      await scheduler.schedule("@hourly", job, { id: "cron", tz: "Asia/Tokyo", ...common, ...bounds }),
      await scheduler.schedule({ everyMs: HOUR }, job, { id: "interval", retry: { delaysMs: [1] }, ...bounds }),
      await scheduler.schedule(new Date(START + HOUR), job, { ...common, deleteAfterRun: true }),
    ];
    await world.advance(MINUTE);
    for (const s of statuses) expect(await scheduler.schedule(s.when, s.name, s.options)).toEqual(s);
  });

  itInMemory("by its name keeps a bare function", async (world) => {
    const scheduler = await world.start();
    const payloads: unknown[] = [];
    const s = await scheduler.schedule("* * * * *", ({ payload }) => payloads.push(payload));
    await scheduler.schedule(s.when, s.name, { ...s.options, payload: "edited" });
    await world.advance(MINUTE);
    expect(payloads).toEqual(["edited"]);
  });

  itOnEveryStore("replaces its options, and keeps its cursor and history", async (world) => {
    const { job, jobs, runs } = probe();
    const scheduler = await world.start({ jobs });
    await scheduler.schedule({ everyMs: SECOND }, job, { id: "s", payload: "old", tags: ["old"] });
    await world.advance(1500);
    const updated = await scheduler.schedule({ everyMs: SECOND }, job, { id: "s", payload: "new" });
    expect(updated).toMatchObject({ runs: 1, lastRun: {}, createdAt: START, updatedAt: START + 1500 });
    expect(updated.options).toEqual({ id: "s", payload: "new" });
    await world.advance(500);
    expect(runs).toMatchObject([{ payload: "old" }, { payload: "new", at: 2000 }]);
  });

  itOnEveryStore("with another time, zone or start times it from now", async (world) => {
    const { job } = probe();
    const scheduler = world.scheduler();
    const next = async (when: any, options = {}) =>
      (await scheduler.schedule(when, job, { id: "s", ...options })).nextRunAt! - START;
    expect(await next({ everyMs: SECOND })).toBe(SECOND);
    await world.advance(3500);
    expect(await next({ everyMs: MINUTE })).toBe(MINUTE + 3500);
    expect(await history(scheduler, "s")).toEqual([["missed", 1000, 3000]]);
    expect(await next("0 9 * * *")).toBe(9 * HOUR);
    expect(await next("0 9 * * *", { tz: "Europe/Berlin" })).toBe(8 * HOUR);
    expect(await next("0 9 * * *", { tz: "Europe/Berlin", startAt: START + DAY })).toBe(DAY + 8 * HOUR);
  });

  itOnEveryStore("keeps a pause, revives a cancelled one, and leaves a finished one finished", async (world) => {
    const { job, jobs, runs } = probe();
    const scheduler = await world.start({ jobs });
    await scheduler.schedule({ everyMs: SECOND }, job, { id: "s" });
    await scheduler.pause("s");
    expect(await scheduler.schedule({ everyMs: HOUR }, job, { id: "s" })).toMatchObject({ state: "paused" });
    await scheduler.cancel("s");
    await world.advance(10);
    const revived = await scheduler.schedule({ everyMs: HOUR }, job, { id: "s" });
    expect(revived).toMatchObject({ state: "active", nextRunAt: START + HOUR + 10 });

    for (const payload of [1, 1, 2]) {
      await scheduler.schedule({ at: START }, job, { id: "once", payload });
      await world.advance(10);
    }
    expect(runs).toHaveLength(1);
  });

  itOnEveryStore("in overlapping calls leaves the last, and a refusal harms no other call", async (world) => {
    const { job } = probe();
    const scheduler = world.scheduler();
    const settled = await Promise.allSettled([
      scheduler.schedule("@daily", job, { id: "s", payload: 1 }),
      scheduler.schedule("0 0 30 2 *", job, { id: "never" }),
      scheduler.schedule("@daily", job, { id: "s", payload: 2 }),
    ]);
    expect(settled).toMatchObject([{ value: {} }, { reason: refusal("CRON.NEXT_RUN_NOT_FOUND") }, { value: {} }]);
    expect((await scheduler.schedules()).items).toMatchObject([{ id: "s", options: { payload: 2 } }]);
  });
});
