import { assert } from "chai";
import { isFinal, JOB_STATES } from "../../../src/internal.ts";
import { jobRow, jobRows, scheduleRow, T } from "../rows.ts";
import { allJobs, type Cases, claim, declare, idsOf, insert, serials } from "../steps.ts";

const retention = (completedBy: number, endedBy: number, limit = 100) => ({ now: T, completedBy, endedBy, limit });
const endedAt = (time: number | null) => ({ state: "finished" as const, nextRunAt: null, endedAt: time });

export const pruneCases: Cases = {
  async "has nothing left to do in an empty store"(backend) {
    assert.isFalse(await backend.prune(retention(T, T)));
  },

  async "removes completed jobs and the other finished ones by their own times"(backend) {
    await insert(backend, ...JOB_STATES.filter(isFinal).map((state, n) => jobRow(n, { state, finishedAt: T })));
    await backend.prune(retention(T - 1, T - 1));
    assert.lengthOf(await allJobs(backend), 5);
    await backend.prune(retention(T - 1, T));
    assert.deepEqual(await backend.countJobs(), [{ name: "a", state: "completed", count: 1, firstRunAt: null }]);
    await insert(backend, jobRow(9, { state: "failed", finishedAt: T }));
    await backend.prune(retention(T, T - 1));
    assert.deepEqual(serials(await allJobs(backend)), [9]);
  },

  async "goes by finishedAt, not by the order of writing"(backend) {
    for (const job of jobRows(6, (n) => ({ state: "completed", finishedAt: T + ((n * 5) % 6) }))) {
      await insert(backend, job);
    }
    await backend.prune(retention(T + 2, T));
    assert.deepEqual(serials(await allJobs(backend)), [1, 2, 3]);
  },

  async "never removes an unfinished job"(backend) {
    await insert(backend, jobRow(1), jobRow(2), jobRow(3, { state: "paused", expiresAt: T }));
    await claim(backend, { count: 1 });
    assert.isFalse(await backend.prune(retention(T + 1e9, T + 1e9)));
    assert.lengthOf(await allJobs(backend), 3);
  },

  async "removes schedules by endedAt, and leaves their jobs"(backend) {
    await declare(backend, scheduleRow("active"), scheduleRow("kept", endedAt(null)));
    await declare(backend, scheduleRow("old", endedAt(T)), scheduleRow("recent", endedAt(T + 1)));
    await declare(backend, scheduleRow("revived", endedAt(T)));
    await backend.commit({ schedules: [{ id: "revived", expected: 1, row: scheduleRow("revived", { version: 2 }) }] });
    await insert(backend, jobRow(1, { scheduleId: "old" }));
    await backend.prune(retention(T + 9, T));
    assert.sameMembers(idsOf(await backend.listSchedules({ limit: 9 })), ["active", "kept", "recent", "revived"]);
    assert.lengthOf(await allJobs(backend), 1);
  },

  async "removes at most limit rows of a kind, and says when more may be left"(backend) {
    const kinds = {
      completed: async () => (await backend.listJobs({ states: ["completed"], limit: 99 })).length,
      failed: async () => (await backend.listJobs({ states: ["failed"], limit: 99 })).length,
      schedules: async () => (await backend.listSchedules({ limit: 99 })).length,
    };
    for (const [kind, left] of Object.entries(kinds)) {
      if (kind === "schedules") await declare(backend, ...[..."abcdefg"].map((id) => scheduleRow(id, endedAt(T))));
      else await insert(backend, ...jobRows(7, () => ({ state: kind as "failed", finishedAt: T })));
      assert.isTrue(await backend.prune(retention(T, T, 3)), kind);
      assert.equal(await left(), 4, kind);
      assert.isTrue(await backend.prune(retention(T, T, 3)), kind);
      await backend.prune(retention(T, T, 3));
      assert.equal(await left(), 0, kind);
      assert.isFalse(await backend.prune(retention(T, T, 3)), kind);
    }
  },
};
