import { statSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { handledNamesOf, jobRow, jobRows, T } from "../../store/tests/conformance/rows.ts";
import { claim, expectClaim, insert, LEASE_MS, stored } from "../../store/tests/conformance/steps.ts";
import { freshPath, openBackend, pathWith } from "../tests/folders.ts";
import { withLock } from "./lock.ts";

beforeEach(() => void vi.useFakeTimers({ toFake: ["performance"] }));
afterEach(() => void vi.useRealTimers());

/** Makes calls while another process holds the lock for a second. `behind` is called while the first is waiting. */
async function duringLock<Result>(path: string, first: () => Promise<Result>, behind = async () => {}) {
  const calls = await withLock(path, async () => {
    const waiting = first();
    for (let turn = 0; turn < 3; turn++) await nextTurn();
    const both = Promise.all([waiting, behind()]);
    vi.advanceTimersByTime(1000);
    return { both };
  });
  return (await calls.both)[0];
}

async function withJobs(count: number) {
  const path = freshPath();
  const backend = openBackend(path);
  await insert(backend, ...jobRows(count));
  return { path, backend };
}

describe("after a wait for the lock", () => {
  it("a claim starts its leases and its rate window at the end of the wait", async () => {
    const { path, backend } = await withJobs(4);
    const handledNames = handledNamesOf([], { a: { rate: { limit: 2, perMs: 500 } } });
    const jobs = await duringLock(path, () => claim(backend, { handledNames }));
    expect(jobs.map(({ leaseUntil }) => leaseUntil)).toEqual([T + 1000 + LEASE_MS, T + 1000 + LEASE_MS]);
    await expectClaim(backend, { handledNames, now: T + 1499 }, []);
    await expectClaim(backend, { handledNames, now: T + 1500 }, [3, 4]);
  });

  it("a renewal counts the wait too, even if it only waited behind another call", async () => {
    const { path, backend } = await withJobs(1);
    const leases = await claim(backend);
    await duringLock(
      path,
      () => insert(backend, jobRow(2)),
      async () => void (await backend.renew({ now: T, storeClock: false, leases, leaseMs: 50 })),
    );
    expect((await stored(backend, 1)).leaseUntil).toBe(T + 1050);
  });

  it("a renewal of no leases has waited as a write would, and has written nothing", async () => {
    const { path, backend } = await withJobs(1);
    const stamp = () => statSync(path, { bigint: true }).ctimeNs;
    const [before, askedAt] = [stamp(), performance.now()];
    const probe = () => backend.renew({ now: T, storeClock: false, leases: [], leaseMs: 50 });
    const answeredAt = await duringLock(path, () => probe().then(() => performance.now()));
    expect([answeredAt - askedAt, stamp()]).toEqual([1000, before]);
  });
});

it("tells onBadEntry once of an entry that is set aside", async () => {
  const onBadEntry = vi.fn();
  const backend = openBackend(pathWith({ jobs: [{ id: "job_half" }] }), { onBadEntry });
  await backend.countJobs();
  await backend.countJobs();
  expect(onBadEntry.mock.calls).toMatchObject([
    [{ code: "STORE.CORRUPT", message: expect.stringContaining("job_half") }],
  ]);
});
