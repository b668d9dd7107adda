import { JobRegistry } from "@belfry/job-scheduler";
import { describe, expect } from "vitest";
import { ROOMY_STORES } from "./world/places.ts";
import { entries, hangs, probe, refusal, takes, throws } from "./world/probes.ts";
import { MINUTE, SECOND } from "./world/time.ts";
import { itInMemory, itOn, itOnEveryStore } from "./world/world.ts";

const key = (payload: any) => payload;
const tenants = (...names: unknown[]) => names.map((payload) => ({ payload }));

describe("a scheduler's concurrency", () => {
  itOnEveryStore("is ten by default, and each freed slot is filled at once", async (world) => {
    const { job, jobs, times } = probe(takes(100));
    const scheduler = await world.start({ jobs });
    await scheduler.queueMany(job, entries(23));
    await world.advance();
    expect(scheduler.health().running).toBe(10);
    await world.advance(SECOND);
    expect(times()).toEqual([...Array(10).fill(0), ...Array(10).fill(100), 200, 200, 200]);
  });

  itOnEveryStore("may be Infinity", async (world) => {
    const { job, jobs, runs } = probe(hangs);
    await (await world.start({ jobs, concurrency: Infinity })).queueMany(job, entries(50));
    await world.advance();
    expect(runs).toHaveLength(50);
  });
});

describe("a definition's concurrency", () => {
  itOnEveryStore("binds every process, and delays no other name", async (world) => {
    const limited = probe(takes(100), { concurrency: { limit: 2 } });
    const free = probe(undefined, { name: "free" });
    const jobs = [limited.job, free.job];
    const producer = world.scheduler();
    await producer.queueMany(limited.job, entries(5));
    await producer.queue(free.job, { priority: "low" });
    await Promise.all([world.start({ jobs }), world.start({ jobs })]);
    await world.advance(SECOND);
    expect([limited.times(), free.times()]).toEqual([[0, 0, 100, 100, 200], [0]]);
  });

  itOnEveryStore("counts each key apart, a schedule's jobs included", async (world) => {
    const { job, jobs, runs } = probe(takes(100), { concurrency: { limit: 1, key } });
    const scheduler = await world.start({ jobs });
    await scheduler.queueMany(job, tenants("a", "a", 7, "7", ""));
    await scheduler.schedule({ everyMs: 50 }, job, { id: "s", payload: "a", maxRuns: 1 });
    await world.advance(SECOND);
    const startsOf = (tenant: string) => runs.filter(({ payload }) => String(payload) === tenant).map(({ at }) => at);
    expect(["a", "7", ""].map(startsOf)).toEqual([[0, 100, 200], [0, 100], [0]]);
  });

  itOnEveryStore("counts leases, not handlers that ignore their signal", async (world) => {
    const { job, jobs, times } = probe(hangs, { concurrency: { limit: 1 }, timeoutMs: 100, retry: { maxAttempts: 1 } });
    const scheduler = await world.start({ jobs });
    const queued = await scheduler.queueMany(job, entries(3));
    await world.advance(150);
    await scheduler.cancel(queued[1]!.id);
    await world.advance();
    expect(times()).toEqual([0, 100, 150]);
  });

  itOnEveryStore("takes its value from the worker, as that changes", async (world) => {
    const registry = new JobRegistry(probe(hangs, { concurrency: { limit: 1 } }).jobs);
    const scheduler = await world.start({ jobs: registry });
    await scheduler.queueMany(probe(hangs, { concurrency: { limit: 99 } }).job, entries(5));
    await world.advance();
    expect(scheduler.health().running).toBe(1);
    registry.register(probe(hangs, { concurrency: { limit: 3 } }).job, { replace: true });
    await world.advance();
    expect(scheduler.health().running).toBe(3);
  });

  itOn(ROOMY_STORES, "with 100,000 due jobs on a key at its limit starts another key's job at once", async (world) => {
    const { job, jobs, runs } = probe(hangs, { concurrency: { limit: 1, key } });
    const scheduler = await world.start({ jobs });
    await scheduler.queueMany(job, Array(100_000).fill({ payload: "busy" }));
    await world.advance(10);
    const { calls } = world.tap(scheduler);
    calls.length = 0;
    await scheduler.queue(job, { payload: "quiet" });
    await world.advance();
    expect(runs).toMatchObject([{ payload: "busy" }, { payload: "quiet", at: 10 }]);
    expect(calls.length).toBeLessThan(10);
  });
});

describe("a rate limit", () => {
  itOnEveryStore("lets no window see more than its limit, across processes and restarts", async (world) => {
    const { job, jobs, times } = probe(undefined, { rateLimit: { limit: 2, perMs: SECOND } });
    const first = await world.start({ jobs });
    await first.queue(job);
    await world.advance(900);
    await first.queueMany(job, entries(5));
    await world.advance();
    await world.exit(first);
    await Promise.all([world.start({ jobs }), world.start({ jobs })]);
    await world.advance(3 * SECOND);
    expect(times()).toEqual([0, 900, 1000, 1900, 2000, 2900]);
  });

  itOnEveryStore("counts each key apart, and counts retries", async (world) => {
    const retry = { maxAttempts: 2, delaysMs: [0] };
    const { job, jobs, runs } = probe(throws, { rateLimit: { limit: 1, perMs: MINUTE, key }, retry });
    const scheduler = await world.start({ jobs });
    await scheduler.queue(job, { payload: "a" });
    await world.advance(10);
    await scheduler.schedule({ at: world.clock.now() }, job, { payload: "b" });
    await world.advance(2 * MINUTE);
    expect(runs.map(({ payload, at }) => `${payload} ${at}`)).toEqual(["a 0", "b 10", "a 60000", "b 60010"]);
  });

  itOnEveryStore("is never spent on a job that has no free slot", async (world) => {
    const { job, jobs, times } = probe(takes(600), { rateLimit: { limit: 2, perMs: SECOND } });
    await (await world.start({ jobs, concurrency: 1 })).queueMany(job, entries(4));
    await world.advance(3 * SECOND);
    expect(times()).toEqual([0, 600, 1200, 1800]);
  });
});

itInMemory("a key function that throws or gives no key refuses the job", async (world) => {
  const scheduler = world.scheduler();
  const { job } = probe(undefined, { concurrency: { limit: 1, key: (payload) => payload.tenant } });
  await expect(scheduler.queue(job)).rejects.toEqual(refusal("INVALID_PAYLOAD", 'concurrency.key of job "work" threw'));
  await expect(scheduler.queue(job, { payload: {} })).rejects.toEqual(refusal("INVALID_PAYLOAD", "gave undefined"));
  expect(await scheduler.stats()).toEqual({});
});
