import { waitFor } from "@belfry/testing/processes";
import { describe, expect, it } from "vitest";
import {
  backendWith,
  begin,
  claim,
  complete,
  declare,
  ended,
  expectClaim,
  firstFormat,
  freshSchema,
  handledNamesOf,
  insert,
  jobId,
  jobRow,
  jobRows,
  LEASE_MS,
  poolWith,
  rejectionFrom,
  scheduleRow,
  serials,
  sql,
  stored,
  T,
  waitingIn,
} from "./stores.ts";

const keyed = (serial: number, key = serial) => jobRow(serial, { uniqueKey: `${key}` });
const renewal = (now: number) => ({ now, storeClock: false, leaseMs: LEASE_MS });

describe("a running job whose row an open transaction holds", () => {
  async function held(schema = freshSchema(), create = true) {
    const [backend, tx] = [backendWith({ schema, create }), await begin()];
    await insert(backend, ...jobRows(3));
    const leases = await claim(backend);
    await backend.commit({ update: leases.slice(0, 2).map((job) => ended(job, "cancelled")) }, { tx });
    return { schema, backend, tx, leases };
  }

  it("stays with a worker that renews it, and only for as long as it does", async () => {
    const { backend, tx, leases } = await held();
    for (const now of [T + 9, T + LEASE_MS])
      expect(await backend.renew({ ...renewal(now), leases: [leases[0]!] })).toEqual([]);
    await tx.query("ROLLBACK");
    expect(serials(await backend.overdueJobs(T + 2 * LEASE_MS - 1, 9)).sort()).toEqual([2, 3]);
    expect(await backend.overdueJobs(T + 2 * LEASE_MS, 9)).toHaveLength(3);
    await backend.prune({ now: T + 2 * LEASE_MS, completedBy: 0, endedBy: 0, limit: 9 });
    expect(await backend.listRecords({ kind: "lease", limit: 9 })).toEqual([]);
  });

  it("sets no deadline before the end of its renewed lease", async () => {
    const { backend, leases } = await held();
    const handledNames = { names: [leases[0]!.name], limits: new Map() };
    const deadlinesAt = (now: number) => backend.deadlines({ now, storeClock: false, handledNames });
    await backend.renew({ ...renewal(T + 9), leases: [leases[0]!, leases[2]!] });
    expect(await deadlinesAt(T + LEASE_MS)).toMatchObject({ overdue: T + LEASE_MS });

    await backend.renew({ ...renewal(T + 20), leases: [leases[1]!, leases[2]!] });
    const overdue = T + 9 + LEASE_MS;
    expect(await deadlinesAt(T + LEASE_MS)).toMatchObject({ overdue, anyOverdue: overdue });
  });

  it("is lost once the transaction commits", async () => {
    const { backend, tx, leases } = await held();
    await backend.renew({ ...renewal(T), leases });
    await tx.query("COMMIT");
    expect(await backend.renew({ ...renewal(T), leases })).toEqual(leases.slice(0, 2));
  });

  it("does not hide the other overdue jobs", async () => {
    const { backend } = await held();
    expect(serials(await backend.overdueJobs(T + LEASE_MS, 1))).toEqual([3]);
  });

  it("does not claim to have stored progress", async () => {
    const { backend, tx, leases } = await held();
    expect(await rejectionFrom(backend.progress(leases[0]!, "1"))).toBe("locked");
    await tx.query("ROLLBACK");
    expect(await backend.progress(leases[0]!, "2")).toBe(true);
    expect(await stored(backend, 1)).toMatchObject({ progress: "2" });
  });

  it("is passed over on format 1", async () => {
    const schema = freshSchema();
    await sql(firstFormat(schema));
    const { backend, leases } = await held(schema, false);
    expect(await backend.renew({ ...renewal(T + 1), leases })).toEqual([]);
    expect(await stored(backend, 3)).toMatchObject({ leaseUntil: T + 1 + LEASE_MS });
  });
});

describe("a write that meets a lock", () => {
  async function holding(timeoutMs: number) {
    const [schema, tx] = [freshSchema(), await begin()];
    const other = backendWith({ schema });
    await insert(other, jobRow(1));
    await declare(other, scheduleRow("s"));
    const schedules = [{ id: "s", expected: 1, row: scheduleRow("s", { version: 2 }) }];
    const change = { update: [ended(jobRow(1), "cancelled")], insert: [keyed(2)], schedules };
    await other.commit(change, { tx });
    return { backend: backendWith({ schema, timeoutMs }), schema, tx, change };
  }

  it("is marked as locked: at once with noWait, and otherwise when its time is up", async () => {
    const { backend, change } = await holding(1000);
    for (const part of [{ update: change.update }, { insert: [keyed(3, 2)] }, { schedules: change.schedules }]) {
      const call = backend.commit(part, { noWait: true });
      expect(await rejectionFrom(call)).toBe("locked");
      await expect(call).rejects.toThrow("for a moment");
    }
    const calls = [
      backend.commit({ update: change.update }),
      backend.commitLocked({ jobIds: [jobId(1)] }, () => ({})),
      backend.commitLocked({ scheduleIds: ["s"] }, () => ({})),
    ];
    expect(await Promise.all(calls.map(rejectionFrom))).toEqual(["locked", "locked", "locked"]);
    expect(await backend.commit({ insert: [keyed(4)] }, { noWait: true })).toBe(true);
  });

  it("decides from the row as the other transaction left it", async () => {
    const { backend, schema, tx, change } = await holding(30_000);
    const seen: unknown[] = [];
    const call = backend.commitLocked({ jobIds: [jobId(1)] }, ({ jobs }) => (seen.push(jobs), {}));
    await waitingIn(schema);
    await tx.query("COMMIT");
    expect([await call, seen]).toEqual([true, [change.update]]);
  });

  it("rejects with no mark when it cannot read the rows at all", async () => {
    const { backend, schema, tx } = await holding(30_000);
    await tx.query(`ALTER TABLE ${schema}.schedules RENAME TO gone; COMMIT`);
    expect(await rejectionFrom(backend.commitLocked({}, () => ({})))).toBeUndefined();
  });

  it("stops waiting when the store closes", async () => {
    const { backend, schema, change } = await holding(30_000);
    const call = expect(backend.commit({ update: change.update })).rejects.toThrow("the store is closed");
    await waitingIn(schema);
    await backend.close();
    await call;
  });
});

describe("a thousand writes that wait for one transaction", () => {
  const COUNT = 1000;

  async function waiting(timeoutMs: number) {
    const [schema, pool, tx] = [freshSchema(), poolWith(), await begin()];
    const backend = backendWith({ schema, pool, timeoutMs });
    await backend.commit({ insert: jobRows(COUNT, (n) => keyed(n)) }, { tx });
    const loans = { made: 0, open: 0, most: 0 };
    pool.on("acquire", () => (loans.made++, (loans.most = Math.max(loans.most, ++loans.open))));
    pool.on("release", () => loans.open--);
    const calls = jobRows(COUNT).map((_, n) => rejectionFrom(insert(backend, keyed(COUNT + n + 1, n + 1))));
    return { backend, pool, tx, loans, calls };
  }

  it("share one connection, let others by, and all go through when it ends", async () => {
    const { backend, pool, tx, loans, calls } = await waiting(50_000);
    await waitFor(() => loans.made > COUNT + 20 && pool.waitingCount === 0 && loans.open <= 1);
    Object.assign(loans, { made: 0, most: 0 });
    await waitFor(() => loans.made > 100);
    expect(loans.most).toBe(1);

    const brief = await begin();
    await backend.commit({ insert: [keyed(5000)] }, { tx: brief });
    const late = backend.commit({ insert: [keyed(5001, 5000)] });
    const lateAt = loans.made;
    await waitFor(() => loans.made > lateAt + 20);
    await brief.query("ROLLBACK");
    loans.made = 0;
    expect(await late).toBe(true);
    expect(loans.made, "tries before a later write had its turn").toBeLessThan(COUNT / 2);

    await tx.query("ROLLBACK");
    expect(new Set(await Promise.all(calls))).toEqual(new Set(["resolved"]));
  });

  it("each give up when their time is up", async () => {
    expect(new Set(await Promise.all((await waiting(6000)).calls))).toEqual(new Set(["locked"]));
  });
});

describe.each(["jobs", "lane_checks", "rate_log", "a connection"])("after a wait for %s", (obstacle) => {
  /** Starts a call, holds it up for a while, and gives its result with the time at which it was let go. */
  async function delayed() {
    const [schema, pool, tx] = [freshSchema(), poolWith({ max: 1 }), await begin()];
    const [backend, clock] = [backendWith({ schema, pool }), backendWith({ schema })];
    await insert(backend, jobRow(1, { runAt: 0, scheduleId: "s", behind: true }));
    const run = async <Result>(call: () => Promise<Result>) => {
      const client = obstacle === "a connection" ? await pool.connect() : undefined;
      if (!client) await tx.query(`LOCK TABLE ${schema}.${obstacle} IN SHARE MODE`);
      const result = call();
      await (client ? waitFor(() => pool.waitingCount) : waitingIn(schema));
      await tx.query("SELECT pg_sleep(0.01)");
      const freedAt = await clock.now!();
      client?.release();
      await tx.query("COMMIT");
      return { result: await result, freedAt };
    };
    return { schema, backend, run };
  }

  it.each([undefined, { slots: 1, slowNames: [], maxSize: 9 }])("a claim reads the time afresh", async (ahead) => {
    const { schema, backend, run } = await delayed();
    const handledNames = handledNamesOf([], { a: { rate: { limit: 1, perMs: 9 } } });
    const { result, freedAt } = await run(() => expectClaim(backend, { handledNames, storeClock: true, ahead }, [1]));
    expect(result[0]!.leaseUntil).toBeGreaterThanOrEqual(freedAt + LEASE_MS);
    expect(Number((await sql(`TABLE ${schema}.rate_log`))[0].claimed_at)).toBeGreaterThanOrEqual(freedAt);
    await complete(backend, ...result);
  });

  if (!["jobs", "a connection"].includes(obstacle)) return;
  it("a renewal reads the time afresh", async () => {
    const { backend, run } = await delayed();
    const leases = await claim(backend, { now: 0 });
    const { freedAt } = await run(() => backend.renew({ ...renewal(0), storeClock: true, leases }));
    expect((await stored(backend, 1)).leaseUntil).toBeGreaterThanOrEqual(freedAt + LEASE_MS);
  });
});
