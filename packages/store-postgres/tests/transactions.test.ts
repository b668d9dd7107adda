import pg from "pg";
import { describe, expect, it } from "vitest";
import {
  allJobs,
  backendWith,
  begin,
  claim,
  complete,
  deadlines,
  declare,
  ended,
  expectClaim,
  freshSchema,
  idsOf,
  insert,
  jobId,
  jobRow,
  jobRows,
  poolWith,
  handledNamesOf,
  rejectionFrom,
  revised,
  scheduleRow,
  serials,
  stored,
  T,
  UNAVAILABLE,
  UNLIMITED,
  update,
  waitingIn,
} from "./stores.ts";

const keyed = (serial: number, uniqueKey = "k") => jobRow(serial, { uniqueKey });

describe("a write in the caller's transaction", () => {
  it.each([
    ["COMMIT", [1]],
    ["ROLLBACK", []],
  ])("is seen only there until %s", async (end, expected) => {
    const [backend, tx] = [backendWith(), await begin()];
    const schedules = [{ id: "s", expected: null, row: scheduleRow("s") }];
    expect(await backend.commit({ insert: [keyed(1)], schedules }, { tx })).toBe(true);
    expect(await backend.getJobs([jobId(1)], tx)).toEqual([keyed(1)]);
    expect(await backend.getHolders("a", ["k"], tx)).toEqual([keyed(1)]);
    expect(await backend.listJobs({ limit: 9 }, tx)).toEqual([keyed(1)]);
    expect(await backend.getSchedules(["s"], tx)).toEqual([scheduleRow("s")]);
    await expectClaim(backend, {}, []);
    await tx.query(end);
    await expectClaim(backend, {}, expected);
  });

  it("leaves nothing of a refused change, and the transaction usable with its own settings", async () => {
    const [backend, tx] = [backendWith(), await begin()];
    await insert(backend, keyed(1), jobRow(2));
    await tx.query("SET LOCAL lock_timeout = '7s'");
    const cancel = ended(jobRow(2), "cancelled");
    expect(await backend.commit({ update: [cancel], insert: [jobRow(3), keyed(4)] }, { tx })).toBe(false);
    expect(await backend.commit({ update: [cancel, jobRow(1, { version: 9 })] }, { tx })).toBe(false);
    expect(await backend.commit({ insert: [keyed(5, "free")] }, { tx })).toBe(true);
    const settings = "SELECT current_setting('lock_timeout') AS lock, current_setting('enable_seqscan') AS scan";
    expect((await tx.query(settings)).rows).toEqual([{ lock: "7s", scan: "on" }]);
    await tx.query("COMMIT");
    expect(await allJobs(backend)).toEqual([keyed(1), jobRow(2), keyed(5, "free")]);
  });

  it.each([
    ["COMMIT", false],
    ["ROLLBACK", true],
  ])("waits for a rival for its key to %s", async (end, accepted) => {
    const schema = freshSchema();
    const [backend, rival, tx] = [backendWith({ schema }), await begin(), await begin()];
    await backend.commit({ insert: [keyed(1)] }, { tx: rival });
    const waiting = backend.commit({ insert: [keyed(2)] }, { tx });
    await waitingIn(schema);
    await rival.query(end);
    expect(await waiting).toBe(accepted);
    expect((await tx.query("COMMIT")).command).toBe("COMMIT");
  });

  it("gives up on a lock in bounded time, without aborting the transaction", async () => {
    const schema = freshSchema();
    const [rival, tx] = [await begin(), await begin()];
    await backendWith({ schema }).commit({ insert: [keyed(1)] }, { tx: rival });
    const waiting = backendWith({ schema, timeoutMs: 1500 }).commit({ insert: [keyed(2)] }, { tx });
    await expect(waiting).rejects.toThrow("another transaction has held");
    expect((await tx.query("COMMIT")).command).toBe("COMMIT");
  });

  it("takes a tx that resolves to bare rows, and explains one that resolves to neither", async () => {
    const [backend, client] = [backendWith(), await begin()];
    const query = async (text: string, values?: unknown[]) => (await client.query(text, values)).rows;
    expect(await backend.commit({ insert: [jobRow(1)] }, { tx: { query } })).toBe(true);
    await expect(backend.now!({ query: async () => {} })).rejects.toThrow("must resolve to { rows }");
  });

  it("keeps the code of an error in the transaction", async () => {
    const [backend, tx] = [backendWith(), await begin("READ ONLY")];
    const refusal = { ...UNAVAILABLE, cause: { code: "25006" } };
    await expect(backend.commit({ insert: [jobRow(1)] }, { tx })).rejects.toMatchObject(refusal);
  });

  it("names an aborted transaction as the cause", async () => {
    const [backend, tx] = [backendWith(), await begin()];
    await expect(tx.query("SELECT 1 / 0")).rejects.toThrow();
    const aborted = { ...UNAVAILABLE, message: expect.stringContaining("is aborted"), cause: { code: "25P02" } };
    await expect(backend.now!(tx)).rejects.toMatchObject(aborted);
    await expect(backend.commit({ insert: [jobRow(1)] }, { tx })).rejects.toMatchObject(aborted);
  });

  it("takes a driver that passes every value as text", async () => {
    const [backend, client] = [backendWith(), await begin()];
    const tx = {
      query: (text: string, values?: unknown[]) => client.query(text.replace(/\$\d+/g, "($&::text)"), values),
    };
    const records = [{ kind: "note", scope: "", key: "k", value: "1" }];
    const schedules = [{ id: "s", expected: null, row: scheduleRow("s") }];
    const tagged = jobRow(2, { tags: ["t"], scheduleId: "s" });
    expect(await backend.commit({ insert: [tagged] }, { tx })).toBe(true);
    expect(await backend.commit({ insert: [keyed(1)], schedules, records }, { tx })).toBe(true);
    expect(await backend.getJobs([jobId(1)], tx)).toEqual([keyed(1)]);
    expect(await backend.getHolders("a", ["k"], tx)).toEqual([keyed(1)]);
    expect(await backend.getSchedules(["s"], tx)).toEqual([scheduleRow("s")]);
    expect(await backend.getRecords(records, tx)).toMatchObject(records);
    expect(await backend.listJobs({ states: ["pending"], tag: "t", scheduleId: "s", limit: 9 }, tx)).toEqual([tagged]);
  });

  it("cancels a statement that it gives up on, and no one else's", async () => {
    const schema = freshSchema();
    const [locker, client, other] = [await begin(), await begin(), await begin()];
    const backend = backendWith({ schema, timeoutMs: 1000 });
    await backendWith({ schema }).open();
    await locker.query(`LOCK TABLE ${schema}.jobs`);
    const patient = backendWith({ schema, timeoutMs: 60_000 }).commit({ insert: [jobRow(2)] }, { tx: other });
    const tx = { query: (text: string, values?: unknown[]) => client.query(text, values) };
    await expect(backend.commit({ insert: [jobRow(1)] }, { tx })).rejects.toThrow(/no answer.*roll back/);
    expect((await client.query("COMMIT")).command).toBe("ROLLBACK");
    await locker.query("COMMIT");
    expect(await patient).toBe(true);
  });

  it("refuses more than one statement can carry", async () => {
    const payload = "x".repeat(250_000);
    const change = { insert: jobRows(2000, () => ({ payload })) };
    await expect(backendWith().commit(change, { tx: await begin() })).rejects.toThrow("make several calls");
  });
});

describe("the engine, while a user's transaction holds rows", () => {
  it("claims, renews, settles and prunes around them", async () => {
    const [backend, tx] = [backendWith(), await begin()];
    await insert(backend, ...jobRows(4), jobRow(5, { state: "failed", finishedAt: T }));
    const [held, free] = await expectClaim(backend, { count: 2 }, [1, 2]);
    const changes = [ended(held!, "cancelled"), ended(jobRow(3), "cancelled"), revised(await stored(backend, 5))];
    await backend.commit({ update: changes }, { tx });

    await expectClaim(backend, { handledNames: handledNamesOf([], { a: { concurrency: 9 } }) }, [4]);
    await expectClaim(backend, {}, []);
    expect(await backend.renew({ now: T, storeClock: false, leases: [held!, free!], leaseMs: 99 })).toEqual([]);
    expect(await stored(backend, 2)).toMatchObject({ leaseUntil: T + 99 });
    expect(await rejectionFrom(backend.progress(held!, "1"))).toBe("locked");
    expect(await backend.settle([ended(held!), ended(free!, "completed", T + 1)])).toEqual([held!.id]);
    expect(await backend.commit({ update: [ended(held!)] }, { background: true })).toBe(false);
    await backend.prune({ now: T, completedBy: T, endedBy: T, limit: 9 });

    await tx.query("ROLLBACK");
    await complete(backend, held!);
    await expectClaim(backend, {}, [3]);
    expect(await allJobs(backend)).toHaveLength(5);
  });

  it("is offered the other due schedules", async () => {
    const [backend, tx] = [backendWith(), await begin()];
    await declare(backend, scheduleRow("held"), scheduleRow("other"));
    const schedules = [{ id: "held", expected: 1, row: scheduleRow("held", { version: 2 }) }];
    await backend.commit({ schedules }, { tx });
    expect(idsOf(await backend.dueSchedules(UNLIMITED, T, 1))).toEqual(["other"]);
    expect(await backend.commit({ schedules }, { background: true })).toBe(false);
  });

  it("moves a lane up once its next job is let go", async () => {
    const [backend, tx] = [backendWith(), await begin()];
    const next = jobRow(2, { scheduleId: "s", behind: true });
    await insert(backend, jobRow(1, { scheduleId: "s" }), next);
    const running = await expectClaim(backend, {}, [1]);
    await backend.commit({ update: [ended(next, "cancelled")] }, { tx });
    await complete(backend, ...running);
    await expectClaim(backend, {}, []);
    await tx.query("ROLLBACK");
    expect(await deadlines(backend)).toMatchObject({ claim: T });
    await expectClaim(backend, {}, [2]);
  });

  it("moves a successor up once a rival holder is rolled back", async () => {
    const [backend, tx] = [backendWith(), await begin()];
    await insert(backend, keyed(1), { ...keyed(2), behind: true });
    await complete(backend, ...(await expectClaim(backend, {}, [1])));
    await backend.commit({ insert: [keyed(3)] }, { tx });
    await expectClaim(backend, {}, []);
    await tx.query("ROLLBACK");
    await expectClaim(backend, {}, [2]);
  });

  it("gets a connection although more writes than the pool has are waiting", async () => {
    const schema = freshSchema();
    const [backend, tx] = [backendWith({ schema, maxConnections: 1, timeoutMs: 30_000 }), await begin()];
    await insert(backend, jobRow(1));
    await backend.commit({ insert: [keyed(2)] }, { tx });
    const waiting = [3, 4, 5].map((serial) => backend.commit({ insert: [keyed(serial)] }));
    await waitingIn(schema);
    await expectClaim(backend, {}, [1]);
    await tx.query("COMMIT");
    expect(await Promise.all(waiting)).toEqual([false, false, false]);
  });
});

describe("a change of several statements", () => {
  const payload = JSON.stringify("x".repeat(500_000));

  it("lands whole or not at all", async () => {
    const backend = backendWith();
    await insert(backend, keyed(100));
    const jobs = jobRows(20, () => ({ payload }));
    const schedules = [{ id: "s", expected: null, row: scheduleRow("s") }];
    expect(await backend.commit({ insert: [...jobs, keyed(21)], schedules })).toBe(false);
    expect(serials(await allJobs(backend))).toEqual([100]);
    const owner = { id: "app", version: 1, deploy: null };
    const freed = [ended(keyed(100), "cancelled")];
    expect(await backend.commit({ insert: [...jobs, keyed(21)], update: freed, schedules, owner })).toBe(true);
    await update(backend, ...jobs.map((job) => revised(job)));
    const outcomes = (await claim(backend)).map((job) => ({ ...ended(job), result: payload }));
    expect(await backend.settle([...outcomes, ended(jobRow(99))])).toEqual([jobId(99)]);
    expect(await backend.listJobs({ states: ["completed"], limit: 99 })).toHaveLength(21);
  });

  it("hands a key from one job to another, in whatever order they are given", async () => {
    const backend = backendWith();
    const failed = jobRow(1, { uniqueKey: "k", state: "failed", finishedAt: T });
    await insert(backend, failed, keyed(2));
    await update(backend, revised(keyed(1)), ended(keyed(2), "cancelled"));
    await expectClaim(backend, {}, [1]);
  });
});

describe("a borrowed pool", () => {
  it("keeps limits although its transactions are serializable by default", async () => {
    const backend = backendWith({ pool: poolWith({ options: "-c default_transaction_isolation=serializable" }) });
    const handledNames = handledNamesOf([], { a: { concurrency: 5 } });
    await insert(backend, ...jobRows(40));
    const claims = await Promise.all(jobRows(30).map(() => claim(backend, { handledNames, count: 1 })));
    expect([...claims.flat(), ...(await claim(backend, { handledNames }))]).toHaveLength(5);
  });

  it("may parse bigints its own way, and stays open after the store closes", async () => {
    const types = new pg.TypeOverrides();
    types.setTypeParser(pg.types.builtins.INT8, BigInt);
    const pool = poolWith({ types });
    const backend = backendWith({ pool });
    await insert(backend, jobRow(1));
    await declare(backend, scheduleRow("s"));
    expect(await backend.getSchedules(["s"])).toEqual([scheduleRow("s")]);
    expect(await deadlines(backend)).toMatchObject({ claim: T, schedule: T });
    await backend.close();
    expect((await pool.query("SELECT 1::bigint AS one")).rows).toEqual([{ one: 1n }]);
  });
});
