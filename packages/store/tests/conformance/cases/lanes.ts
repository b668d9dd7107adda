import { assert } from "chai";
import type { JobRow } from "../../../src/internal.ts";
import { ended, jobRow, handledNamesOf, revised, T } from "../rows.ts";
import {
  type Cases,
  complete,
  expectClaim,
  expectClaimBy,
  expectRest,
  insert,
  settle,
  stored,
  UNLIMITED,
  update,
} from "../steps.ts";

const front = (serial: number, columns: Partial<JobRow> = {}) => jobRow(serial, { scheduleId: "s", ...columns });
const behind = (serial: number, columns: Partial<JobRow> = {}) => front(serial, { behind: true, ...columns });

export const laneCases: Cases = {
  async "runs a schedule's waiting jobs one at a time, by scheduledAt and then id"(backend) {
    await insert(backend, front(1), behind(2, { scheduledAt: T + 2, priority: 0 }), behind(5), behind(4));
    await insert(backend, behind(3, { scheduledAt: T + 1, runAt: T - 9 }));
    for (const serial of [1, 4, 5, 3, 2]) {
      const running = await expectClaim(backend, {}, [serial]);
      await expectClaim(backend, {}, []);
      await expectRest(backend, UNLIMITED, T);
      await complete(backend, ...running);
    }
  },

  async "moves a job up by clearing behind and raising its version, and nothing else"(backend) {
    const waiting = behind(2, { runAt: T + 9, payload: "1" });
    await insert(backend, front(1), waiting, behind(3));
    await complete(backend, ...(await expectClaim(backend, {}, [1])));
    await expectClaim(backend, {}, []);
    assert.deepEqual(await stored(backend, 2), { ...waiting, behind: false, version: 2 });
    assert.deepEqual(await stored(backend, 3), behind(3));
    assert.isFalse(await backend.commit({ update: [revised(waiting)] }));
  },

  async "starts a lane whose jobs are all inserted behind"(backend) {
    await insert(backend, behind(2), behind(1), jobRow(3, { uniqueKey: "k", behind: true }));
    await expectClaimBy(backend, UNLIMITED, T, T);
    const [first] = await expectClaim(backend, {}, [1, 3]);
    assert.include(first, { behind: false, version: 3 });
  },

  async "sets a deadline for the job whose turn has come"(backend) {
    await insert(backend, front(1), behind(2, { runAt: T + 500 }));
    await complete(backend, ...(await expectClaim(backend, {}, [1])));
    await expectClaimBy(backend, UNLIMITED, T, T + 500);
    await expectClaim(backend, { now: T + 500 }, [2]);
  },

  async "moves up when the job in front is cancelled or expires"(backend) {
    await insert(backend, front(1), behind(2, { runAt: T + 9 }), behind(3));
    await update(backend, ended(front(1), "cancelled"));
    await expectClaim(backend, {}, []);
    await settle(backend, ended(await stored(backend, 2), "expired"));
    await expectClaim(backend, {}, [3]);
  },

  async "waits for a job in front that is retried or paused"(backend) {
    await insert(backend, front(1), behind(2));
    const [running] = await expectClaim(backend, {}, [1]);
    await settle(backend, revised(running!, { runAt: T + 9 }));
    await expectClaim(backend, {}, []);
    await update(backend, revised(await stored(backend, 1), { state: "paused" }));
    await expectClaim(backend, { now: T + 9 }, []);
    assert.deepEqual(await stored(backend, 2), behind(2));
  },

  async "waits for every job that is not behind"(backend) {
    await insert(backend, front(1), front(2), behind(3));
    const [first, second] = await expectClaim(backend, {}, [1, 2]);
    await complete(backend, first!);
    await expectClaim(backend, {}, []);
    await complete(backend, second!);
    await expectClaim(backend, {}, [3]);
  },

  async "moves up only one job when several in front end together"(backend) {
    await insert(backend, front(1), front(2), behind(3), behind(4));
    await complete(backend, ...(await expectClaim(backend, {}, [1, 2])));
    await expectClaim(backend, {}, [3]);
  },

  async "gives the turn to a paused job, which then holds the lane"(backend) {
    await insert(backend, behind(1, { state: "paused" }), behind(2));
    await expectClaim(backend, {}, []);
    assert.include(await stored(backend, 1), { behind: false, version: 2, state: "paused" });
  },

  async "passes over jobs that finished while behind"(backend) {
    await insert(backend, front(1), behind(2), behind(3), behind(4));
    await update(backend, ended(behind(2), "cancelled"));
    await update(backend, ended(front(1), "cancelled"), ended(behind(3), "cancelled"));
    await expectClaim(backend, {}, [4]);
    assert.deepEqual(await stored(backend, 2), ended(behind(2), "cancelled"));
  },

  async "judges a lane by the whole change"(backend) {
    await insert(backend, front(1), behind(2));
    assert.isTrue(await backend.commit({ update: [ended(front(1), "cancelled")], insert: [front(3)] }));
    await expectClaim(backend, {}, [3]);
    assert.deepEqual(await stored(backend, 2), behind(2));
  },

  async "moves up a finished job that is revived behind in an empty lane"(backend) {
    const cancelled = behind(1, { state: "cancelled", finishedAt: T });
    await insert(backend, cancelled);
    await update(backend, revised(cancelled, { state: "pending", finishedAt: null }));
    await expectClaim(backend, {}, [1]);
  },

  async "a schedule's lane spans names"(backend) {
    await insert(backend, front(1), behind(2, { name: "b" }));
    await complete(backend, ...(await expectClaim(backend, {}, [1])));
    await expectClaim(backend, { handledNames: handledNamesOf(["b"]) }, [2]);
  },

  async "a successor takes over a unique key, and makes room for another"(backend) {
    await insert(backend, jobRow(1, { uniqueKey: "k" }), jobRow(2, { uniqueKey: "k", behind: true }));
    await complete(backend, ...(await expectClaim(backend, {}, [1])));
    await expectClaim(backend, {}, [2]);
    assert.isFalse(await backend.commit({ insert: [jobRow(3, { uniqueKey: "k" })] }));
    await insert(backend, jobRow(3, { uniqueKey: "k", behind: true }));
    await expectClaim(backend, {}, []);
  },

  async "keeps lanes apart"(backend) {
    await insert(backend, front(1, { state: "paused" }), jobRow(2, { uniqueKey: "k", state: "paused" }));
    await insert(backend, jobRow(3, { uniqueKey: "s", behind: true }), behind(4, { scheduleId: "k" }));
    await insert(backend, jobRow(5, { name: "b", uniqueKey: "k", behind: true }));
    await expectClaim(backend, {}, [3, 4, 5]);
  },

  async "a job that moves up still obeys its limits"(backend) {
    const handledNames = handledNamesOf([], { a: { concurrency: 1 } });
    await insert(backend, jobRow(1), front(2, { state: "paused" }), behind(3));
    const running = await expectClaim(backend, { handledNames }, [1]);
    await update(backend, ended(front(2), "cancelled"));
    await expectClaim(backend, { handledNames }, []);
    await complete(backend, ...running);
    await expectClaim(backend, { handledNames }, [3]);
  },
};
