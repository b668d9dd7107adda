import { JobRegistry, type Middleware, skip, snooze } from "@belfry/job-scheduler";
import { describe, expect } from "vitest";
import { givesUp, hangs, probe, recordEvents, refusal, statesOf, takes, throws } from "./world/probes.ts";
import { HOUR, MINUTE, SECOND, START } from "./world/time.ts";
import { itInMemory, itOnEveryStore } from "./world/world.ts";

describe("retries", () => {
  itOnEveryStore("wait 1 s times 4 by default, and end in a dead letter after five attempts", async (world) => {
    const { job, jobs, runs, times } = probe(throws, { retry: { jitter: false } });
    const scheduler = await world.start({ jobs });
    const { id } = await scheduler.queue(job);
    await world.advance(10 * MINUTE);
    expect(times()).toEqual([0, 1, 5, 21, 85].map((seconds) => seconds * SECOND));
    expect(runs.map(({ attempt, occurrence }) => [attempt, occurrence])).toEqual([1, 2, 3, 4, 5].map((n) => [n, 0]));
    const failed = (await scheduler.job(id))!;
    expect(failed).toMatchObject({ state: "failed", attempt: 5, finishedAt: START + 85 * SECOND });
    expect(failed.errors.map(({ attempt }) => attempt)).toEqual([1, 2, 3, 4, 5]);
    expect(failed.errors[1]).toEqual({ attempt: 2, at: START + SECOND, message: "boom", stack: expect.any(String) });
  });

  itInMemory("draw their jitter from the injected source", async (world) => {
    const { job, jobs, times } = probe(throws);
    const scheduler = await world.start({ jobs, random: () => 0 });
    await scheduler.queue(job);
    await world.advance(3 * SECOND);
    expect(times()).toEqual([0, 500, 2500]);
  });

  itOnEveryStore("keep their count and their wait across a restart", async (world) => {
    const { job, jobs, runs } = probe(({ attempt }) => (attempt < 3 ? throws() : "ok"));
    const first = await world.start({ jobs });
    const { id } = await first.queue(job, { retry: { delaysMs: [SECOND, MINUTE] } });
    await world.advance(10 * SECOND);
    await world.exit(first);

    const second = await world.start({ jobs });
    await world.advance(MINUTE);
    expect(runs.at(-1)).toMatchObject({ attempt: 3, at: 61 * SECOND });
    expect(await second.job(id)).toMatchObject({ state: "completed", attempt: 3, result: "ok", errors: [{}, {}] });
  });

  itOnEveryStore("stop at a PermanentError", async (world) => {
    const { job, jobs } = probe(givesUp);
    const scheduler = await world.start({ jobs });
    const { id } = await scheduler.queue(job);
    await world.advance(MINUTE);
    expect(await scheduler.job(id)).toMatchObject({ state: "failed", attempt: 1, errors: [{ message: "no use" }] });
  });
});

describe("a timeout", () => {
  itOnEveryStore("aborts the signal, frees the slot, discards the late result and is retried", async (world) => {
    const { job, jobs, runs, times } = probe(({ clock, payload }) => clock.sleep(payload).then(() => "late"));
    const scheduler = await world.start({ jobs, concurrency: 1 });
    const slow = await scheduler.queue(job, { payload: 300, timeoutMs: 100, retry: { delaysMs: [HOUR] } });
    await scheduler.queue(job, { payload: 0 });
    await world.advance(SECOND);
    expect(times()).toEqual([0, 100]);
    expect(runs[0]!.signal.reason).toEqual(refusal("TIMEOUT", "100 ms"));
    const status = await scheduler.job(slow.id);
    expect(status).toMatchObject({ state: "pending", attempt: 1, errors: [refusal("TIMEOUT")] });
    expect(status).not.toHaveProperty("result");
  });

  itInMemory("is ten minutes by default", async (world) => {
    const { job, jobs, runs } = probe(hangs);
    await (await world.start({ jobs })).queue(job);
    await world.advance(10 * MINUTE - 1);
    expect(runs[0]!.signal.aborted).toBe(false);
    await world.advance(1);
    expect(runs[0]!.signal.aborted).toBe(true);
  });

  itInMemory("and a duration are measured by elapsed time, whatever the wall clock does", async (world) => {
    const { job, jobs } = probe(takes(SECOND), { timeoutMs: 2 * SECOND });
    const scheduler = await world.start({ jobs });
    const events = recordEvents(scheduler);
    await scheduler.queue(job);
    await world.advance();
    world.clock.jump(HOUR);
    await world.advance(SECOND);
    expect(events.of("job:complete")).toMatchObject([{ durationMs: SECOND }]);
  });
});

describe("a handler", () => {
  itOnEveryStore("that snoozes runs again later with no attempt charged", async (world) => {
    const { job, jobs, runs } = probe(() => (world.elapsed < 2 * MINUTE ? snooze(MINUTE) : "ready"));
    const scheduler = await world.start({ jobs });
    const { id } = await scheduler.queue(job, { retry: { maxAttempts: 1 }, ttlMs: SECOND });
    await world.advance(2 * MINUTE);
    expect(runs).toMatchObject([0, MINUTE, 2 * MINUTE].map((at) => ({ at, attempt: 1 })));
    expect(await scheduler.job(id)).toMatchObject({ state: "completed", attempt: 1, result: "ready", errors: [] });
  });

  itOnEveryStore("that skips ends its job with the reason", async (world) => {
    const { job, jobs } = probe(() => skip("nothing new"));
    const scheduler = await world.start({ jobs });
    const { id } = await scheduler.queue(job);
    await world.advance(MINUTE);
    expect(await scheduler.job(id)).toMatchObject({ state: "skipped", reason: "nothing new", attempt: 1 });
  });

  itOnEveryStore("reports progress that another process can read, and that outlasts the attempt", async (world) => {
    const { job, jobs, runs } = probe(async ({ progress, clock }) => {
      await progress({ done: 1 });
      await clock.sleep(100);
      for (const done of [2, 3, 4]) void progress({ done });
    });
    const scheduler = await world.start({ jobs });
    const events = recordEvents(scheduler);
    const { id } = await scheduler.queue(job);
    await world.advance();
    expect(await world.scheduler().job(id)).toMatchObject({ state: "running", progress: { done: 1 } });
    await world.advance(100);
    await runs[0]!.progress("too late");
    expect(await scheduler.job(id)).toMatchObject({ state: "completed", progress: { done: 4 } });
    expect(events.of("job:progress").map(({ job }) => job.progress.done)).toEqual([1, 2, 3, 4]);
    expect(events.names().at(-1)).toBe("job:complete");
  });

  itOnEveryStore("can clear its progress", async (world) => {
    const { job, jobs } = probe(({ progress }) => progress(1).then(() => progress(undefined).then(hangs)));
    const scheduler = await world.start({ jobs });
    const { id } = await scheduler.queue(job);
    await world.advance();
    expect((await scheduler.job(id))!.progress ?? null).toBeNull();
  });

  itOnEveryStore("can queue more work through its context", async (world) => {
    const { job, jobs, payloads } = probe(({ payload, scheduler }) => {
      return payload > 0 && scheduler.queue("work", { payload: payload - 1 });
    });
    await (await world.start({ jobs, concurrency: 1 })).queue(job, { payload: 3 });
    await world.advance();
    expect(payloads()).toEqual([3, 2, 1, 0]);
  });
});

describe("a live registry", () => {
  itOnEveryStore("serves the next attempt with a replaced handler, and lets a running one finish", async (world) => {
    const broken = probe((context) => takes(100)(context).then(throws), { retry: { delaysMs: [100] } });
    const registry = new JobRegistry(broken.jobs);
    const scheduler = await world.start({ jobs: registry });
    const { id } = await scheduler.queue("work");
    await world.advance(50);
    registry.register(probe(() => "fixed").job, { replace: true });
    await world.advance(150);
    expect(await scheduler.job(id)).toMatchObject({ result: "fixed", attempt: 2, errors: [{ message: "boom" }] });
  });

  itOnEveryStore("starts the waiting jobs of a name once it is registered, and none after it is not", async (world) => {
    const { job } = probe();
    const registry = new JobRegistry();
    const scheduler = await world.start({ jobs: registry });
    const queued = await scheduler.queueMany(job, [{}, { delayMs: SECOND }]);
    await world.advance(10);
    registry.register(job);
    await world.advance();
    registry.unregister("work");
    await world.advance(MINUTE);
    expect(await statesOf(scheduler, queued)).toEqual(["completed", "pending"]);
  });

  itInMemory("spares the warning for a handler that is registered before the start", async (world) => {
    const { job, runs } = probe();
    const registry = new JobRegistry();
    const scheduler = world.scheduler({ store: undefined, jobs: registry });
    await scheduler.queue(job);
    registry.register(job);
    await scheduler.start();
    await scheduler.queue(job);
    await world.advance();
    expect([runs.length, world.logs]).toEqual([2, []]);
  });
});

describe("middleware", () => {
  itInMemory("wraps each attempt, the first outermost, and decides the result", async (world) => {
    const wrap = (name: string): Middleware => {
      return async ({ attempt }, next) => `${name}${attempt}(${String(await next())})`;
    };
    const { job, jobs } = probe(({ attempt }) => (attempt === 1 ? throws() : "x"), { retry: { delaysMs: [0] } });
    const scheduler = await world.start({ jobs, middleware: [wrap("a"), wrap("b")] });
    expect(await scheduler.result((await scheduler.queue(job)).id)).toBe("a2(b2(x))");
  });

  itInMemory("can stand in for the handler", async (world) => {
    const { job, jobs, runs } = probe();
    const scheduler = await world.start({ jobs, middleware: () => skip("maintenance") });
    const { id } = await scheduler.queue(job);
    await world.advance();
    expect([runs, await scheduler.job(id)]).toMatchObject([[], { state: "skipped", reason: "maintenance" }]);
  });

  itInMemory("that outlasts the timeout does not reach the handler", async (world) => {
    const { job, jobs, runs } = probe(undefined, { timeoutMs: 10, retry: { maxAttempts: 1 } });
    const scheduler = await world.start({ jobs, middleware: ({ clock }, next) => clock.sleep(20).then(next) });
    const { id } = await scheduler.queue(job);
    await world.advance(20);
    expect([runs, await scheduler.job(id)]).toMatchObject([[], { state: "failed", errors: [refusal("TIMEOUT")] }]);
  });
});

describe("a time to live", () => {
  itOnEveryStore("expires a job that has not started in time, whether it waits or is paused", async (world) => {
    const { job, jobs, payloads } = probe(takes(10 * SECOND));
    const scheduler = await world.start({ jobs, concurrency: 1 });
    const events = recordEvents(scheduler);
    const queued = await scheduler.queueMany(job, [
      { payload: "running", ttlMs: SECOND },
      { payload: "waiting", ttlMs: 2 * SECOND },
      { payload: "paused", ttlMs: 2 * SECOND, delayMs: SECOND },
    ]);
    await scheduler.pause(queued[2]!.id);
    await world.advance(10 * SECOND);
    expect(payloads()).toEqual(["running"]);
    expect(await statesOf(scheduler, queued)).toEqual(["completed", "expired", "expired"]);
    expect(events.of("job:expired").map(({ job }) => job.finishedAt - START)).toEqual([2 * SECOND, 3 * SECOND]);
  });

  itOnEveryStore("does not cut the retries short", async (world) => {
    const { job, jobs, times } = probe(throws, { retry: { maxAttempts: 2, delaysMs: [MINUTE] } });
    await (await world.start({ jobs })).queue(job, { ttlMs: SECOND });
    await world.advance(MINUTE);
    expect(times()).toEqual([0, MINUTE]);
  });

  itOnEveryStore("expires a job that is queued too late", async (world) => {
    const { job, jobs, runs } = probe();
    const scheduler = await world.start({ jobs });
    const queued = await scheduler.queue(job, { runAt: START - MINUTE, ttlMs: SECOND });
    await world.advance();
    expect([runs, await statesOf(scheduler, [queued])]).toEqual([[], ["expired"]]);
  });

  itInMemory("of Infinity sets no deadline", async (world) => {
    const { job, jobs } = probe();
    const scheduler = world.scheduler({ jobs });
    await scheduler.pause((await scheduler.queue(job, { ttlMs: Infinity })).id);
    expect(await scheduler.nextDueAt()).toBeNull();
  });
});
