import { createJobScheduler, JOB_SCHEDULER_EVENTS } from "@belfry/job-scheduler";
import { describe, expect, it } from "vitest";
import { entries, hangs, probe, refusal, statesOf, throws } from "../world/probes.ts";
import { MINUTE, SECOND } from "../world/time.ts";
import { itInMemory, itOnEveryStore } from "../world/world.ts";

const rejects = () => Promise.reject(new Error("boom"));
const once = { retry: { maxAttempts: 1 } };

/** Throws at every touch. */
function revoked(): object {
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  return proxy;
}

describe("a handler", () => {
  itOnEveryStore("that throws a non-error fails with what can be told of it", async (world) => {
    const circular: any = {};
    circular.self = circular;
    const undescribed = { message: "a value that cannot be described was thrown" };
    const cases: [thrown: unknown, stored: object][] = [
      ["text", { message: "text" }],
      [undefined, { message: "undefined" }],
      [null, { message: "null" }],
      [7n, { message: "7" }],
      [Symbol("odd"), { message: "Symbol(odd)" }],
      [{ status: 503 }, { message: '{"status":503}' }],
      [
        { message: "denied", code: 403 },
        { message: "denied", code: "403" },
      ],
      [circular, { message: "an object with no message" }],
      [revoked(), undescribed],
    ];
    const { job, jobs } = probe(({ payload }) => {
      throw cases[payload]![0];
    }, once);
    const scheduler = await world.start({ jobs });
    await scheduler.queueMany(job, entries(cases.length));
    await world.advance();
    const { items } = await scheduler.jobs();
    expect(items.reverse()).toMatchObject(cases.map(([, stored]) => ({ state: "failed", errors: [stored] })));
  });

  itOnEveryStore("that fails for a deeper reason has that stored and logged", async (world) => {
    const cause = Object.assign(new Error("other side closed"), { code: "E_SOCKET" });
    const { job, jobs } = probe(() => Promise.reject(new Error("fetch failed", { cause })), once);
    const scheduler = world.scheduler({ jobs });
    const { id } = await scheduler.queue(job);
    await scheduler.runDue();
    expect((await scheduler.job(id))!.errors[0]!.causes).toEqual([{ message: "other side closed", code: "E_SOCKET" }]);
    expect(world.logs[0]!.message).toContain("fetch failed (caused by: E_SOCKET: other side closed)");
  });

  itOnEveryStore("that never settles times out, and the next job gets its slot", async (world) => {
    const { job, jobs } = probe(({ payload }) => payload || hangs(), { timeoutMs: SECOND, ...once });
    const scheduler = await world.start({ jobs, concurrency: 1 });
    const queued = await scheduler.queueMany(job, entries(2));
    await world.advance(SECOND);
    expect(await statesOf(scheduler, queued)).toEqual(["failed", "completed"]);
  });

  itInMemory("that rejects after its timeout is not heard", async (world) => {
    const { job, jobs } = probe(({ clock }) => clock.sleep(20).then(throws), { timeoutMs: 10, ...once });
    const scheduler = await world.start({ jobs });
    const { id } = await scheduler.queue(job);
    await world.advance(20);
    expect((await scheduler.job(id))!.errors).toEqual([refusal("TIMEOUT")]);
  });

  it("that blocks the event loop past its timeout and its lease completes, once", async () => {
    const { job, jobs, runs } = probe(({ payload }) => {
      if (payload === 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 400);
      return payload;
    });
    const scheduler = createJobScheduler({ jobs, leaseMs: 300 });
    const queued = await scheduler.queueMany(job, [{ payload: 0, timeoutMs: 50 }, { payload: 1 }]);
    await scheduler.start();
    expect(await Promise.all(queued.map(({ id }) => scheduler.result(id)))).toEqual([0, 1]);
    await scheduler.stop();
    expect(runs).toHaveLength(2);
  });

  itOnEveryStore("whose result cannot be stored completes without it, and does not run again", async (world) => {
    const results = [
      { total: 1n },
      new Map(),
      {
        get broken() {
          return throws();
        },
      },
    ];
    const { job, jobs, runs } = probe(({ payload }) => results[payload]);
    const scheduler = await world.start({ jobs });
    const queued = await scheduler.queueMany(job, entries(results.length));
    await world.advance(MINUTE);
    expect(runs).toHaveLength(results.length);
    expect(await statesOf(scheduler, queued)).toEqual(results.map(() => "completed"));
    expect((await scheduler.job(queued[0]!.id))!.reason).toMatch(/result was not stored: .*result.total is a bigint/);
    expect(world.logs).toMatchObject([{ level: "warn" }]);
  });
});

for (const [manner, fault] of Object.entries({ throws, rejects })) {
  describe(`other code that ${manner}`, () => {
    itInMemory("as a listener or a bus is reported, and harms neither jobs nor other listeners", async (world) => {
      const scheduler = await world.start({ events: { emit: fault } });
      const heard: string[] = [];
      for (const event of Object.values(JOB_SCHEDULER_EVENTS)) {
        scheduler.on(event, fault);
        scheduler.on(event, () => heard.push(event));
      }
      expect(await scheduler.result((await scheduler.queue(() => "done")).id)).toBe("done");
      await world.advance();
      expect(heard.filter((event) => event !== "scheduler:error")).toEqual(["job:start", "job:complete"]);
      expect(world.takeTroubles()).toEqual(Array(4).fill(new Error("boom")));
    });

    itInMemory("as a logger harms nothing", async (world) => {
      const logger: any = { warn: fault, error: fault };
      const scheduler = await world.start({ logger });
      const { id } = await scheduler.queue(throws, { retry: { maxAttempts: 2, delaysMs: [1] } });
      await world.advance(1);
      expect(await scheduler.job(id)).toMatchObject({ state: "failed", attempt: 2 });
    });

    itInMemory("as middleware fails that attempt, which is retried", async (world) => {
      const { job, jobs, runs } = probe();
      const scheduler = await world.start({
        jobs,
        middleware: ({ attempt }, next) => (attempt > 1 ? next() : fault()),
      });
      const { id } = await scheduler.queue(job);
      await world.advance(SECOND);
      expect([runs.length, await scheduler.job(id)]).toMatchObject([
        1,
        { state: "completed", errors: [{ attempt: 1 }] },
      ]);
    });
  });
}
