import { assert } from "chai";
import type { StoreBackend } from "../../../src/internal.ts";
import { ended, jobRow, T } from "../rows.ts";
import { allJobs, type Cases, claimRequest, deadlines, insert, UNLIMITED } from "../steps.ts";

const CALLS: Record<string, (backend: StoreBackend) => Promise<unknown>> = {
  open: (backend) => backend.open(),
  commit: (backend) => backend.commit({ insert: [jobRow(1)] }),
  commitLocked: (backend) => backend.commitLocked({}, () => ({})),
  claim: (backend) => backend.claim(claimRequest()),
  settle: (backend) => backend.settle([ended(jobRow(1))]),
  renew: (backend) => backend.renew({ now: T, storeClock: false, leases: [jobRow(1)], leaseMs: 1 }),
  progress: (backend) => backend.progress(jobRow(1), "1"),
  prune: (backend) => backend.prune({ now: T, completedBy: T, endedBy: T, limit: 1 }),
  deadlines: (backend) => deadlines(backend),
  overdueJobs: (backend) => backend.overdueJobs(T, 1),
  dueSchedules: (backend) => backend.dueSchedules(UNLIMITED, T, 1),
  busySchedules: (backend) => backend.busySchedules(["s"]),
  backlog: (backend) => backend.backlog(UNLIMITED, T, 1),
  getJobs: (backend) => backend.getJobs(["job_1"]),
  getHolders: (backend) => backend.getHolders("a", ["k"]),
  getSchedules: (backend) => backend.getSchedules(["s"]),
  getOwner: (backend) => backend.getOwner("o"),
  getRecords: (backend) => backend.getRecords([{ kind: "k", scope: "s", key: "k" }]),
  listRecords: (backend) => backend.listRecords({ kind: "k", limit: 1 }),
  listJobs: (backend) => backend.listJobs({ limit: 1 }),
  listSchedules: (backend) => backend.listSchedules({ limit: 1 }),
  countJobs: (backend) => backend.countJobs(),
};

async function expectClosed(backend: StoreBackend) {
  const closing = backend.close();
  assert.isTrue(backend.closed);
  await closing;
  for (const [method, call] of Object.entries(CALLS)) {
    const code = await call(backend).then(
      () => "no error",
      (error: { code?: string }) => error.code,
    );
    assert.equal(code, "STORE.UNAVAILABLE", method);
  }
  await backend.close();
}

export const lifecycleCases: Cases = {
  async "opening again, or twice at once, changes nothing"(backend) {
    await Promise.all([backend.open(), backend.open()]);
    await insert(backend, jobRow(1));
    await backend.open();
    assert.deepEqual(await allJobs(backend), [jobRow(1)]);
    assert.isFalse(backend.closed);
  },

  async "a healthy store reports nothing to its watchers"(backend) {
    const reports: Error[] = [];
    const unwatch = backend.watch?.({ wake() {}, report: (error) => reports.push(error) });
    await insert(backend, jobRow(1));
    await deadlines(backend);
    unwatch?.();
    assert.deepEqual(reports, []);
  },

  async "a closed store rejects every call"(backend) {
    await insert(backend, jobRow(1));
    await expectClosed(backend);
  },

  "a store that is closed before its first use stays closed": expectClosed,
};
