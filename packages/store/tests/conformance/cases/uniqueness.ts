import { assert } from "chai";
import { isFinal, JOB_STATES, type JobRow } from "../../../src/internal.ts";
import { ended, jobRow, revised, T } from "../rows.ts";
import { allJobs, type Cases, claim, complete, insert, serials, sortedById, update } from "../steps.ts";

const keyed = (serial: number, columns: Partial<JobRow> = {}) => jobRow(serial, { uniqueKey: "k", ...columns });

export const uniquenessCases: Cases = {
  async "a pending, paused or running job holds its key"(backend) {
    await insert(backend, keyed(1, { state: "paused" }));
    assert.isFalse(await backend.commit({ insert: [keyed(2)] }));
    await update(backend, keyed(1, { version: 2 }));
    assert.isFalse(await backend.commit({ insert: [keyed(2, { state: "paused" })] }));
    const running = await claim(backend);
    assert.isFalse(await backend.commit({ insert: [keyed(2)] }));
    await complete(backend, ...running);
    await insert(backend, keyed(2));
  },

  async "finished jobs neither hold a key nor need it"(backend) {
    await insert(backend, keyed(1));
    await insert(backend, ...JOB_STATES.filter(isFinal).map((state, n) => keyed(n + 2, { state, finishedAt: T })));
    assert.deepEqual(serials(await backend.getHolders("a", ["k"])), [1]);
  },

  async "keys are per name, exact, and may be empty"(backend) {
    await insert(backend, keyed(1), keyed(2, { name: "b" }), keyed(3, { uniqueKey: "K" }));
    await insert(backend, keyed(4, { uniqueKey: "k " }), keyed(5, { uniqueKey: "" }), jobRow(6), jobRow(7));
    assert.isFalse(await backend.commit({ insert: [keyed(8, { uniqueKey: "" })] }));
    assert.deepEqual(serials(await backend.getHolders("a", [""])), [5]);
  },

  async "a name and a key never run together into another pair"(backend) {
    const pairs = ["", ":", "/", "|", " ", "\n", "\u001f", '","'].flatMap((glue) => [
      { name: `x${glue}y`, uniqueKey: "z" },
      { name: "x", uniqueKey: `y${glue}z` },
    ]);
    await insert(backend, ...pairs.map((pair, index) => jobRow(index, pair)));
  },

  async "refuses two holders in one change"(backend) {
    assert.isFalse(await backend.commit({ insert: [keyed(1), jobRow(2), keyed(3)] }));
    await insert(backend, jobRow(4));
    assert.isFalse(await backend.commit({ update: [keyed(4, { version: 2 })], insert: [keyed(5)] }));
    assert.deepEqual(await allJobs(backend), [jobRow(4)]);
  },

  async "allows one successor behind the holder, and no second"(backend) {
    await insert(backend, keyed(1), keyed(2, { behind: true }));
    assert.isFalse(await backend.commit({ insert: [keyed(3, { behind: true })] }));
    assert.isFalse(await backend.commit({ update: [keyed(2, { version: 2 })] }));
    assert.deepEqual(sortedById(await backend.getHolders("a", ["k"])), [keyed(1), keyed(2, { behind: true })]);
  },

  async "a holder can be updated without clashing with itself"(backend) {
    await insert(backend, keyed(1));
    await update(backend, keyed(1, { version: 2, payload: "2" }));
    assert.deepEqual(await backend.getHolders("a", ["k"]), [keyed(1, { version: 2, payload: "2" })]);
  },

  async "an update frees a key for an insert in the same change"(backend) {
    await insert(backend, keyed(1));
    assert.isTrue(await backend.commit({ insert: [keyed(2)], update: [ended(keyed(1), "cancelled")] }));
    assert.deepEqual(await backend.getHolders("a", ["k"]), [keyed(2)]);
  },

  async "refuses to revive a job whose key is taken"(backend) {
    const failed = [1, 2].map((serial) => keyed(serial, { state: "failed", finishedAt: T }));
    const revived = failed.map((job) => revised(job, { state: "pending", finishedAt: null }));
    await insert(backend, ...failed);
    assert.isFalse(await backend.commit({ update: revived }));
    await update(backend, revived[0]!);
    assert.isFalse(await backend.commit({ update: [revived[1]!] }));
    assert.deepEqual(await allJobs(backend), [revived[0], failed[1]]);
  },

  async "finds the holders of the given keys only"(backend) {
    await insert(
      backend,
      keyed(1),
      keyed(2, { uniqueKey: "l" }),
      keyed(3, { uniqueKey: "m" }),
      keyed(4, { name: "b" }),
    );
    assert.sameMembers(serials(await backend.getHolders("a", ["k", "l", "free"])), [1, 2]);
    assert.deepEqual(await backend.getHolders("c", ["k"]), []);
    assert.deepEqual(await backend.getHolders("a", []), []);
  },

  async "finds a finished job by the record of its key, and keeps it until it expires"(backend) {
    const job = jobRow(1, { uniqueKey: "k" });
    const records = [{ kind: "unique", scope: "a", key: "k", value: JSON.stringify(job.id), expiresAt: T + 500 }];
    await backend.commit({ insert: [job], records });
    assert.deepEqual(await backend.getHolders("a", ["k"]), [job]);
    const finished = { ...ended(job), expiresAt: T + 500 };
    await update(backend, finished);
    await backend.prune({ now: T + 499, completedBy: T, endedBy: T, limit: 9 });
    assert.deepEqual(await backend.getHolders("a", ["k", "l"]), [finished]);
    assert.deepEqual(await backend.overdueJobs(T + 999, 9), []);
    await backend.prune({ now: T + 500, completedBy: T, endedBy: T, limit: 9 });
    assert.deepEqual(await backend.getJobs([job.id]), []);
  },
};
