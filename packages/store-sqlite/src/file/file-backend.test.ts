import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it, onTestFinished } from "vitest";
import { jobRow, handledNamesOf, revised, T } from "../../../store/tests/conformance/rows.ts";
import { claim, LEASE_MS, stored } from "../../../store/tests/conformance/steps.ts";
import { backendOn, DRIVER_NAMES, DRIVERS } from "../../tests/drivers.ts";
import { freshPath } from "../../tests/files.ts";

describe.each(DRIVER_NAMES)("while another connection holds the lock, with %s", (driver) => {
  // Two copies of SQLite in one process do not see each other's locks, so the other connection has the same driver.
  function connect(path: string) {
    const handle = DRIVERS[driver](path);
    onTestFinished(() => handle.close());
    return { exec: (sql: string) => handle.prepare(sql).run() };
  }

  async function locked(busyTimeoutMs = 30_000) {
    const path = freshPath();
    const backend = backendOn(driver, path, { busyTimeoutMs });
    await backend.commit({ insert: [jobRow(1)] });
    const other = connect(path);
    const lock = () => other.exec("BEGIN IMMEDIATE");
    lock();
    return { backend, lock, unlock: () => other.exec("COMMIT") };
  }

  it("writes wait in order, and neither reads nor timers do", async () => {
    const { backend, unlock } = await locked();
    const writes = [backend.commit({ insert: [jobRow(2)] }), backend.commit({ update: [revised(jobRow(2))] })];
    expect(await backend.listJobs({ limit: 9 })).toEqual([jobRow(1)]);
    await sleep(20);
    unlock();
    writes.push(backend.commit({ update: [revised(revised(jobRow(2)))] }));
    expect(await Promise.all(writes)).toEqual([true, true, true]);
  });

  it("writes fail after busyTimeoutMs, and the next one works", async () => {
    const { backend, unlock } = await locked(20);
    const writes = [2, 3].map((serial) => backend.commit({ insert: [jobRow(serial)] }));
    await Promise.all(
      writes.map((write) => expect(write).rejects.toThrow(/STORE.UNAVAILABLE.*stayed locked for 20 ms/)),
    );
    unlock();
    expect(await backend.commit({ insert: [jobRow(2)] })).toBe(true);
  });

  it("closing ends the wait", async () => {
    const { backend } = await locked();
    const write = backend.commit({ insert: [jobRow(2)] });
    await backend.close();
    await expect(write).rejects.toThrow("is closed");
  });

  it("the wait is taken from neither a lease nor a rate window", async () => {
    const { backend, unlock } = await locked();
    const handledNames = handledNamesOf([], { a: { rate: { limit: 1, perMs: 100 } } });
    const claiming = claim(backend, { handledNames });
    await sleep(50);
    unlock();
    expect((await claiming)[0]!.leaseUntil).toBeGreaterThan(T + LEASE_MS + 40);
    await backend.commit({ insert: [jobRow(2)] });
    expect(await claim(backend, { handledNames, now: T + 140 })).toEqual([]);
  });

  it("a renewal counts the wait, and waits even with no leases", async () => {
    const { backend, unlock, lock } = await locked();
    unlock();
    const leases = await claim(backend);
    lock();
    const renew = (some: typeof leases) => backend.renew({ now: T, storeClock: false, leases: some, leaseMs: 100 });
    const renewals = [renew([]), renew(leases)];
    expect(await Promise.race([...renewals, sleep(50, "waiting")])).toBe("waiting");
    unlock();
    await Promise.all(renewals);
    expect((await stored(backend, 1)).leaseUntil).toBeGreaterThan(T + 140);
  });

  it("a first open waits too", async () => {
    const path = freshPath();
    const other = connect(path);
    other.exec("BEGIN EXCLUSIVE");
    const counting = backendOn(driver, path).countJobs();
    other.exec("COMMIT");
    expect(await counting).toEqual([]);
  });
});
