// Faults of workers and stores that users of other schedulers report.
import { DatabaseSync } from "node:sqlite";
import { describe, expect } from "vitest";
import { ROOMY_STORES, SHARED_STORES } from "../world/places.ts";
import { entries, hangs, history, probe, recordEvents, refusal, statesOf, takes } from "../world/probes.ts";
import { MINUTE, SECOND, START } from "../world/time.ts";
import { itOn, itOnEveryStore } from "../world/world.ts";

describe("a stale worker", () => {
  for (const kind of ["queued", "scheduled"]) {
    itOn(SHARED_STORES, `that writes last is refused, for a ${kind} job`, async (world) => {
      const frozen = probe(takes(SECOND, "stale"));
      const stale = await world.start({ jobs: frozen.jobs, leaseMs: 3 * SECOND });
      const events = recordEvents(stale);
      await (kind === "queued" ? stale.queue(frozen.job) : stale.schedule({ at: START }, frozen.job));
      await world.advance();
      const thaw = world.tap(stale).stall();
      const fresh = await world.start({ jobs: probe(takes(3 * SECOND, "fresh")).jobs });
      await world.advance(4 * SECOND);
      thaw();
      await world.advance(5 * SECOND);
      expect((await fresh.jobs()).items).toMatchObject([{ state: "completed", result: "fresh", attempt: 1 }]);
      expect(events.names()).toEqual(["job:start"]);
    });
  }

  itOnEveryStore("learns that its lease is lost, and its progress is refused", async (world) => {
    const { job, jobs, runs } = probe(hangs);
    const stale = await world.start({ jobs, leaseMs: 3 * SECOND });
    const { id } = await stale.queue(job);
    await world.advance();
    const thaw = world.tap(stale).stall();
    void runs[0]!.progress("stale");
    const fresh = await world.start({ jobs });
    await world.advance(4 * SECOND);
    thaw();
    await world.advance(2 * SECOND);
    expect(runs.map(({ signal }) => signal.reason)).toEqual([refusal("LEASE_LOST"), undefined]);
    expect(await fresh.job(id)).not.toHaveProperty("progress");
  });

  itOn(SHARED_STORES, "that runs a rescued job again itself stores only the later result", async (world) => {
    const { job, jobs, runs } = probe((context): unknown => takes(100, runs.length)(context));
    const worker = await world.start({ jobs, leaseMs: 3 * SECOND, pollMs: SECOND });
    await worker.schedule({ at: START }, job, { id: "s" });
    await world.advance();
    const recoveries = (["commit", "getJobs", "renew"] as const).map((method) => world.tap(worker).fail(method));
    const rescuer = await world.start();
    while (runs.length < 2 && world.elapsed < MINUTE) await world.advance(100);
    await world.exit(rescuer);
    await world.advance(SECOND);
    for (const recover of recoveries) recover();
    await world.advance(10 * SECOND);
    expect((await worker.jobs()).items).toMatchObject([{ state: "completed", result: 2 }]);
  });

  itOn(SHARED_STORES, "does not start a job whose claim reached it a whole lease late", async (world) => {
    const slow = probe();
    const stale = await world.start({ jobs: slow.jobs, leaseMs: SECOND });
    const reply = world.tap(stale).stallReplies("claim");
    await stale.queue(slow.job);
    await world.advance();
    const fresh = probe(hangs);
    await world.start({ jobs: fresh.jobs });
    await world.advance(2 * SECOND);
    reply();
    await world.advance(SECOND);
    expect([slow.times(), fresh.times()]).toEqual([[], [SECOND]]);
  });
});

describe("a lease", () => {
  itOnEveryStore("is renewed for as long as the handler runs", async (world) => {
    const { job, jobs, runs } = probe(takes(10 * SECOND));
    const options = { jobs, leaseMs: 3 * SECOND, pollMs: SECOND };
    const [scheduler] = await Promise.all([world.start(options), world.start(options)]);
    const queued = await scheduler.queue(job);
    await world.advance(11 * SECOND);
    expect([runs.length, await statesOf(scheduler, [queued])]).toEqual([1, ["completed"]]);
  });

  itOnEveryStore("of a process that crashed frees its job within 15 s and a poll, uncharged", async (world) => {
    const { job, jobs, runs } = probe(() => runs.length > 1 || hangs(), { retry: { maxAttempts: 1 } });
    const victim = await world.start({ jobs });
    const { id } = await victim.queue(job);
    await world.advance();
    world.crash(victim);
    const survivor = await world.start({ jobs, pollMs: SECOND });
    const events = recordEvents(survivor);
    await world.advance(16 * SECOND);
    expect(runs[1]).toMatchObject({ at: 15 * SECOND, attempt: 1 });
    expect(await survivor.job(id)).toMatchObject({ state: "completed", attempt: 1 });
    expect(events.of("job:retry")).toMatchObject([{ id, error: refusal("LEASE_LOST") }]);
  });

  itOnEveryStore("that is lost five times fails the job, which by then runs apart from others", async (world) => {
    const killer = probe(() => {
      world.crash(worker);
      return hangs();
    });
    const bystander = probe(takes(100), { name: "bystander" });
    const draws = [0.25, 0.75];
    const options = { jobs: [killer.job, bystander.job], leaseMs: SECOND, random: () => draws.reverse()[0]! };
    const observer = world.scheduler();
    await observer.schedule({ at: START }, killer.job, { id: "s" });
    const neighbour = await observer.queue(bystander.job, { runAt: START + 1, priority: "high" });
    world.clock.jump(1);
    let worker = observer;
    for (let boots = 1; boots <= 6; boots++) {
      await (worker = world.scheduler(options)).start();
      while (killer.runs.length < boots && world.elapsed < 2 * MINUTE) await world.advance(SECOND);
    }
    expect(killer.runs).toHaveLength(5);
    expect((await observer.jobs({ scheduleId: "s" })).items).toMatchObject([
      { state: "failed", errors: [refusal("LEASE_LOST", "5 times")] },
    ]);
    expect(await observer.getSchedule("s")).toMatchObject({ consecutiveFailures: 1 });
    expect(await statesOf(observer, [neighbour])).toEqual(["completed"]);
  });
});

itOnEveryStore("stop resolves only once the results of running jobs are stored", async (world) => {
  const { job, jobs } = probe(takes(100, "done"));
  const scheduler = await world.start({ jobs });
  const { id } = await scheduler.queue(job);
  await world.advance();
  const store = world.tap(scheduler).stall("settle");
  const stopped = scheduler.stop().then(() => world.elapsed);
  await world.advance(SECOND);
  store();
  expect(await stopped).toBe(SECOND);
  await world.exit(scheduler);
  expect(await world.scheduler().result(id)).toBe("done");
});

itOn(["postgres"], "polling carries on while notifications are silent, and one that comes is heeded", async (world) => {
  const { job, jobs, times } = probe();
  const worker = await world.start({ jobs, pollMs: SECOND });
  const producer = world.scheduler();
  await producer.queue(job);
  await world.advance(1500);
  await producer.queue(job);
  for (const watcher of world.tap(worker).watchers) watcher.wake();
  await world.advance();
  expect(times()).toEqual([1000, 1500]);
});

itOn(ROOMY_STORES, "history adds no call to a claim", async (world) => {
  const { job, jobs } = probe();
  const scheduler = world.scheduler({ jobs, concurrency: 100 });
  const { calls } = world.tap(scheduler);
  const callsToRun = async (count: number) => {
    await scheduler.queueMany(job, entries(count));
    calls.length = 0;
    await scheduler.runDue();
    return [...calls];
  };
  const onEmptyStore = await callsToRun(1);
  await callsToRun(1000);
  expect(await callsToRun(1)).toEqual(onEmptyStore);
});

itOnEveryStore("a NUL or half a character in an error or a result does not block the job's end", async (world) => {
  const text = "a\0b\ud83d";
  const { job, jobs } = probe(async ({ payload, progress }) => {
    await progress(text);
    if (payload) throw Object.assign(new Error(text), { code: text });
    return text;
  });
  const scheduler = await world.start({ jobs });
  const { id } = await scheduler.queue(job);
  await scheduler.schedule({ at: START }, job, { id: "s", payload: true, retry: { maxAttempts: 1 } });
  await world.advance();
  expect(await scheduler.job(id)).toMatchObject({ result: text, progress: text });
  expect(await history(scheduler, "s")).toEqual([["failed", 0]]);
  expect(await scheduler.getSchedule("s")).toMatchObject({ lastRun: { error: text } });
});

itOn(["sqlite"], "callers wait out another writer's lock on SQLite, and succeed", async (world) => {
  const schedulers = [world.scheduler(), world.scheduler()];
  await schedulers[0]!.stats();
  const writer = new DatabaseSync(world.path!);
  writer.exec("BEGIN IMMEDIATE");
  const queueing = Promise.all(schedulers.map((scheduler) => scheduler.queue(probe().job)));
  await new Promise(setImmediate);
  expect(writer.prepare("SELECT id FROM belfry_jobs").all()).toEqual([]);
  writer.close();
  expect(await statesOf(schedulers[0]!, await queueing)).toEqual(["pending", "pending"]);
});
