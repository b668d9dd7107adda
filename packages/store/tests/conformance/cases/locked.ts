import { assert } from "chai";
import { ended, jobId, jobRow, jobRows, revised, scheduleRow } from "../rows.ts";
import { allJobs, type Cases, claim, declare, idsOf, insert, serials, stored } from "../steps.ts";

export const lockedCases: Cases = {
  async "decides on the rows that exist, and commits the change"(backend) {
    await declare(backend, scheduleRow("s"), scheduleRow("t"));
    await insert(backend, ...jobRows(3, () => ({ scheduleId: "s" })), jobRow(4, { scheduleId: "t" }), jobRow(5));
    await insert(backend, jobRow(6, { scheduleId: "s", state: "paused" }));
    await backend.settle([ended((await claim(backend, { count: 2 }))[0]!)]);
    const locks = { scheduleIds: ["s", "gone"], jobIds: [jobId(5), jobId(99)], waitingJobsOf: ["s"] };
    const accepted = await backend.commitLocked(locks, ({ schedules, jobs }) => ({
      schedules: schedules.map(({ id, version }) => ({ id, expected: version, row: null })),
      update: jobs.map((job) => ended(job, "cancelled")),
    }));
    assert.isTrue(accepted);
    assert.deepEqual(idsOf(await backend.listSchedules({ limit: 9 })), ["t"]);
    assert.deepEqual(serials((await allJobs(backend)).filter(({ state }) => state === "cancelled")), [3, 5, 6]);
  },

  async "is refused whole for a row that it did not lock"(backend) {
    await insert(backend, jobRow(1));
    const change = { insert: [jobRow(2)], owner: { id: "o", version: 2, deploy: null } };
    assert.isFalse(await backend.commitLocked({}, () => change));
    assert.deepEqual(await allJobs(backend), [jobRow(1)]);
  },

  async "is never refused for a row that it locked, however many write it at once"(backend) {
    await insert(backend, jobRow(1));
    const count = () =>
      backend.commitLocked({ jobIds: [jobId(1)] }, ({ jobs }) => ({
        update: jobs.map((job) => revised(job, { attempts: job.attempts + 1 })),
      }));
    assert.notInclude(await Promise.all(jobRows(8).map(count)), false);
    assert.equal((await stored(backend, 1)).attempts, 8);
  },
};
