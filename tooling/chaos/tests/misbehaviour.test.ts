import {
  createJobScheduler,
  defineJob,
  FakeClock,
  type JobContext,
  type JobSchedulerOptions,
  memoryStore,
} from "@belfry/job-scheduler";
import { sqliteStore } from "@belfry/store-sqlite";
import { describe, expect, it, onTestFinished } from "vitest";

const SILENT = { debug() {}, info() {}, warn() {}, error() {} };

function explode(): never {
  throw new Error("boom");
}

const unreadable = new Proxy({}, { get: explode, getPrototypeOf: explode, has: explode, ownKeys: explode });

describe.each([
  ["memory", () => memoryStore()],
  ["SQLite", () => sqliteStore({ path: ":memory:" })],
])("on %s", (_name, makeStore) => {
  /** One slot, so that the good job runs only if the bad one gives it up. */
  async function queueBoth(handler: (context: JobContext) => unknown, options: JobSchedulerOptions, timeoutMs = 1000) {
    const store = makeStore();
    const jobs = [
      defineJob({ name: "bad", handler, timeoutMs, retry: { maxAttempts: 2, delaysMs: [10] } }),
      defineJob({ name: "good", handler: () => "fine" }),
    ];
    const scheduler = createJobScheduler({ store, jobs, concurrency: 1, logger: SILENT, ...options });
    onTestFinished(() => scheduler.stop({ graceMs: 0 }).then(() => store.close()));
    return { scheduler, bad: await scheduler.queue("bad"), good: await scheduler.queue("good") };
  }

  async function fateOf(
    handler: (context: JobContext) => unknown,
    options: JobSchedulerOptions = {},
    listener?: () => unknown,
  ) {
    const clock = new FakeClock();
    const { scheduler, bad, good } = await queueBoth(handler, { clock, ...options });
    const reported: unknown[] = [];
    scheduler.on("scheduler:error", ({ error }) => reported.push(error));
    for (const event of ["job:start", "job:complete", "scheduler:error"] as const)
      if (listener) scheduler.on(event, listener);
    await scheduler.start();
    await clock.advance(10_000);
    expect(await scheduler.job(good.id)).toMatchObject({ state: "completed", result: "fine" });
    expect(scheduler.health()).toMatchObject({ ok: true, running: 0 });
    return { ...(await scheduler.job(bad.id))!, reported };
  }

  it.each([
    ["text", "no luck"],
    ["undefined", undefined],
    ["null", null],
    ["a symbol", Symbol("odd")],
    ["a BigInt", 1n],
    ["an object with no prototype", Object.create(null)],
    ["an object that throws when read", unreadable],
  ])("retries and then fails a handler that throws %s", async (_what, thrown) => {
    const job = await fateOf(() => Promise.reject(thrown));
    expect(job).toMatchObject({ state: "failed", attempt: 2 });
    expect(job.errors.map(({ message }) => message)).toEqual([expect.stringMatching(/./), expect.stringMatching(/./)]);
  });

  it("times out a handler that never settles, and gives its slot to another", async () => {
    const timeout = { code: "JOB_SCHEDULER.TIMEOUT" };
    expect(await fateOf(() => new Promise(() => {}))).toMatchObject({ state: "failed", errors: [timeout, timeout] });
  });

  it("discards what a handler returns after its timeout", async () => {
    const job = await fateOf(({ clock }) => clock.sleep(1500).then(() => "late"));
    expect([job.state, job.result]).toEqual(["failed", undefined]);
  });

  it.each([
    ["throws", explode],
    ["rejects", async () => explode()],
  ])("reports a listener that %s, and completes the job", async (_how, listener) => {
    const job = await fateOf(() => "done", {}, listener);
    expect(job).toMatchObject({ state: "completed", attempt: 1 });
    expect(job.reported).toContainEqual(new Error("boom"));
  });

  it.each([
    ["throws", explode],
    ["rejects", async () => explode()],
  ])("ignores a logger that %s", async (_how, log: () => void) => {
    const job = await fateOf(explode, { logger: { debug: log, info: log, warn: log, error: log } });
    expect(job).toMatchObject({ state: "failed", attempt: 2 });
  });

  it("fails the attempt whose middleware throws", async () => {
    const job = await fateOf(() => "done", { middleware: ({ name }, next) => (name === "bad" ? explode() : next()) });
    expect(job).toMatchObject({ state: "failed", errors: [{ message: "boom" }, { message: "boom" }] });
  });

  it("completes, once, a handler that blocks the event loop past its lease and its timeout", async () => {
    let runs = 0;
    const block = () => {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);
      return ++runs;
    };
    const { scheduler, bad, good } = await queueBoth(block, { leaseMs: 100, pollMs: 10 }, 50);
    await scheduler.start();
    expect(await Promise.all([scheduler.result(bad.id), scheduler.result(good.id)])).toEqual([1, "fine"]);
    expect(runs).toBe(1);
  });
});
