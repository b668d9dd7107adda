import { waitFor } from "@belfry/testing/processes";
import { postgresStore } from "@belfry/store-postgres";
import { describe, expect, it, onTestFinished, type TestContext, vi } from "vitest";
import { createJobScheduler, defineJob } from "../../src/index.ts";
import { clusterFor, type Route, ROUTES } from "./cluster.ts";

const HOUR = 3_600_000;

async function setUp(test: TestContext, route: Route) {
  const cluster = await clusterFor(test, route);
  async function begin(mode = "") {
    const tx = await cluster.pool.connect();
    onTestFinished(() => tx.release(true));
    await tx.query(`BEGIN ${mode}`);
    return tx;
  }
  return { ...cluster, begin };
}

describe.each(ROUTES)("a transaction that reaches Postgres %s", (route) => {
  it.for(["COMMIT", "ROLLBACK"])("takes every kind of write with it on %s, and emits no event", async (end, test) => {
    const { scheduler, begin } = await setUp(test, route);
    const [cancelled, paused, resumed] = await scheduler.queueMany("brief", [{}, {}, {}]);
    await scheduler.pause(resumed!.id);
    await scheduler.schedule({ everyMs: HOUR }, "brief", { id: "old" });
    const listener = vi.fn();
    for (const event of ["job:cancelled", "job:paused", "job:resumed"] as const) scheduler.on(event, listener);
    const states = async () => [
      ...(await scheduler.jobs()).items.map(({ state }) => state).reverse(),
      ...(await scheduler.schedules()).items.map(({ id, state }) => `${id} ${state}`),
    ];
    const before = await states();

    const tx = await begin();
    await scheduler.cancel(cancelled!.id, { tx });
    await scheduler.pause(paused!.id, { tx });
    await scheduler.resume(resumed!.id, { tx });
    await scheduler.queueMany("brief", [{}], { tx });
    await scheduler.schedule({ everyMs: HOUR }, "brief", { id: "new", tx });
    await scheduler.cancel("old", { tx });
    expect(await states()).toEqual(before);
    await tx.query(end);

    const after = ["cancelled", "paused", "pending", "pending", "new active", "old cancelled"];
    expect(await states()).toEqual(end === "COMMIT" ? after : before);
    expect(listener).not.toHaveBeenCalled();
  });

  it("outlives a duplicate, also one that a rival commits meanwhile", async (test) => {
    const { scheduler, begin } = await setUp(test, route);
    const [rival, tx] = [await begin(), await begin()];
    const holder = await scheduler.queue("brief", { uniqueKey: "k", tx: rival });
    const query = vi.fn((text: string, values?: unknown[]) => tx.query(text, values));
    const kept = scheduler.queue("brief", { uniqueKey: "k", tx: { query } });
    await waitFor(() => query.mock.calls.length > 1);
    await rival.query("COMMIT");

    expect(await kept).toMatchObject({ id: holder.id, duplicate: true });
    const refused = scheduler.queue("brief", { uniqueKey: "k", onDuplicate: "throw", tx });
    await expect(refused).rejects.toMatchObject({ code: "JOB_SCHEDULER.DUPLICATE_JOB" });
    expect((await tx.query("COMMIT")).command).toBe("COMMIT");
  });

  it("stays usable when its snapshot cannot see the holder of a key", async (test) => {
    const { scheduler, begin } = await setUp(test, route);
    const tx = await begin("ISOLATION LEVEL REPEATABLE READ");
    await scheduler.queue("novel", { tx });
    await scheduler.queue("brief", { uniqueKey: "k" });
    await expect(scheduler.queue("brief", { uniqueKey: "k", tx })).rejects.toMatchObject({ code: "STORE.UNAVAILABLE" });
    await tx.query("COMMIT");
    expect((await scheduler.jobs()).items).toHaveLength(2);
  });

  it("holds up no other job or schedule while it stays open", async (test) => {
    const { scheduler, begin, spawn } = await setUp(test, route);
    const held = await scheduler.queue("novel");
    await scheduler.schedule({ everyMs: 100 }, "novel", { id: "held" });
    await scheduler.schedule({ everyMs: 200 }, "brief", { id: "free" });
    const tx = await begin();
    await scheduler.cancel(held.id, { tx });
    await scheduler.pause("held", { tx });
    const worker = await spawn();
    await scheduler.result((await scheduler.queue("novel")).id);
    await waitFor(async () => (await scheduler.getSchedule("free"))!.runs >= 3);
    expect(await scheduler.job(held.id)).toEqual(held);

    await tx.query("ROLLBACK");
    expect(await scheduler.result(held.id)).toBe(worker.pid);
    await waitFor(async () => (await scheduler.getSchedule("held"))!.runs > 0);
  });
});

describe.each(ROUTES)("text that reaches Postgres %s", (route) => {
  it("comes back unchanged with NUL and lone surrogates, which a key refuses up front", async (test) => {
    const { pool, schema } = await clusterFor(test, route);
    const text = "a\0b \ud800 \udc00 \\u0000";
    const echo = defineJob({ name: "echo", handler: ({ payload }) => payload });
    const fail = defineJob({ name: "fail", retry: { maxAttempts: 1 }, handler: () => Promise.reject(new Error(text)) });
    const store = postgresStore({ pool, schema: `${schema}"; DROP TABLE jobs; --` });
    const logger = { debug() {}, info() {}, warn() {}, error() {} };
    const scheduler = createJobScheduler({ store, jobs: [echo, fail], logger });
    const payload = { [text]: text };
    const [echoed, failed] = [await scheduler.queue(echo, { payload }), await scheduler.queue(fail)];
    await scheduler.runDue();

    expect(await scheduler.job(echoed.id)).toMatchObject({ payload, result: payload });
    expect(await scheduler.job(failed.id)).toMatchObject({ state: "failed", errors: [{ message: text }] });
    const refusal = { code: "JOB_SCHEDULER.INVALID_OPTIONS" };
    await expect(scheduler.queue(echo, { uniqueKey: text })).rejects.toMatchObject(refusal);
    await expect(scheduler.queue(echo, { tags: [text] })).rejects.toMatchObject(refusal);
    await expect(scheduler.schedule("* * * * *", echo, { id: text })).rejects.toMatchObject(refusal);
    await store.close();
  });
});
