import { assert } from "chai";
import { byTurn, isFinal, JOB_STATES } from "../../../src/internal.ts";
import { jobRow, jobRows, handledNamesOf, revised, scheduleRow, T } from "../rows.ts";
import {
  type Cases,
  claim,
  claimRequest,
  deadlines,
  declare,
  expectClaim,
  idsOf,
  insert,
  serials,
  settle,
  stored,
  update,
} from "../steps.ts";

const scattered = (serial: number) => ({ priority: (serial * 7) % 4, runAt: T - ((serial * 11) % 5) });

export const claimCases: Cases = {
  async "sets the state, version and lease, and nothing else"(backend) {
    const job = jobRow(1, { version: 4, attempts: 2, rescues: 1, startedAt: T - 9, progress: "1", expiresAt: T + 99 });
    await insert(backend, job);
    const running = { ...job, state: "running" as const, version: 5, claimedAt: T + 5, leaseUntil: T + 12 };
    assert.deepEqual(await backend.claim(claimRequest({ now: T + 5, leaseMs: 7 })), { jobs: [running], now: T + 5 });
    assert.deepEqual(await stored(backend, 1), running);
  },

  async "takes a job at its runAt and not a millisecond sooner"(backend) {
    await insert(backend, jobRow(1));
    assert.deepEqual(await backend.claim(claimRequest({ now: T - 1 })), { jobs: [], now: T - 1 });
    await expectClaim(backend, {}, [1]);
  },

  async "takes nothing early after the clock steps back"(backend) {
    const handledNames = handledNamesOf(["a"], { b: { concurrency: 9 } });
    await insert(backend, jobRow(1), jobRow(2), jobRow(3, { name: "b" }));
    await claim(backend, { handledNames, count: 1, limitedCount: 0 });
    await expectClaim(backend, { handledNames, now: T - 1 }, []);
    await expectClaim(backend, { handledNames }, [2, 3]);
  },

  async "takes only pending jobs, and never a running one whose lease has run out"(backend) {
    const states = JOB_STATES.filter((state) => state !== "running");
    await insert(backend, ...states.map((state, n) => jobRow(n, { state, finishedAt: isFinal(state) ? T : null })));
    await expectClaim(backend, {}, [0]);
    await expectClaim(backend, { now: T + 1e9 }, []);
  },

  async "leaves it to the engine to expire a job"(backend) {
    await insert(backend, jobRow(1, { expiresAt: T - 1 }));
    await expectClaim(backend, {}, [1]);
  },

  async "takes only the handled names"(backend) {
    await insert(backend, jobRow(1), jobRow(2, { name: "b" }), jobRow(3, { name: "A" }));
    await expectClaim(backend, { handledNames: handledNamesOf([]) }, []);
    await expectClaim(backend, { handledNames: handledNamesOf(["b", "unused"]) }, [2]);
    await expectClaim(backend, { handledNames: handledNamesOf(["a"]) }, [1]);
  },

  async "orders a name's jobs by priority, runAt and id, however they arrived"(backend) {
    const jobs = jobRows(60, scattered);
    await insert(backend, ...jobs.slice(30).reverse());
    await insert(backend, ...jobs.slice(0, 30));
    const turns = serials(jobs.toSorted(byTurn));
    for (let from = 0; from < 60; from += 7) await expectClaim(backend, { count: 7 }, turns.slice(from, from + 7));
  },

  async "orders jobs across names"(backend, { exactOrder }) {
    const jobs = jobRows(60, (serial) => ({ ...scattered(serial), name: "abc"[serial % 3]! }));
    await insert(backend, ...jobs);
    const turns = jobs.toSorted(byTurn);
    for (let from = 0; from < 60; from += 7) {
      const [taken, expected] = [await claim(backend, { count: 7 }), turns.slice(from, from + 7)];
      assert.deepEqual(serials(taken), serials(exactOrder ? expected : taken.toSorted(byTurn)));
      assert.deepEqual(
        taken.map((job) => job.priority),
        expected.map((job) => job.priority),
      );
    }
  },

  async "a future job of a higher priority delays nothing"(backend) {
    await insert(backend, jobRow(1, { priority: 0, runAt: T + 1 }), jobRow(2, { priority: 3 }));
    await expectClaim(backend, { count: 1 }, [2]);
  },

  async "a job that is handed back regains its place"(backend) {
    await insert(backend, ...jobRows(4));
    const [first, second] = await expectClaim(backend, { count: 2 }, [1, 2]);
    await settle(backend, revised(second!), revised(first!));
    await expectClaim(backend, { count: 3 }, [1, 2, 3]);
  },

  async "follows an update of a job's time, priority or state"(backend) {
    const jobs = jobRows(5);
    await insert(backend, ...jobs);
    await update(backend, revised(jobs[0]!, { runAt: T + 1 }), revised(jobs[2]!, { state: "paused" }));
    await update(backend, revised(jobs[4]!, { priority: 1 }), revised(jobs[3]!, { runAt: T - 1 }));
    await expectClaim(backend, {}, [5, 4, 2]);
    await expectClaim(backend, { now: T + 1 }, [1]);
  },

  async "reads the store's clock when told to, if it has one"(backend) {
    const before = (await backend.now?.()) ?? T;
    await insert(backend, jobRow(1, { runAt: before }), jobRow(2, { runAt: before + 1e9 }));
    const moment = { now: backend.now ? 0 : T, storeClock: true };
    const { jobs, now } = await backend.claim(claimRequest({ ...moment, leaseMs: 7 }));
    assert.deepEqual(serials(jobs), [1]);
    assert.include(jobs[0], { claimedAt: now, leaseUntil: now + 7 });
    await backend.renew({ ...moment, leases: jobs, leaseMs: 50 });
    const renewedAt = (await stored(backend, 1)).leaseUntil! - 50;
    const query = await backend.deadlines({ ...moment, handledNames: handledNamesOf([]) });
    const after = (await backend.now?.()) ?? T;
    for (const time of [now, renewedAt, query.now]) {
      assert.isTrue(Number.isInteger(time) && time >= before && time <= after, `${time} is the store's time`);
    }
  },

  async "a store that is not durable runs bare functions for any worker, with no limit"(backend) {
    // A durable store is never given one, and treats the same rows by their names.
    const fn = backend.durable ? undefined : () => 1;
    const handledNames = backend.durable
      ? handledNamesOf(["a", "bare"])
      : handledNamesOf([], { a: { concurrency: 1 } });
    await insert(backend, jobRow(1, { fn }), jobRow(2, { fn }), jobRow(3, { fn, name: "bare", expiresAt: T + 5 }));
    await declare(backend, scheduleRow("s", { fn, name: "bare" }));
    assert.include(await deadlines(backend, handledNames), { schedule: T, overdue: T + 5 });
    assert.deepEqual(idsOf(await backend.dueSchedules(handledNames, T, 9)), ["s"]);
    assert.equal(await backend.backlog(handledNames, T, 9), 3);
    const jobs = await expectClaim(backend, { handledNames, limitedCount: 0 }, [1, 2, 3]);
    assert.strictEqual(jobs[0]!.fn, fn);
  },
};
