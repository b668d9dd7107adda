import { assert } from "chai";
import { type Change, isFinal, JOB_STATES, type StoreBackend } from "../../../src/internal.ts";
import { ended, jobId, jobRow, revised, scheduleRow, T } from "../rows.ts";
import { allJobs, type Cases, claim, declare, expectClaim, insert, stored, update } from "../steps.ts";

async function contents(backend: StoreBackend) {
  return {
    jobs: await allJobs(backend),
    schedules: await backend.listSchedules({ limit: 100 }),
    owners: [await backend.getOwner("app"), await backend.getOwner("other")],
  };
}

/** Adds one bad write to a change with good writes of every kind, and checks that none lands. */
function refuses(flaw: Change) {
  return async (backend: StoreBackend) => {
    await insert(backend, jobRow(1), jobRow(2, { version: 5 }), jobRow(3, { uniqueKey: "taken" }));
    await declare(backend, scheduleRow("kept", { version: 7 }), scheduleRow("moved"), scheduleRow("removed"));
    assert.isTrue(await backend.commit({ owner: { id: "app", version: 1, deploy: 1 } }));
    const before = await contents(backend);
    const good = {
      insert: [jobRow(10)],
      update: [ended(jobRow(1), "cancelled")],
      schedules: [
        { id: "new", expected: null, row: scheduleRow("new") },
        { id: "moved", expected: 1, row: scheduleRow("moved", { version: 2, nextRunAt: T + 1 }) },
        { id: "removed", expected: 1, row: null },
      ],
      owner: { id: "app", version: 2, deploy: 2 },
    };
    const flawed = {
      insert: [...good.insert, ...(flaw.insert ?? [])],
      update: [...good.update, ...(flaw.update ?? [])],
      schedules: [...good.schedules, ...(flaw.schedules ?? [])],
      owner: flaw.owner ?? good.owner,
    };
    assert.isFalse(await backend.commit(flawed));
    assert.isFalse(await backend.commit(flawed, { background: true }));
    assert.isFalse(await backend.commit(flaw));
    assert.deepEqual(await contents(backend), before);

    assert.isTrue(await backend.commit(good));
    assert.deepEqual(await contents(backend), {
      jobs: [good.update[0], before.jobs[1], before.jobs[2], jobRow(10)],
      schedules: [scheduleRow("kept", { version: 7 }), good.schedules[0]!.row, good.schedules[1]!.row],
      owners: [good.owner, undefined],
    });
  };
}

export const commitCases: Cases = {
  async "accepts a change with nothing in it"(backend) {
    assert.isTrue(await backend.commit({}));
    assert.isTrue(await backend.commit({ insert: [], update: [], schedules: [] }));
    assert.deepEqual(await backend.countJobs(), []);
  },

  async "inserts jobs in every state but running"(backend) {
    const jobs = JOB_STATES.filter((state) => state !== "running").map((state, index) =>
      jobRow(index, { state, finishedAt: isFinal(state) ? T : null }),
    );
    await insert(backend, ...jobs);
    assert.deepEqual(await allJobs(backend), jobs);
  },

  async "accepts the engine's own writes when nothing is locked"(backend) {
    assert.isTrue(await backend.commit({ insert: [jobRow(1)] }, { background: true }));
    assert.isTrue(await backend.commit({ update: [revised(jobRow(1))] }, { background: true }));
    assert.equal((await stored(backend, 1)).version, 2);
  },

  async "updates the whole row"(backend) {
    await insert(backend, jobRow(1, { tags: ["old"], payload: "1" }));
    const next = revised(jobRow(1), {
      name: "b",
      priority: 0,
      payload: '{"new":true}',
      settings: '{"timeoutMs":5}',
      tags: ["new"],
      uniqueKey: "key",
      concurrencyKey: "c",
      rateKey: "r",
      scheduledAt: T + 1,
      runAt: T + 2,
      expiresAt: T + 3,
      attempts: 2,
      rescues: 1,
      startedAt: T - 1,
      progress: "0.5",
      errors: "[]",
    });
    await update(backend, next);
    assert.deepEqual(await stored(backend, 1), next);
    assert.deepEqual(await backend.listJobs({ tag: "old", limit: 9 }), []);
    assert.deepEqual(await backend.listJobs({ tag: "new", limit: 9 }), [next]);
  },

  async "updates a running job, which ends its lease"(backend) {
    await insert(backend, jobRow(1));
    const [running] = await claim(backend);
    await update(backend, ended(running!, "cancelled"));
    assert.deepEqual(await backend.settle([ended(running!)]), [jobId(1)]);
    assert.equal((await stored(backend, 1)).state, "cancelled");
  },

  async "brings a finished job back to pending"(backend) {
    const failed = jobRow(1, { state: "failed", finishedAt: T });
    await insert(backend, failed);
    await update(backend, revised(failed, { state: "pending", finishedAt: null }));
    await backend.prune({ now: T, completedBy: T, endedBy: T, limit: 9 });
    await expectClaim(backend, {}, [1]);
  },

  async "lets a schedule's version start and move anywhere"(backend) {
    const first = scheduleRow("s", { version: Number.MAX_SAFE_INTEGER - 1 });
    await declare(backend, first);
    const second = scheduleRow("s", { version: 0, name: "b", type: "once", owner: "app", tags: ["x"], rule: "{}" });
    assert.isTrue(await backend.commit({ schedules: [{ id: "s", expected: first.version, row: second }] }));
    assert.deepEqual(await backend.getSchedules(["s", "missing"]), [second]);
    assert.isFalse(await backend.commit({ schedules: [{ id: "s", expected: null, row: first }] }));
  },

  async "removes a schedule and leaves its jobs"(backend) {
    await declare(backend, scheduleRow("s"));
    await insert(backend, jobRow(1, { scheduleId: "s" }));
    assert.isTrue(await backend.commit({ schedules: [{ id: "s", expected: 1, row: null }] }));
    assert.deepEqual(await backend.getSchedules(["s"]), []);
    await expectClaim(backend, {}, [1]);
    await declare(backend, scheduleRow("s", { version: 99 }));
  },

  async "keeps each owner's last sync"(backend) {
    assert.isUndefined(await backend.getOwner("app"));
    for (const [index, deploy] of [null, 0, -1.5, 0.1, 1e300, Number.MAX_SAFE_INTEGER, null].entries()) {
      const owner = { id: "app", version: index + 1, deploy };
      assert.isTrue(await backend.commit({ owner }));
      assert.deepEqual(await backend.getOwner("app"), owner);
    }
    assert.isUndefined(await backend.getOwner("other"));
  },

  "writes nothing when a job's version is stale": refuses({ update: [jobRow(2, { version: 5 })] }),
  "writes nothing when a job's version skips ahead": refuses({ update: [jobRow(2, { version: 7 })] }),
  "writes nothing when an updated job does not exist": refuses({ update: [jobRow(99, { version: 2 })] }),
  "writes nothing when a unique key is taken": refuses({ insert: [jobRow(11, { uniqueKey: "taken" })] }),
  "writes nothing when a new schedule exists": refuses({
    schedules: [{ id: "kept", expected: null, row: scheduleRow("kept") }],
  }),
  "writes nothing when a schedule's version differs": refuses({
    schedules: [{ id: "kept", expected: 6, row: scheduleRow("kept", { version: 7 }) }],
  }),
  "writes nothing when an updated schedule does not exist": refuses({
    schedules: [{ id: "gone", expected: 1, row: scheduleRow("gone", { version: 2 }) }],
  }),
  "writes nothing when a removed schedule's version differs": refuses({
    schedules: [{ id: "kept", expected: 8, row: null }],
  }),
  "writes nothing when a removed schedule does not exist": refuses({
    schedules: [{ id: "gone", expected: 1, row: null }],
  }),
  "writes nothing when a new owner exists": refuses({ owner: { id: "app", version: 1, deploy: 9 } }),
  "writes nothing when an owner's version skips ahead": refuses({ owner: { id: "app", version: 3, deploy: 9 } }),
  "writes nothing when an updated owner does not exist": refuses({ owner: { id: "other", version: 2, deploy: 9 } }),
};
