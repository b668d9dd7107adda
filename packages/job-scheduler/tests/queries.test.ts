import type { JobScheduler } from "@belfry/job-scheduler";
import { describe, expect } from "vitest";
import { ROOMY_STORES } from "./world/places.ts";
import { entries, givesUp, hangs, probe, statesOf } from "./world/probes.ts";
import { DAY, HOUR, MINUTE, SECOND, START } from "./world/time.ts";
import { itInMemory, itOn, itOnEveryStore } from "./world/world.ts";

async function pagesOf(scheduler: JobScheduler, list: "jobs" | "schedules", limit: number) {
  const pages: any[][] = [];
  let cursor: string | null = null;
  do {
    const page: { items: unknown[]; nextCursor: string | null } = await scheduler[list]({ limit, cursor });
    pages.push(page.items);
    cursor = page.nextCursor;
  } while (cursor);
  return pages;
}

describe("jobs", () => {
  itOnEveryStore("lists newest first, by state, name, schedule and tag", async (world) => {
    const [mail, sms] = [probe(undefined, { name: "mail" }), probe(givesUp, { name: "sms" })];
    const scheduler = world.scheduler({ jobs: [mail.job, sms.job] });
    await scheduler.queueMany(mail.job, [
      { payload: 0, tags: ["a%"] },
      { payload: 1, tags: ["ab"], delayMs: 1 },
    ]);
    await scheduler.schedule({ at: START }, sms.job, { id: "s", payload: 2, tags: ["x", "a%"] });
    await scheduler.runDue();
    const found = async (filter: object) => (await scheduler.jobs(filter)).items.map(({ payload }) => payload);
    expect(await found({ tag: undefined })).toEqual([2, 1, 0]);
    expect(await found({ state: "pending" })).toEqual([1]);
    expect(await found({ state: ["failed", "completed", "failed"] })).toEqual([2, 0]);
    expect(await found({ state: [] })).toEqual([]);
    expect(await found({ name: "mail" })).toEqual([1, 0]);
    expect(await found({ scheduleId: "s" })).toEqual([2]);
    expect(await found({ tag: "a%" })).toEqual([2, 0]);
    expect(await found({ tag: "a%", name: "mail", state: "completed" })).toEqual([0]);
  });

  itOnEveryStore("pages by 100, and ends with a null cursor", async (world) => {
    const scheduler = world.scheduler();
    const queued = await scheduler.queueMany(probe().job, entries(102));
    expect((await scheduler.jobs()).items).toHaveLength(100);
    const pages = await pagesOf(scheduler, "jobs", 51);
    expect([pages.length, pages.flat()]).toEqual([2, queued.toReversed()]);
  });
});

describe("schedules", () => {
  itOnEveryStore("lists soonest first, by any field, in pages", async (world) => {
    const [mail, sms] = [probe(undefined, { name: "mail" }), probe(undefined, { name: "sms" })];
    const scheduler = world.scheduler();
    await scheduler.schedule("@daily", mail.job, { id: "daily", tags: ["user:1"] });
    await scheduler.schedule({ everyMs: HOUR }, sms.job, { id: "hourly:🔔" });
    await scheduler.schedule({ at: START + HOUR }, mail.job, { id: "once", tags: ["user:1"] });
    for (const id of ["paused:1", "paused:2"])
      await scheduler.pause((await scheduler.schedule("@daily", sms.job, { id })).id);
    const found = async (filter: object) => (await scheduler.schedules(filter)).items.map(({ id }) => id);
    expect(await found({ state: "paused" })).toEqual(["paused:1", "paused:2"]);
    expect(await found({ name: "sms", state: ["active"] })).toEqual(["hourly:🔔"]);
    expect(await found({ type: "once" })).toEqual(["once"]);
    expect(await found({ tag: "user:1" })).toEqual(["once", "daily"]);
    expect(await found({ nextRunFrom: new Date(START + DAY) })).toEqual(["daily"]);
    expect(await found({ nextRunTo: START + HOUR })).toEqual(["hourly:🔔", "once"]);
    const ids = (await pagesOf(scheduler, "schedules", 1)).map(([{ id }]) => id);
    expect(ids).toEqual(["hourly:🔔", "once", "daily", "paused:1", "paused:2"]);
  });
});

describe("stats", () => {
  itOnEveryStore("counts each name's jobs by state, with the age of the oldest that is due", async (world) => {
    const { job, jobs } = probe(hangs);
    const scheduler = await world.start({ jobs, concurrency: 1 });
    const queued = await scheduler.queueMany(job, [{}, {}, { delayMs: 100 }, {}]);
    await scheduler.cancel(queued[3]!.id);
    await scheduler.queue(probe(hangs, { name: "__proto__" }).job, { delayMs: HOUR });
    await world.advance(300);
    const none = { pending: 0, paused: 0, running: 0, completed: 0, failed: 0, cancelled: 0, skipped: 0, expired: 0 };
    expect(Object.entries(await scheduler.stats())).toEqual([
      ["__proto__", { ...none, pending: 1, oldestDueAgeMs: null }],
      ["work", { ...none, pending: 2, running: 1, cancelled: 1, oldestDueAgeMs: 300 }],
    ]);
  });
});

describe("retention", () => {
  itOnEveryStore("keeps completed jobs for a day, and the other ended ones for two weeks", async (world) => {
    const { job, jobs } = probe(({ payload }) => payload || givesUp());
    const scheduler = await world.start({ jobs });
    const queued = await scheduler.queueMany(job, [{ payload: true }, {}, { delayMs: DAY }, { delayMs: 99 * DAY }]);
    await scheduler.cancel(queued[2]!.id);
    await scheduler.cancel((await scheduler.schedule("@daily", job, { id: "s" })).id);
    await world.advance();
    const keptAt = async (elapsed: number) => {
      world.clock.jump(elapsed - MINUTE - world.elapsed);
      await world.advance(MINUTE);
      return [...(await statesOf(scheduler, queued)), (await scheduler.getSchedule("s"))?.state].filter(Boolean);
    };
    expect(await keptAt(DAY - 1)).toEqual(["completed", "failed", "cancelled", "pending", "cancelled"]);
    expect(await keptAt(DAY + MINUTE)).toEqual(["failed", "cancelled", "pending", "cancelled"]);
    expect(await keptAt(14 * DAY - 1)).toHaveLength(4);
    expect(await keptAt(14 * DAY + MINUTE)).toEqual(["pending"]);
  });

  itInMemory("can be short, or for ever", async (world) => {
    const { job, jobs } = probe(({ payload }) => payload || givesUp());
    const scheduler = await world.start({ jobs, retention: { completedMs: SECOND, failedMs: Infinity } });
    const queued = await scheduler.queueMany(job, [{ payload: true }, {}]);
    await world.advance(2 * SECOND);
    expect(await statesOf(scheduler, queued)).toEqual([undefined, "failed"]);
    world.clock.jump(9999 * DAY);
    await world.advance(2 * SECOND);
    expect(await statesOf(scheduler, queued)).toEqual([undefined, "failed"]);
  });

  for (const drive of ["start", "runDue"] as const) {
    itOn(ROOMY_STORES, `clears a history of any size after ${drive}`, async (world) => {
      const scheduler = world.scheduler();
      await scheduler.queueMany(probe().job, entries(1100));
      await scheduler.cancelMany({ name: "work" });
      world.clock.jump(15 * DAY);
      await scheduler[drive]();
      await world.advance(SECOND);
      expect(await scheduler.stats()).toEqual({});
    });
  }
});
