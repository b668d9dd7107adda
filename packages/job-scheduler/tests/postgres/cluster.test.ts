import { startPostgres } from "@belfry/testing/postgres";
import { waitFor } from "@belfry/testing/processes";
import { describe, it, vi } from "vitest";
import { clusterFor, ROUTES, times } from "./cluster.ts";

vi.setConfig({ testTimeout: 180_000 });

const ascending = (numbers: number[]) => numbers.toSorted((a, b) => a - b);
const gaps = (numbers: number[]) => numbers.slice(1).map((number, index) => number - numbers[index]!);

describe.concurrent.each(ROUTES)("workers that reach Postgres %s", (route) => {
  it("rerun a killed worker's job within 20 s at default settings", async (test) => {
    const { scheduler, spawn } = await clusterFor(test, route);
    const victim = await spawn();
    const { id } = await scheduler.queue("held");
    await victim.first("start");
    const heir = await spawn();
    const killedAt = Date.now();
    await victim.kill();

    const rerun = await heir.first("start");
    test.expect(rerun).toMatchObject({ id, attempt: 1 });
    test.expect(rerun.at - killedAt).toBeLessThan(20_000);
    heir.tell({ type: "release" });
    test.expect(await scheduler.result(id)).toBe(heir.pid);
  });

  it("fire an every-second schedule once a second in all, while they join and leave", async (test) => {
    const { scheduler, spawn, all } = await clusterFor(test, route);
    const twoMoreRuns = (from = all("start").length) => waitFor(() => all("start").length >= from + 2);
    const [first, second] = await Promise.all([spawn(), spawn()]);
    await scheduler.schedule("* * * * * *", "brief", { id: "tick", overlap: "allow", missed: "all" });
    await twoMoreRuns();
    await first.stop();
    const third = await spawn();
    await twoMoreRuns();
    await second.stop();
    await twoMoreRuns();
    await scheduler.pause("tick");
    await waitFor(async () => (await scheduler.jobs()).items.every(({ finishedAt }) => finishedAt));
    await third.stop();

    test.expect(new Set(gaps(ascending(all("start").map((run) => run.scheduledAt))))).toEqual(new Set([1000]));
    test.expect((await scheduler.jobs({ scheduleId: "tick" })).items).toHaveLength(all("start").length);
  });

  it("keep the newer result when a frozen worker wakes past its lease", async (test) => {
    const { scheduler, spawn } = await clusterFor(test, route);
    const frozen = await spawn({ options: { leaseMs: 2000 } });
    const { id } = await scheduler.queue("held");
    await frozen.first("start");
    frozen.signal("SIGSTOP");
    frozen.tell({ type: "release" });
    const heir = await spawn();
    heir.tell({ type: "release" });
    test.expect(await scheduler.result(id)).toBe(heir.pid);
    const settled = await scheduler.job(id);

    frozen.signal("SIGCONT");
    await frozen.first("end");
    await frozen.stop();
    test.expect(await scheduler.job(id)).toEqual(settled);
    test.expect(frozen.all("stored")).toEqual([]);
  });

  it("run nothing early, twice or never with clocks five minutes fast and slow", async (test) => {
    const { scheduler, spawn, all, completed } = await clusterFor(test, route);
    const slow = await spawn({ skewMs: -300_000 });
    const held = await scheduler.queue("held");
    await slow.first("start");
    const fast = await spawn({ skewMs: 300_000 });
    const distant = await scheduler.queue("novel", { delayMs: 240_000 });
    const sentAt = Date.now();
    for (const worker of [slow, fast]) {
      worker.tell({ type: "queue", name: "brief", entries: times(10, () => ({ delayMs: 1500 })) });
    }
    await scheduler.schedule({ everyMs: 1000 }, "brief", { id: "tick", overlap: "allow", maxRuns: 3 });
    await completed("brief", 23);
    slow.tell({ type: "release" });
    test.expect(await scheduler.result(held.id)).toBe(slow.pid);

    await waitFor(() => all("end").length >= 24);
    test.expect(all("start")).toHaveLength(24);
    test.expect(all("start").filter((run) => run.at < run.scheduledAt)).toEqual([]);
    for (const { runAt } of all("queued").flatMap(({ jobs }) => jobs)) test.expect(runAt).toBeGreaterThan(sentAt);
    test.expect(await scheduler.job(distant.id)).toMatchObject({ state: "pending" });
  });

  it("hear of a committed transaction's job, and never of a rolled-back one's", async (test) => {
    const { scheduler, spawn, pool } = await clusterFor(test, route);
    // Directly, only a notification can wake it in time. Through PgBouncer, listening must at least do no harm.
    const worker = await spawn({ listen: true, options: { pollMs: route === "directly" ? 60_000 : 1000 } });
    const queueAnd = async (end: string) => {
      const tx = await pool.connect();
      await tx.query("BEGIN");
      const job = await scheduler.queue("brief", { tx });
      await tx.query(end).finally(() => tx.release());
      return job.id;
    };
    const [undone, kept] = [await queueAnd("ROLLBACK"), await queueAnd("COMMIT")];
    test.expect(await worker.first("start")).toMatchObject({ id: kept });
    test.expect(await scheduler.job(undone)).toBeUndefined();
    test.expect(await scheduler.result(kept)).toBe(worker.pid);
  });

  it("abort a handler within 2 s of a cancel in another process", async (test) => {
    const { scheduler, spawn } = await clusterFor(test, route);
    const worker = await spawn();
    const { id } = await scheduler.queue("held");
    await worker.first("start");
    test.expect(await scheduler.cancel(id)).toBe(true);
    const cancelledAt = Date.now();

    const abort = await worker.first("abort");
    test.expect(abort.code).toBe("JOB_SCHEDULER.CANCELLED");
    test.expect(abort.at - cancelledAt).toBeLessThan(2000);
    await test.expect(scheduler.result(id)).rejects.toMatchObject({ code: "JOB_SCHEDULER.EXECUTION_FAILED" });
  });

  it("leave a name that only the next deploy knows, and burn none of its attempts", async (test) => {
    const { scheduler, spawn } = await clusterFor(test, route);
    const old = await spawn({ names: ["brief"] });
    const novel = await scheduler.queue("novel", { priority: "critical" });
    await scheduler.result((await scheduler.queue("brief")).id);
    test.expect(await scheduler.job(novel.id)).toEqual(novel);

    const next = await spawn();
    test.expect(await scheduler.result(novel.id)).toBe(next.pid);
    test.expect(await scheduler.job(novel.id)).toMatchObject({ attempt: 1, errors: [] });
    test.expect(old.output).toBe("");
  });
});

describe.concurrent.each(ROUTES)("busy workers that reach Postgres %s", (route) => {
  it("keep limits and unique keys among the four of them", async (test) => {
    const { scheduler, schema, pool, spawnMany, all, completed } = await clusterFor(test, route);
    const workers = await spawnMany(4);
    const keys = ["x", "y", "z"];
    await scheduler.queueMany(
      "paired",
      times(120, (n) => ({ payload: { key: keys[n % 3], ms: 20 } })),
    );
    await completed("paired", 120);
    await waitFor(() => all("end").length === 120);
    const endOf = new Map(all("end").map(({ id, at }) => [id, at]));
    const atOnce = all("start").map(
      ({ payload, at }, _, runs) =>
        runs.filter((run) => run.payload.key === payload.key && run.at <= at && at < endOf.get(run.id)!).length,
    );
    test.expect(Math.max(...atOnce)).toBe(2);

    // The limit is on claims, which only the database sees.
    await pool.query(`CREATE TABLE ${schema}.claims (key text, at bigint);
      CREATE FUNCTION ${schema}.note() RETURNS trigger LANGUAGE plpgsql AS
        'BEGIN INSERT INTO ${schema}.claims VALUES (NEW.rate_key, NEW.claimed_at); RETURN NULL; END';
      CREATE TRIGGER note AFTER UPDATE ON ${schema}.jobs FOR EACH ROW
        WHEN (OLD.state = 'pending' AND NEW.state = 'running') EXECUTE FUNCTION ${schema}.note()`);
    await scheduler.queueMany(
      "metered",
      times(90, (n) => ({ payload: { key: keys[n % 3] } })),
    );
    await completed("metered", 90);
    const { rows } = await pool.query(`SELECT count(*)::integer AS claims, max(recent)::integer AS most FROM (
      SELECT count(*) OVER (PARTITION BY key ORDER BY at RANGE 299 PRECEDING) AS recent FROM ${schema}.claims) windows`);
    test.expect(rows).toEqual([{ claims: 90, most: 5 }]);

    for (const [index, worker] of workers.entries()) {
      const entries = times(50, (n) => ({ uniqueKey: `key ${index % 2 ? n : 49 - n}`, delayMs: 3_600_000 }));
      worker.tell({ type: "queue", name: "novel", entries });
    }
    const answers = (await Promise.all(workers.map((worker) => worker.first("queued")))).flatMap(({ jobs }) => jobs);
    test.expect(answers.filter((job) => !job.duplicate)).toHaveLength(50);
    test.expect(new Set(answers.map(({ id }) => id)).size).toBe(50);
    test.expect(workers.map(({ output }) => output).join("")).toBe("");
  });

  it("outlast a crash of the server, and write the results that were waiting", async (test) => {
    const server = await startPostgres({ settings: { fsync: "off" } });
    test.onTestFinished(() => server.stop());
    const { scheduler, spawnMany, all, completed } = await clusterFor(test, route, server.url);
    const workers = await spawnMany(2, { options: { concurrency: 24 } });
    const held = await scheduler.queueMany(
      "held",
      times(6, () => ({})),
    );
    await waitFor(() => all("start").length === 6);
    await scheduler.queueMany(
      "brief",
      times(2000, () => ({ payload: { ms: 20 } })),
    );
    await waitFor(() => all("end").length > 100);

    await server.halt("immediate");
    for (const worker of workers) worker.tell({ type: "release" });
    const askedAt = Date.now();
    const refusal = await scheduler.queue("novel", { delayMs: 3_600_000 }).catch((error: unknown) => error);
    test.expect(refusal).toMatchObject({ code: "STORE.UNAVAILABLE" });
    test.expect(Date.now() - askedAt).toBeLessThan(15_000);
    await waitFor(() => all("end").filter(({ payload }) => !payload).length === 6);
    await server.resume();

    await waitFor(() => all("stored").length === 6);
    await waitFor(() => scheduler.stats().catch(() => false));
    await completed("brief", 2000);
    for (const { id } of held) test.expect(all("start").filter((run) => run.id === id)).toHaveLength(1);
    for (const worker of workers) {
      test.expect(worker.alive).toBe(true);
      test.expect(worker.output).toContain("STORE.UNAVAILABLE");
      test.expect(worker.output).not.toContain(new URL(server.url).password);
    }
  });
});

describe.each(ROUTES)("four workers that reach Postgres %s", (route) => {
  it("run each of 50,000 jobs exactly once", async (test) => {
    const { scheduler, spawnMany, completed } = await clusterFor(test, route);
    const workers = await spawnMany(4);
    const jobs = await scheduler.queueMany(
      "count",
      times(50_000, () => ({})),
    );
    await completed("count", 50_000);

    const shares = await Promise.all(workers.map(async (worker) => (await worker.stop()).counted));
    test.expect(shares.flat().sort()).toEqual(jobs.map(({ id }) => id));
    test.expect(shares.filter((share) => share.length > 0).length).toBeGreaterThan(1);
    test
      .expect(await Promise.all(workers.map(({ exited }) => exited)))
      .toEqual(times(4, () => ({ code: 0, signal: null })));
  });
});
