import { DatabaseSync } from "node:sqlite";
import { withRejection } from "@belfry/store/internal";
import { describe, expect } from "vitest";
import { ROOMY_STORES } from "../world/places.ts";
import { entries, probe, recordEvents, refusal, statesOf } from "../world/probes.ts";
import { SECOND, START } from "../world/time.ts";
import { itOn, itOnEveryStore } from "../world/world.ts";

const badRow = refusal("STORE.UNAVAILABLE", "a bad row");
const isBad = (row: object) => JSON.stringify(row).includes("BAD");
const outcomes = (calls: Promise<unknown>[]) =>
  Promise.allSettled(calls).then((all) => all.map(({ status }) => status));

describe("a row that the store refuses", () => {
  itOnEveryStore("fails only its own call, of those that share a write", async (world) => {
    const { job } = probe();
    const scheduler = world.scheduler();
    world.tap(scheduler).rejectRows(isBad);
    const payloads = ["a", "BAD", "b"];
    for (const call of [
      (payload: string) => scheduler.queue(job, { payload }),
      (payload: string) => scheduler.queue(job, { payload, uniqueKey: payload }),
      (payload: string) => scheduler.schedule("@daily", job, { payload, id: payload }),
    ]) {
      expect(await outcomes(payloads.map(call))).toEqual(["fulfilled", "rejected", "fulfilled"]);
    }
    const replace = (payload: string) => scheduler.queue(job, { payload, uniqueKey: "k", onDuplicate: "replace" });
    expect(await outcomes(["a", "b", "BAD"].map(replace))).toEqual(["fulfilled", "fulfilled", "rejected"]);
    expect((await scheduler.jobs()).items.map(({ payload }) => payload)).toEqual(["b", "b", "a", "b", "a"]);
  });

  itOnEveryStore("for its result or error ends the job without that text, and harms no other", async (world) => {
    const { job, jobs } = probe(
      ({ payload }) => {
        if (payload === 3) throw new Error("BAD");
        return payload === 7 ? "BAD" : payload;
      },
      { retry: { maxAttempts: 1 } },
    );
    const scheduler = await world.start({ jobs, concurrency: 20 });
    const events = recordEvents(scheduler);
    world.tap(scheduler).rejectRows(isBad);
    const queued = await scheduler.queueMany(job, entries(20));
    await scheduler.schedule({ at: START }, job, { id: "s", payload: 7 });
    await world.advance();
    expect((await scheduler.stats()).work).toMatchObject({ completed: 20, failed: 1 });
    expect(await scheduler.job(queued[7]!.id)).toMatchObject({
      reason: expect.stringContaining("result was not stored"),
    });
    expect(await scheduler.job(queued[3]!.id)).toMatchObject({
      errors: [{ message: expect.stringContaining("error was not stored") }],
    });
    expect(await scheduler.result(queued[8]!.id)).toBe(8);
    expect(await scheduler.getSchedule("s")).toMatchObject({ lastRun: { state: "completed" } });
    expect(events.of("scheduler:error")).toContainEqual(expect.objectContaining({ id: queued[7]!.id, error: badRow }));
  });

  itOnEveryStore("whatever it holds keeps its result until the store takes it, with no spin", async (world) => {
    const { job, jobs, runs } = probe(({ payload }) => payload);
    const scheduler = await world.start({ jobs });
    const queued = await scheduler.queueMany(
      job,
      entries(8, (payload) => ({ payload, delayMs: 1 })),
    );
    const recover = world.tap(scheduler).rejectRows(({ id }) => id === queued[2]!.id);
    await world.advance(20 * SECOND);
    const later = await scheduler.queue(job);
    await world.advance();
    expect([await statesOf(scheduler, [queued[2]!, later]), (await scheduler.stats()).work!.completed]).toEqual([
      ["running", "completed"],
      8,
    ]);
    expect(world.tap(scheduler).count("settle")).toBeLessThan(45);
    recover();
    await world.advance(2 * SECOND);
    expect([await scheduler.result(queued[2]!.id), runs.length]).toEqual([2, 9]);
  });

  itOnEveryStore("without saying why is found by halving its batch", async (world) => {
    const { job, jobs } = probe();
    const scheduler = await world.start({ jobs, concurrency: 64 });
    const queued = await scheduler.queueMany(
      job,
      entries(64, () => ({ delayMs: 1 })),
    );
    world
      .tap(scheduler)
      .intercept("settle", (call, [rows]) =>
        rows.some(({ id }) => id === queued[9]!.id) ? Promise.reject(new Error("no")) : call(),
      );
    await world.advance(3 * SECOND);
    await scheduler.queue(job);
    await world.advance();
    expect((await scheduler.stats()).work).toMatchObject({ completed: 64, running: 1 });
  });

  itOn(ROOMY_STORES, "holds up no other expiry, though a whole page is refused", async (world) => {
    const scheduler = await world.start({ pollMs: SECOND });
    const { job } = probe();
    await scheduler.queueMany(
      job,
      entries(120, () => ({ payload: "BAD", ttlMs: 1 })),
    );
    await scheduler.queueMany(
      job,
      entries(120, () => ({ ttlMs: 2 })),
    );
    const recover = world.tap(scheduler).rejectRows(isBad);
    world.clock.jump(5);
    await world.advance(5);
    expect((await scheduler.stats()).work).toMatchObject({ expired: 120, pending: 120 });
    const calls = world.tap(scheduler).count("settle");
    await world.advance(9 * SECOND);
    expect(world.tap(scheduler).count("settle")).toBe(calls);
    recover();
    await world.advance(2 * SECOND);
    expect((await scheduler.stats()).work).toMatchObject({ expired: 240 });
  });

  itOnEveryStore("holds up no other schedule, and its own fires once it can", async (world) => {
    const { job, jobs, payloads } = probe();
    const scheduler = await world.start({ jobs, pollMs: SECOND });
    const events = recordEvents(scheduler);
    for (const id of ["BAD", "a", "b", "c"]) await scheduler.schedule({ at: START + 1 }, job, { id, payload: id });
    const recover = world.tap(scheduler).rejectRows(isBad);
    await world.advance(5 * SECOND);
    expect([payloads(), events.of("scheduler:error")]).toMatchObject([["a", "b", "c"], [{ id: "BAD", error: badRow }]]);
    recover();
    await world.advance(7 * SECOND);
    expect(payloads()).toEqual(["a", "b", "c", "BAD"]);
  });

  itOn(["sqlite"], "through a user's trigger is told from an outage", async (world) => {
    const { job, jobs } = probe(({ payload }) => (payload === 1 ? "BAD" : payload));
    const scheduler = await world.start({ jobs });
    const db = new DatabaseSync(world.path!);
    db.exec(
      `CREATE TRIGGER no_bad BEFORE UPDATE ON belfry_jobs WHEN new.result = '"BAD"' BEGIN SELECT RAISE(ABORT, 'not that'); END`,
    );
    db.close();
    const queued = await scheduler.queueMany(job, entries(3));
    await world.advance();
    expect(await Promise.all(queued.map(({ id }) => scheduler.result(id)))).toEqual([0, undefined, 2]);
    expect(world.takeTroubles()).toEqual([refusal("STORE.UNAVAILABLE", "not that")]);
  });
});

itOn(["postgres"], "an id that the store cannot look up fails only the wait for it", async (world) => {
  const { job, jobs } = probe(() => "done");
  const scheduler = world.scheduler({ jobs });
  const { id } = await scheduler.queue(job);
  await scheduler.runDue();
  const error = withRejection(new Error("no such character"), "bad row");
  world.tap(scheduler).intercept("getJobs", (call, [ids]) => (ids.includes("BAD") ? Promise.reject(error) : call()));
  expect(await Promise.allSettled([scheduler.result("BAD"), scheduler.result(id)])).toMatchObject([
    { reason: error },
    { value: "done" },
  ]);
});
