// Faults of scheduling that users of other schedulers report.
import type { JobScheduler } from "@belfry/job-scheduler";
import type { ScheduleRow } from "@belfry/store/internal";
import { describe, expect, onTestFinished, vi } from "vitest";
import { pool } from "../world/places.ts";
import { givesUp, history, probe, recordEvents, refusal, takes } from "../world/probes.ts";
import { DAY, HOUR, MINUTE, SECOND, START } from "../world/time.ts";
import { itInMemory, itOn, itOnEveryStore, type World } from "../world/world.ts";

async function damage(world: World, scheduler: JobScheduler, id: string, edit: (row: ScheduleRow) => object) {
  const { backend } = world.tap(scheduler);
  const row = (await backend.getSchedules([id]))[0]!;
  const damaged = { ...row, ...edit(row), version: row.version + 1 };
  await backend.commit({ schedules: [{ id, expected: row.version, row: damaged }] });
}

const badZone = ({ rule }: ScheduleRow) => ({ rule: rule.replace('"UTC"', '"Mars/Olympus"') });

describe("a repeating job does not stop without a word", () => {
  for (const method of ["deadlines", "dueSchedules", "busySchedules", "commit", "claim", "getSchedules"] as const) {
    itOn(["memory", "sqlite"], `when its job fails and so does the store's ${method}`, async (world) => {
      const { job, jobs, occurrences } = probe(givesUp);
      const scheduler = await world.start({ jobs });
      const events = recordEvents(scheduler);
      await scheduler.schedule({ everyMs: SECOND }, job, { id: "s" });
      world.tap(scheduler).fail(method, 2);
      await world.advance(3500);
      expect(occurrences()).toEqual([1000, 2000, 3000]);
      expect(events.of("scheduler:error")[0]).toMatchObject({ error: refusal("STORE.UNAVAILABLE") });
    });
  }
});

describe("one schedule that cannot be evaluated", () => {
  itOnEveryStore("is reported while the others fire, and goes on from its cursor once it is mended", async (world) => {
    const { job, jobs, runs } = probe();
    const scheduler = world.scheduler({ jobs });
    const events = recordEvents(scheduler);
    for (const id of ["bad", "good"]) await scheduler.schedule("* * * * *", job, { id });
    const [sound] = await world.tap(scheduler).backend.getSchedules(["bad"]);
    await damage(world, scheduler, "bad", badZone);
    await scheduler.start();
    await world.advance(3 * MINUTE);
    expect(runs.map(({ scheduleId }) => scheduleId)).toEqual(["good", "good", "good"]);
    expect(events.of("scheduler:error")[0]).toMatchObject({ id: "bad", error: refusal("CRON.INVALID_TIME_ZONE") });
    expect(world.takeTroubles().length).toBeLessThanOrEqual(3);

    await damage(world, scheduler, "bad", () => ({ rule: sound!.rule }));
    await world.advance(MINUTE);
    expect(await history(scheduler, "bad")).toEqual([
      ["missed", MINUTE, 3 * MINUTE],
      ["completed", 4 * MINUTE],
    ]);
  });

  itOn(["memory", "sqlite"], "can be listed, cancelled and scheduled again, however damaged", async (world) => {
    const { job, jobs } = probe();
    const scheduler = world.scheduler({ jobs });
    for (const id of ["a", "b"]) {
      await scheduler.schedule("* * * * *", job, { id });
      await damage(world, scheduler, id, () => ({ rule: "{oops", ledger: "oops" }));
    }
    world.clock.jump(MINUTE);
    expect(await scheduler.runDue()).toEqual({ ran: 0, nextDueAt: START + 2 * MINUTE });
    expect(world.takeTroubles()).toEqual(Array(2).fill(refusal("STORE.CORRUPT", "schedule its id again")));
    expect((await scheduler.schedules()).items).toMatchObject([{ id: "a" }, { id: "b" }]);
    await expect(scheduler.runNow("a")).rejects.toEqual(refusal("STORE.CORRUPT"));

    world.clock.jump(MINUTE);
    expect(await scheduler.cancel("a")).toBe(true);
    expect(await scheduler.schedule("* * * * *", job, { id: "b" })).toMatchObject({ nextRunAt: START + 3 * MINUTE });
  });

  itOnEveryStore("does not keep its running job's end from being stored", async (world) => {
    const { job, jobs } = probe((context) => takes(100)(context).then(givesUp));
    const scheduler = await world.start({ jobs });
    await scheduler.schedule("* * * * *", job, { id: "s", failureBackoff: [HOUR] });
    await world.advance(MINUTE);
    await damage(world, scheduler, "s", badZone);
    await world.advance(100);
    expect(await history(scheduler, "s")).toEqual([["failed", MINUTE]]);
    expect(world.takeTroubles()).toEqual([refusal("CRON.INVALID_TIME_ZONE")]);
  });
});

itOnEveryStore("processes that race make one job for each occurrence", async (world) => {
  const { job, jobs, runs } = probe();
  const schedulers = await Promise.all([1, 2, 3].map(() => world.start({ jobs, pollMs: SECOND })));
  const ids = ["a", "b", "c"];
  const declare = (s: JobScheduler) => ids.map((id) => s.schedule("* * * * * *", job, { id, overlap: "allow" }));
  await Promise.all(schedulers.flatMap(declare));
  await world.advance(3500);
  const expected = ids.flatMap((id) => [1000, 2000, 3000].map((at) => `${id} ${at}`));
  expect(runs.map(({ scheduleId, occurrence }) => `${scheduleId} ${occurrence}`).sort()).toEqual(expected);
});

itOnEveryStore("a timer that fires early starts nothing early, and nothing twice", async (world) => {
  const { clock } = world;
  const setTimeout = clock.setTimeout.bind(clock);
  clock.setTimeout = (callback, ms) => setTimeout(callback, ms > 3 ? ms - 3 : ms);
  const { job, jobs, times } = probe();
  const scheduler = await world.start({ jobs });
  await scheduler.schedule("* * * * * *", job, { id: "s" });
  await scheduler.queue(job, { delayMs: 1500 });
  await world.advance(3 * SECOND);
  expect(times()).toEqual([1000, 1500, 2000, 3000]);
});

describe("a change of the clocks causes no loop", () => {
  const nights = [
    ["30 2 * * *", "2030-03-31T00:00Z", ["01:00"]],
    ["30 2 * * *", "2030-10-27T00:00Z", ["00:30"]],
    ["30 * * * *", "2030-10-27T00:00Z", ["00:30", "01:30", "02:30"]],
  ] as const;
  for (const [text, midnight, expected] of nights) {
    itInMemory(`for ${text} in Berlin from ${midnight}`, async (world) => {
      world.clock.jump(Date.parse(midnight) - START);
      const { job, jobs, runs } = probe();
      await (await world.start({ jobs, tz: "Europe/Berlin" })).schedule(text, job, { id: "s" });
      await world.advance(3 * HOUR);
      expect(runs.map(({ at }) => new Date(START + at).toISOString().slice(11, 16))).toEqual(expected);
    });
  }
});

itOnEveryStore("a job a year away waits a year", async (world) => {
  const { job, jobs, times } = probe();
  const scheduler = await world.start({ jobs });
  await scheduler.queue(job, { delayMs: 365 * DAY });
  await scheduler.schedule({ everyMs: 365 * DAY }, job, { id: "s" });
  await world.advance(2 * MINUTE);
  world.clock.jump(365 * DAY - 4 * MINUTE);
  await world.advance(2 * MINUTE);
  expect(times()).toEqual([365 * DAY, 365 * DAY]);
});

itOn(["postgres"], "a node whose clock is wrong goes by the database's", async (world) => {
  const trueNow = Date.now();
  vi.useFakeTimers({ toFake: ["Date"], now: trueNow + DAY });
  onTestFinished(() => void vi.useRealTimers());
  const { job, jobs, runs } = probe();
  const fast = world.scheduler({ jobs, clock: undefined });
  const [due, later] = await Promise.all([fast.queue(job), fast.queue(job, { runAt: trueNow + HOUR })]);
  const { nextRunAt } = await fast.schedule({ everyMs: HOUR }, job, { id: "s" });
  expect(Math.max(due.runAt, nextRunAt! - HOUR) - trueNow).toBeLessThan(MINUTE);
  await fast.start();
  await fast.result(due.id);

  vi.setSystemTime(trueNow - DAY);
  await fast.result((await fast.queue(job)).id);
  await fast.stop();
  expect([runs.length, await fast.job(later.id)]).toMatchObject([2, { state: "pending" }]);
});

itOn(["postgres"], "a node follows the database's clock when that steps back", async (world) => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const scheduler = world.scheduler({ clock: undefined });
  const before = await scheduler.queue(probe().job, { tx: pool });
  world.tap(scheduler).intercept("now", async (read) => (await read()) - HOUR);
  vi.setSystemTime(Date.now() + MINUTE);
  const after = await scheduler.queue(probe().job);
  expect(Math.round((after.runAt - before.runAt) / HOUR)).toBe(-1);
});

itOnEveryStore("a restart across the due time does not skip the run", async (world) => {
  const { job, jobs, runs } = probe();
  const before = await world.start({ jobs });
  await before.schedule("* * * * *", job, { id: "s" });
  await world.advance(55 * SECOND);
  await world.exit(before);
  await world.advance(10 * SECOND);
  const after = world.scheduler({ jobs });
  await after.schedule("* * * * *", job, { id: "s" });
  await after.start();
  await world.advance();
  expect(runs).toMatchObject([{ occurrence: MINUTE, at: 65 * SECOND }]);
});

itOnEveryStore("a schedule that was removed from the code stops firing, in old processes too", async (world) => {
  const { job, jobs, times } = probe();
  const old = await world.start({ jobs });
  await old.syncSchedules([{ id: "s", when: { everyMs: SECOND }, job }], { owner: "app" });
  await world.advance(1500);
  await world.scheduler().syncSchedules([], { owner: "app" });
  await world.advance(MINUTE);
  expect(times()).toEqual([SECOND]);
});

itOnEveryStore("an actor's restarts neither double its schedule nor move its alarm", async (world) => {
  const { job, jobs, occurrences } = probe();
  const alarms = [];
  for (let restarts = 0; restarts < 4; restarts++) {
    const actor = world.scheduler({ jobs });
    await actor.schedule({ everyMs: SECOND }, job, { id: "s" });
    alarms.push((await actor.runDue()).nextDueAt! - START);
    await world.exit(actor);
    world.clock.jump(400);
  }
  expect([alarms, occurrences()]).toEqual([[1000, 1000, 1000, 2000], [1000]]);
});

itInMemory("cancelled schedules free what their functions hold", async (world) => {
  const scheduler = await world.start();
  const schedule = async (id: string) => {
    const held = { calls: 0 };
    await scheduler.schedule({ everyMs: SECOND }, () => world.clock.sleep(1500).then(() => held.calls++), { id });
    return new WeakRef(held);
  };
  const [cancelled, kept] = [await schedule("cancelled"), await schedule("kept")];
  await world.advance(2800);
  await scheduler.cancel("cancelled");
  await world.advance(3 * SECOND);
  gc!();
  expect([cancelled.deref(), kept.deref()]).toEqual([undefined, { calls: 2 }]);
});
