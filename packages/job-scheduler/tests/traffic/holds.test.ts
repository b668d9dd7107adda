import { defineJob, JobRegistry, snooze } from "@belfry/job-scheduler";
import { describe, expect, it } from "vitest";
import { entries, probe, refusal, statesOf, takes } from "../world/probes.ts";
import { MINUTE, SECOND, START } from "../world/time.ts";
import { itInMemory, itOn, itOnEveryStore } from "../world/world.ts";

const key = (payload: any) => payload.tenant;
const of = (...tenants: string[]) => tenants.map((tenant) => ({ payload: { tenant } }));

describe("hold", () => {
  itOnEveryStore(
    "keeps present and future jobs waiting in every process, and lets a running one finish",
    async (world) => {
      const work = probe(takes(SECOND));
      const worker = await world.start({ jobs: work.jobs, concurrency: 1, pollMs: SECOND });
      const operator = world.scheduler();
      const jobs = await worker.queueMany(work.job, entries(2));
      await world.advance();
      expect(await operator.hold({ name: "work" }, { reason: "bad deploy" })).toBe(true);
      expect(await operator.hold({ name: "work" })).toBe(false);
      jobs.push(await worker.queue(work.job));
      await world.advance(10 * SECOND);
      expect(await statesOf(worker, jobs)).toEqual(["completed", "pending", "pending"]);
      expect(await worker.nextDueAt()).toBeNull();
      const { items } = await operator.controls();
      expect(items).toEqual([
        { type: "hold", scope: { name: "work" }, since: START, until: null, reason: "bad deploy" },
      ]);

      expect(await operator.release(items[0].scope)).toBe(true);
      expect(await operator.release(items[0].scope)).toBe(false);
      await world.advance(4 * SECOND);
      expect(work.runs).toHaveLength(3);
    },
  );

  itOnEveryStore("ends on time, also for a job that comes later, and a later call may shorten it", async (world) => {
    const work = probe();
    const scheduler = await world.start({ jobs: work.jobs });
    expect(await scheduler.hold({ name: "work" }, { until: START })).toBe(false);
    await scheduler.hold({ name: "work" }, { reason: "why" });
    await scheduler.hold({ name: "work" }, { until: new Date(START + 700) });
    await world.advance(100);
    expect((await scheduler.controls()).items).toMatchObject([{ until: START + 700, reason: "why" }]);
    await scheduler.queue(work.job);
    await world.advance(SECOND);
    expect(work.times()).toEqual([700]);
    expect((await scheduler.controls()).items).toEqual([]);
    expect(await scheduler.release({ name: "work" })).toBe(false);
  });

  itInMemory("covers the bare functions of a name", async (world) => {
    const scheduler = await world.start();
    const ran: string[] = [];
    await scheduler.hold({ name: "held" }, { until: START + SECOND });
    await scheduler.queue(function held() {
      ran.push("held");
    });
    await scheduler.queue(function free() {
      ran.push("free");
    });
    await world.advance(SECOND);
    expect(ran).toEqual(["free", "held"]);
  });

  itOn(["sqlite", "postgres"], "binds at once for the jobs that this process has claimed ahead", async (world) => {
    let holding: Promise<boolean> | undefined;
    const work = probe(
      ({ payload, scheduler }) => {
        if (payload.n === 600) holding = scheduler.hold({ name: "work", key: "x" });
      },
      { concurrency: { limit: Infinity, key } },
    );
    const scheduler = await world.start({ jobs: work.jobs });
    await scheduler.queueMany(
      work.job,
      entries(2000, (n) => ({ payload: { n, tenant: n % 2 ? "x" : "y" } })),
    );
    await world.advance();
    await holding;
    await world.advance();
    expect(work.payloads().filter(({ tenant }) => tenant === "x")).toHaveLength(300);
    expect((await scheduler.stats()).work).toMatchObject({ completed: 1300, running: 0, pending: 700 });
  });

  itOn(["sqlite", "postgres"], "decides again when another process places a hold at the same time", async (world) => {
    const [slow, quick] = [world.scheduler(), world.scheduler()];
    const overtaken = (call: () => Promise<unknown>) => quick.hold({ name: "work" }, { reason: "first" }).then(call);
    world.tap(slow).intercept("commit", overtaken, 1);
    expect(await slow.hold({ name: "work" }, { until: START + MINUTE })).toBe(true);
    expect((await quick.controls()).items).toMatchObject([{ until: START + MINUTE, reason: "first" }]);
  });

  itInMemory("allows a name with no job, warns of a likely typo, and refuses what it cannot mean", async (world) => {
    const scheduler = world.scheduler({ jobs: [defineJob({ name: "sync-contact" })] });
    for (const name of ["unheard of", "sync-contact", "sync-contacts"])
      expect(await scheduler.hold({ name })).toBe(true);
    expect(world.logs.map(({ message }) => message)).toEqual([expect.stringContaining('did you mean "sync-contact"?')]);
    await expect(scheduler.hold({ group: "crm" })).rejects.toEqual(refusal("JOB_NOT_FOUND", 'in group "crm"'));
    await expect(scheduler.hold({ name: "a", key: "" })).rejects.toEqual(refusal("INVALID_OPTIONS", "key must be"));
    await expect(scheduler.hold({ name: "a" }, { until: NaN })).rejects.toEqual(refusal("INVALID_OPTIONS", "until"));
  });
});

describe("controls", () => {
  itOnEveryStore("lists what is in force, a page at a time, whatever the texts", async (world) => {
    const scheduler = world.scheduler({
      jobs: [defineJob({ name: "a:1", concurrency: { limit: 1, key, group: "g/☃" } })],
    });
    const keys = ["1:2", "'; --", "é", "😀".repeat(256)];
    for (const n of [1, 2, 3, 4]) await scheduler.hold({ name: "a", key: n }, { until: START + 1 });
    for (const key of keys) await scheduler.hold({ name: "a:1", key });
    await scheduler.setLimit({ group: "g/☃" }, { concurrency: 2 });
    world.clock.jump(1);
    const scopes = [];
    for (let cursor: string | null | undefined; cursor !== null;) {
      const page = await scheduler.controls({ limit: 2, cursor });
      scopes.push(page.items.map(({ scope }) => scope.key ?? scope.group));
      cursor = page.nextCursor;
    }
    expect(scopes).toEqual([["'; --", "1:2"], keys.slice(2), ["g/☃"]]);
    await expect(scheduler.controls({ cursor: "job_1" })).rejects.toEqual(refusal("INVALID_OPTIONS", "cursor"));
  });
});

describe("a snooze with a hold", () => {
  /** The first call is told to wait. */
  const limitedOnce = (ms = 5 * SECOND) => {
    let calls = 0;
    return () => (calls++ === 0 ? snooze(ms, { hold: true }) : undefined);
  };

  itOnEveryStore("stops the calls of its group and key, and uses none of their rate", async (world) => {
    const rateLimit = { group: "crm", limit: 5, perMs: MINUTE, key };
    const [a, b] = [probe(limitedOnce(), { name: "a", rateLimit }), probe(undefined, { name: "b", rateLimit })];
    const scheduler = world.scheduler({ jobs: [a.job, b.job], concurrency: 1 });
    const [first] = await scheduler.queueMany(a.job, of("x", "x"));
    // Later, since on Postgres the order across names is only rough.
    for (const entry of of("x", "x", "y")) await scheduler.queue(b.job, { ...entry, delayMs: 1 });
    await scheduler.start();
    await world.advance(SECOND);
    expect((await scheduler.controls()).items).toMatchObject([
      { scope: { group: "crm", key: "x" }, until: START + 5 * SECOND, jobId: first.id },
    ]);
    await world.advance(5 * SECOND);
    expect([a.times(), b.times()]).toEqual([
      [0, 5000, 5000],
      [1, 5000, 5000],
    ]);
    expect((await scheduler.job(first.id))?.attempt).toBe(1);
  });

  for (const [what, settings, scope] of [
    ["its concurrency key", { concurrency: { limit: 1, key } }, { name: "work", key: "x" }],
    ["its concurrency group", { concurrency: { limit: 1, group: "g" } }, { group: "g" }],
    [
      "its name, if its rate has no key",
      { concurrency: { limit: 1, key }, rateLimit: { limit: 9, perMs: 1 } },
      { name: "work" },
    ],
    ["its name, if it has no limit", {}, { name: "work" }],
  ] as const) {
    itInMemory(`holds ${what}`, async (world) => {
      const work = probe(limitedOnce(), settings);
      const scheduler = await world.start({ jobs: work.jobs, concurrency: 1 });
      await scheduler.queueMany(work.job, of("x", "x"));
      await world.advance();
      expect((await scheduler.controls()).items.map((item) => item.scope)).toEqual([scope]);
      await world.advance(5 * SECOND);
      expect(work.times()).toEqual([0, 5000, 5000]);
    });
  }

  itInMemory("covers only its key, though its job was unregistered during the run", async (world) => {
    const handler = () => {
      registry.unregister("work");
      return snooze(SECOND, { hold: true });
    };
    const work = probe(handler, { rateLimit: { group: "crm", limit: 5, perMs: MINUTE, key } });
    const registry = new JobRegistry();
    registry.register(work.job);
    const scheduler = await world.start({ jobs: registry });
    await scheduler.queueMany(work.job, of("x"));
    await world.advance();
    expect((await scheduler.controls()).items.map((item) => item.scope)).toEqual([{ group: "crm", key: "x" }]);
  });

  itOnEveryStore("only lengthens the hold, and keeps an operator's reason", async (world) => {
    const work = probe(async ({ payload, clock }) => {
      await clock.sleep(payload.after);
      return snooze(payload.ms, { hold: true });
    });
    const scheduler = await world.start({ jobs: work.jobs });
    const snoozes = [
      [10, 0],
      [20, 500],
      [30, 5000],
      [30, 3000],
      [40, 2000],
    ];
    await scheduler.queueMany(
      work.job,
      snoozes.map(([after, ms]) => ({ payload: { after, ms } })),
    );
    await world.advance(5);
    await scheduler.hold({ name: "work" }, { until: START + SECOND, reason: "mine" });
    await world.advance(100);
    expect((await scheduler.controls()).items).toMatchObject([{ until: START + 5030, reason: "mine" }]);
  });

  itOn(["sqlite", "postgres"], "keeps the longest of a batch, though others keep changing the hold", async (world) => {
    const work = probe(async ({ payload, clock }) => {
      await clock.sleep(10);
      return snooze(payload, { hold: true });
    });
    const [worker, operator] = [await world.start({ jobs: work.jobs }), world.scheduler()];
    const jobs = await worker.queueMany(work.job, [{ payload: 3000 }, { payload: 5000 }, { payload: 4000 }]);
    await world.advance();
    const { backend } = world.tap(worker);
    const answer = world.tap(worker).stallReplies("getRecords");
    const commit = backend.commit.bind(backend);
    let overtakes = 0;
    backend.commit = async (...args) => {
      if (++overtakes <= 3) await operator.hold({ name: "work" }, { until: START + SECOND + overtakes });
      return commit(...args);
    };
    await world.advance(10);
    answer();
    await world.advance(SECOND / 2);
    expect(await statesOf(operator, jobs)).toEqual(["pending", "pending", "pending"]);
    expect((await operator.controls()).items).toMatchObject([{ until: START + 5010 }]);
    expect(work.runs).toHaveLength(3);
  });

  itInMemory("gives way to an operator's hold, which has no reason of the snooze's", async (world) => {
    const work = probe(limitedOnce());
    const scheduler = await world.start({ jobs: work.jobs });
    await scheduler.queue(work.job);
    await world.advance();
    await scheduler.hold({ name: "work" });
    expect((await scheduler.controls()).items).toEqual([
      { type: "hold", scope: { name: "work" }, since: START, until: null },
    ]);
  });

  itOnEveryStore("holds its name here, and no other, while the store refuses its write", async (world) => {
    const [work, other] = [probe(limitedOnce()), probe(undefined, { name: "other" })];
    const scheduler = await world.start({ jobs: [work.job, other.job], concurrency: 1 });
    const mend = world.tap(scheduler).fail("getRecords");
    await scheduler.queueMany(work.job, entries(2));
    await scheduler.queue(other.job);
    await world.advance(SECOND);
    expect([work.times(), other.times()]).toEqual([[0], [0]]);
    mend();
    await world.advance(5 * SECOND);
    expect(work.times()).toEqual([0, 5000, 5000]);
  });

  itOnEveryStore("holds only its own key for long while the store refuses its write", async (world) => {
    const work = probe(limitedOnce(MINUTE), { concurrency: { limit: 2, key } });
    const scheduler = await world.start({ jobs: work.jobs, concurrency: 1, pollMs: SECOND });
    const mend = world.tap(scheduler).fail("getRecords");
    await scheduler.queueMany(work.job, of("x", "x", "y"));
    await world.advance(5 * SECOND);
    expect(work.payloads().map(key)).toEqual(["x", "y"]);
    mend();
    await world.advance(MINUTE);
    expect(work.times().slice(2)).toEqual([MINUTE, MINUTE]);
  });

  it("refuses other options, and still works as a callback of map", () => {
    for (const options of [{ hold: "yes" }, { held: true }]) {
      expect(() => snooze(1, options as any)).toThrow(refusal("INVALID_OPTIONS", "the only option of snooze is hold"));
    }
    expect([5].map(snooze as any)).toEqual([snooze(5)]);
  });
});

describe("promote", () => {
  itOnEveryStore("makes a pending job due now, and changes nothing else", async (world) => {
    const work = probe();
    const scheduler = await world.start({ jobs: work.jobs });
    const [delayed, paused] = await scheduler.queueMany(
      work.job,
      entries(2, () => ({ delayMs: MINUTE })),
    );
    await scheduler.pause(paused.id);
    await world.advance(SECOND);
    expect([await scheduler.promote(delayed.id), await scheduler.promote(paused.id)]).toEqual([true, false]);
    await world.advance();
    expect(work.times()).toEqual([SECOND]);
    expect(await scheduler.promote(delayed.id)).toBe(false);
  });

  itInMemory("says when the id is unknown, or a schedule's", async (world) => {
    const scheduler = world.scheduler();
    await scheduler.schedule("0 0 * * *", () => {}, { id: "nightly" });
    for (const id of ["job_0", "other"]) await expect(scheduler.promote(id)).rejects.toEqual(refusal("JOB_NOT_FOUND"));
    await expect(scheduler.promote("nightly")).rejects.toEqual(refusal("INVALID_OPTIONS", "runNow"));
  });
});
