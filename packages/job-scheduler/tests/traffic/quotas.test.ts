import { defineJob } from "@belfry/job-scheduler";
import { describe, expect } from "vitest";
import { entries, probe, refusal, takes } from "../world/probes.ts";
import { MINUTE, SECOND } from "../world/time.ts";
import { itInMemory, itOn, itOnEveryStore } from "../world/world.ts";

const key = (payload: any) => payload.tenant;
const of = (tenant: string, count: number) => entries(count, () => ({ payload: { tenant } }));

describe("a group", () => {
  itOnEveryStore("has one window for each key, across names and processes", async (world) => {
    const rateLimit = { group: 'the "crm" ☎', limit: 4, perMs: SECOND, key };
    const names = ["a", "b", "c"].map((name) => probe(undefined, { name, rateLimit }));
    for (const { job, jobs } of names)
      await (await world.start({ jobs })).queueMany(job, [...of("x", 4), ...of("y", 1)]);
    await world.advance(5 * SECOND);
    const times = (tenant: string) =>
      names.flatMap(({ runs }) => runs.filter(({ payload }) => payload.tenant === tenant).map(({ at }) => at));
    expect(times("x").sort((a, b) => a - b)).toEqual([0, 1000, 2000].flatMap((at) => [at, at, at, at]));
    expect(times("y")).toEqual([0, 0, 0]);
  });

  itOnEveryStore("hands a freed slot to a name that only another process handles", async (world) => {
    const concurrency = { group: "g", limit: 1, key };
    const [a, b] = ["a", "b"].map((name) => probe(takes(SECOND), { name, concurrency }));
    for (const { job, jobs } of [a, b]) {
      await (await world.start({ jobs, pollMs: 500 })).queueMany(job, of("x", 1));
      await world.advance();
    }
    await world.advance(3 * SECOND);
    expect(a.times()).toEqual([0]);
    expect(b.times()).toEqual([expect.toBeOneOf([1000, 1500])]);
  });
});

describe("a cost", () => {
  const rateLimit = { limit: 10, perMs: SECOND, cost: (payload: any) => payload };

  itOnEveryStore("counts against the window, and a job that does not fit is not passed", async (world) => {
    const work = probe(undefined, { rateLimit });
    const scheduler = await world.start({ jobs: work.jobs });
    await scheduler.queueMany(
      work.job,
      [4, 4, 3, 1, 25, 1].map((payload) => ({ payload, meta: { cost: 99 } })),
    );
    await world.advance(5 * SECOND);
    expect(work.times()).toEqual([0, 0, 1000, 1000, 2000, 3000]);
  });

  itOnEveryStore("and an order go with a schedule's jobs", async (world) => {
    const work = probe(undefined, {
      rateLimit: { ...rateLimit, perMs: 3 * MINUTE },
      concurrency: { limit: 1, ordered: true },
    });
    const scheduler = await world.start({ jobs: work.jobs });
    await scheduler.schedule("* * * * *", work.job, { id: "s", payload: 10, overlap: "allow", meta: { a: 1 } });
    await world.advance(7 * MINUTE);
    expect(work.times()).toEqual([1, 4, 7].map((minutes) => minutes * MINUTE));
  });

  itInMemory("must be a whole number from 1, or the job is not stored", async (world) => {
    const scheduler = world.scheduler();
    const job = defineJob({ name: "a", rateLimit });
    for (const payload of [0, 1.5, "2", 2e9, null]) {
      await expect(scheduler.queue(job, { payload })).rejects.toEqual(refusal("INVALID_PAYLOAD", "rateLimit.cost"));
    }
    const throwing = defineJob({ name: "a", rateLimit: { ...rateLimit, cost: (payload: any) => payload.tokens } });
    await expect(scheduler.queue(throwing)).rejects.toEqual(refusal("INVALID_PAYLOAD", "threw"));
    expect((await scheduler.jobs()).items).toEqual([]);
  });
});

describe("setLimit", () => {
  itOnEveryStore("binds the jobs that wait, in every process, and null brings the definition's back", async (world) => {
    const work = probe(takes(10 * SECOND), { concurrency: { limit: 1, key } });
    const worker = await world.start({ jobs: work.jobs, pollMs: SECOND });
    const operator = world.scheduler();
    await worker.queueMany(work.job, [...of("x", 6), ...of("y", 6)]);
    expect(await operator.setLimit({ name: "work" }, { concurrency: 2 })).toBe(true);
    expect(await operator.setLimit({ name: "work", key: "x" }, { concurrency: Infinity })).toBe(true);
    expect(await operator.setLimit({ name: "work" }, { concurrency: 2 })).toBe(false);
    await world.advance(2 * SECOND);
    expect(work.runs).toHaveLength(8);

    expect(await operator.setLimit({ name: "work" }, null)).toBe(true);
    expect(await operator.setLimit({ name: "work" }, null)).toBe(false);
    await world.advance(15 * SECOND);
    expect(work.runs).toHaveLength(9);
  });

  itOn(
    ["file", "sqlite", "postgres"],
    "lasts across a restart, and keeps the number that a later call leaves out",
    async (world) => {
      const limits = {
        rateLimit: { group: "crm", limit: 1, perMs: MINUTE, key },
        concurrency: { group: "crm", limit: 9, key },
      };
      const work = probe(undefined, limits);
      const first = world.scheduler({ jobs: work.jobs });
      await first.setLimit({ group: "crm", key: 7 }, { rate: 3 });
      await first.setLimit({ group: "crm", key: 7 }, { concurrency: Infinity });
      await world.exit(first);
      const second = await world.start({ jobs: work.jobs });
      await second.queueMany(work.job, of("7", 5));
      await world.advance();
      expect(work.runs).toHaveLength(3);
      expect((await second.controls()).items).toEqual([
        { type: "limit", scope: { group: "crm", key: "7" }, rate: 3, concurrency: Infinity },
      ]);
    },
  );

  itOnEveryStore("knows the limits of a worker that has been idle for long", async (world) => {
    await world.start({ jobs: probe(undefined, { rateLimit: { group: "crm", limit: 1, perMs: 1 } }).jobs });
    for (let days = 0; days < 40; days += 10) {
      world.clock.jump(10 * 86_400_000);
      await world.advance(2 * MINUTE);
    }
    expect(await world.scheduler().setLimit({ group: "crm" }, { rate: 2 })).toBe(true);
  });

  itInMemory("says what is wrong with a call that could have no effect", async (world) => {
    const jobs = [
      defineJob({ name: "sync", rateLimit: { group: "crm", limit: 1, perMs: 1 } }),
      defineJob({ name: "plain" }),
      defineJob({ name: "hook", concurrency: { limit: 1, key, ordered: true }, rateLimit: { limit: 1, perMs: 1 } }),
    ];
    const scheduler = world.scheduler({ jobs });
    const cases: [any, any, string, string][] = [
      [{ group: "cmr" }, { rate: 1 }, "JOB_NOT_FOUND", 'did you mean "crm"?'],
      [{ name: "nothing like it" }, { rate: 1 }, "JOB_NOT_FOUND", "start a worker"],
      [{ group: "crm" }, { concurrency: 1 }, "INVALID_OPTIONS", 'group "crm" has no concurrency'],
      [{ name: "plain" }, { rate: 1 }, "INVALID_OPTIONS", 'job "plain" has no rateLimit'],
      [{ name: "sync", key: "x" }, { rate: 1 }, "INVALID_OPTIONS", "has no keys"],
      [{ name: "hook", key: "x" }, { rate: 1 }, "INVALID_OPTIONS", "has no key on its rateLimit"],
      [{ name: "hook" }, { concurrency: 2 }, "INVALID_OPTIONS", "is ordered"],
      [{ name: "sync" }, {}, "INVALID_OPTIONS", "needs concurrency or rate"],
      [{ name: "sync" }, undefined, "INVALID_OPTIONS", "must be an object"],
      [{ name: "sync" }, { rate: 0 }, "INVALID_OPTIONS", "from 1 up"],
      [{ name: "sync" }, { rate: "5" }, "INVALID_OPTIONS", "from 1 up"],
      [{ name: "sync" }, { rates: 5 }, "INVALID_OPTIONS", 'did you mean "rate"?'],
      [{ name: "sync", group: "crm" }, { rate: 1 }, "INVALID_OPTIONS", "either a name or a group"],
      [{ key: "x" }, { rate: 1 }, "INVALID_OPTIONS", "either a name or a group"],
      ["sync", { rate: 1 }, "INVALID_OPTIONS", "a scope must be an object"],
    ];
    for (const [scope, setting, code, words] of cases) {
      await expect(scheduler.setLimit(scope, setting)).rejects.toEqual(refusal(code, words));
    }
    expect((await scheduler.controls()).items).toEqual([]);
  });
});

describe("a limited name", () => {
  itOn(["sqlite", "postgres"], "lets other names be claimed ahead, and still gets its slots", async (world) => {
    const [plain, rated] = [probe(), probe(undefined, { name: "rated", rateLimit: { limit: 500, perMs: MINUTE } })];
    const scheduler = world.scheduler({ jobs: [plain.job, rated.job] });
    await scheduler.queueMany(plain.job, entries(3000));
    const started: string[] = [];
    scheduler.on("job:start", ({ job }) => {
      if (started.push(job.name) === 500)
        void scheduler.queueMany(
          rated.job,
          entries(600, () => ({ priority: "high" })),
        );
    });
    await scheduler.start();
    await world.advance();
    expect([plain.runs.length, rated.runs.length]).toEqual([3000, 500]);
    expect(started.indexOf("rated")).toBeLessThan(2500);
    expect(world.tap(scheduler).count("claim")).toBeLessThan(150);
  });

  itOnEveryStore("runs an open key beside more blocked ones than a claim looks at", async (world) => {
    const work = probe(undefined, {
      concurrency: { limit: 1, key },
      rateLimit: { limit: 9, perMs: 1, key: (payload: any) => payload.plan },
    });
    const scheduler = world.scheduler({ jobs: work.jobs });
    await scheduler.hold({ name: "work", key: "free" });
    await scheduler.queueMany(
      work.job,
      entries(1201, (tenant) => ({ payload: { tenant, plan: tenant < 1200 ? "free" : "paid" } })),
    );
    expect(await scheduler.runDue()).toMatchObject({ ran: 1 });
  });
});

describe("fair", () => {
  itOnEveryStore("starts a new tenant's job within one round of the others", async (world) => {
    const work = probe(takes(10), { fair: true, concurrency: { limit: Infinity, key } });
    const scheduler = await world.start({ jobs: work.jobs, concurrency: 5 });
    await scheduler.queueMany(
      work.job,
      entries(200, (n) => ({ payload: { tenant: Math.floor(n / 10) } })),
    );
    await world.advance(55);
    const before = work.runs.length;
    await scheduler.queueMany(work.job, of("new", 1));
    await world.advance(400);
    const tenants = work.payloads().map(({ tenant }) => tenant);
    expect(new Set(tenants.slice(0, 20)).size).toBe(20);
    expect(tenants.indexOf("new") - before).toBeLessThanOrEqual(20);
    // No slot was idle.
    expect(work.times().at(-1)).toBe(400);
  });

  itOnEveryStore("keeps a name's backlog from delaying another name", async (world) => {
    const [bulk, other] = [probe(takes(10), { fair: true }), probe(undefined, { name: "other" })];
    const scheduler = await world.start({ jobs: [bulk.job, other.job], concurrency: 1 });
    await scheduler.queueMany(bulk.job, entries(20));
    await world.advance(15);
    await scheduler.queue(other.job);
    await world.advance(SECOND);
    expect(other.times()).toEqual([30]);
  });
});
