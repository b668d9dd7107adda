import { assert } from "chai";
import { ended, jobRow, jobRows, handledNamesOf, revised, scheduleRow, T } from "../rows.ts";
import {
  type Cases,
  claim,
  complete,
  deadlines,
  declare,
  expectClaim,
  expectClaimBy,
  expectRest,
  idsOf,
  insert,
  serials,
  stored,
  UNLIMITED,
  update,
} from "../steps.ts";

const NONE = { claim: null, schedule: null, overdue: null, anyOverdue: null, now: T };

export const deadlineCases: Cases = {
  async "an empty store has none"(backend) {
    assert.deepEqual(await deadlines(backend), NONE);
    assert.deepEqual(await deadlines(backend, handledNamesOf([])), NONE);
    assert.deepEqual(await deadlines(backend, handledNamesOf([], { a: { concurrency: 1 } })), NONE);
  },

  async "names that are not handled set none but anyOverdue"(backend) {
    await insert(backend, jobRow(1, { name: "other", expiresAt: T + 5 }));
    await declare(backend, scheduleRow("s", { name: "other" }));
    assert.deepEqual(await deadlines(backend), { ...NONE, anyOverdue: T + 5 });
  },

  async "claim is never later than the first job of any priority or name"(backend) {
    await insert(backend, jobRow(1, { priority: 0, runAt: T + 90 }), jobRow(2, { priority: 3, runAt: T + 50 }));
    await expectClaimBy(backend, UNLIMITED, T, T + 50);
    await insert(backend, jobRow(3, { name: "b", runAt: T + 20 }));
    await expectClaimBy(backend, UNLIMITED, T, T + 20);
    await update(backend, revised(await stored(backend, 1), { runAt: T - 5 }));
    await expectClaimBy(backend, UNLIMITED, T, T);
  },

  async "following the claim deadline reaches every job on time, without spinning"(backend) {
    const handledNames = handledNamesOf(["a"], { b: { concurrency: 1 }, c: { rate: { limit: 1, perMs: 100 } } });
    await insert(backend, ...jobRows(6, (n) => ({ name: "abc"[n % 3]!, runAt: T + n * 10 })));
    const starts: number[] = [];
    for (let now: number | null = T, rounds = 0; now !== null; rounds++) {
      assert.isBelow(rounds, 50, "the number of wakes");
      const jobs = await claim(backend, { handledNames, now });
      await expectRest(backend, handledNames, now);
      starts.push(...jobs.map((job) => job.claimedAt! - T));
      await complete(backend, ...jobs);
      const next: number | null = (await deadlines(backend, handledNames, now)).claim;
      now = next === null ? null : Math.max(now, next);
    }
    assert.deepEqual(starts, [10, 20, 30, 40, 60, 120]);
  },

  async "jobs that cannot be claimed leave no claim deadline in the past"(backend) {
    await insert(backend, jobRow(1), jobRow(2, { scheduleId: "s" }), jobRow(3, { scheduleId: "s", behind: true }));
    await update(backend, ended(jobRow(1), "cancelled"), jobRow(2, { scheduleId: "s", version: 2, state: "paused" }));
    await expectClaim(backend, {}, []);
    await expectRest(backend, UNLIMITED, T);
  },

  async "schedule is the first nextRunAt, and follows writes"(backend) {
    const [soon, later] = [scheduleRow("soon", { nextRunAt: T - 5 }), scheduleRow("later", { name: "b" })];
    await declare(backend, later, soon, scheduleRow("paused", { state: "paused", nextRunAt: null }));
    assert.equal((await deadlines(backend)).schedule, T - 5);
    await backend.commit({ schedules: [{ id: "soon", expected: 1, row: { ...soon, version: 2, nextRunAt: T + 5 } }] });
    assert.equal((await deadlines(backend)).schedule, T);
    await backend.commit({ schedules: [{ id: "later", expected: 1, row: null }] });
    assert.equal((await deadlines(backend)).schedule, T + 5);
    await backend.commit({ schedules: [{ id: "soon", expected: 2, row: { ...soon, version: 3, name: "other" } }] });
    assert.isNull((await deadlines(backend)).schedule);
  },

  async "overdue follows a job from its expiry to its lease to its end"(backend) {
    const overdue = async (time: number | null) =>
      assert.include(await deadlines(backend), { overdue: time, anyOverdue: time });
    await insert(backend, jobRow(1, { expiresAt: T + 5 }));
    await overdue(T + 5);
    const leases = await claim(backend, { leaseMs: 100 });
    await overdue(T + 100);
    await backend.renew({ now: T + 50, storeClock: false, leases, leaseMs: 100 });
    await overdue(T + 150);
    await insert(backend, jobRow(2, { state: "paused", expiresAt: T + 120 }));
    await overdue(T + 120);
    await update(backend, ended(await stored(backend, 2), "cancelled"));
    await complete(backend, ...leases);
    await overdue(null);
  },

  async "overdue is the first of several leases, of handled names or of all"(backend) {
    await insert(backend, jobRow(1), jobRow(2), jobRow(3, { name: "b" }));
    await claim(backend, { handledNames: handledNamesOf(["a"]), count: 1, leaseMs: 300 });
    await claim(backend, { handledNames: handledNamesOf(["a"]), leaseMs: 200 });
    await claim(backend, { leaseMs: 100 });
    assert.include(await deadlines(backend, handledNamesOf(["a"])), { overdue: T + 200, anyOverdue: T + 100 });
  },

  async "overdueJobs finds lapsed leases and expired jobs of any name"(backend) {
    await insert(backend, jobRow(1, { expiresAt: T }), jobRow(2, { name: "x", expiresAt: T + 10 }));
    await insert(backend, jobRow(3, { state: "paused", scheduleId: "s", expiresAt: T + 30 }), jobRow(4, { name: "x" }));
    await insert(backend, jobRow(5, { behind: true, scheduleId: "s", expiresAt: T + 30 }));
    await insert(backend, jobRow(6, { state: "expired", expiresAt: T, finishedAt: T }));
    await expectClaim(backend, { leaseMs: 20 }, [1]);
    const overdueAt = async (now: number) => serials(await backend.overdueJobs(now, 9));
    assert.deepEqual(await overdueAt(T + 9), []);
    assert.deepEqual(await backend.overdueJobs(T + 19, 9), [await stored(backend, 2)]);
    assert.sameMembers(await overdueAt(T + 20), [1, 2]);
    assert.sameMembers(await overdueAt(T + 30), [1, 2, 3, 5]);
    for (const limit of [1, 2, 3]) assert.lengthOf(await backend.overdueJobs(T + 30, limit), limit);
  },

  async "dueSchedules gives the handled names' soonest first, and consumes nothing"(backend) {
    const rows = [3, 1, 4, 0, 2, 5].map((n) => scheduleRow(`s${n}`, { name: "ab"[n % 2]!, nextRunAt: T - 4 + n }));
    await declare(backend, ...rows, scheduleRow("foreign", { name: "x", nextRunAt: 0 }));
    await declare(backend, scheduleRow("paused", { state: "paused", nextRunAt: null }));
    assert.deepEqual(idsOf(await backend.dueSchedules(UNLIMITED, T, 9)), ["s0", "s1", "s2", "s3", "s4"]);
    assert.deepEqual(await backend.dueSchedules(UNLIMITED, T, 2), [rows[3], rows[1]]);
    assert.deepEqual(await backend.dueSchedules(UNLIMITED, T - 5, 9), []);
    assert.deepEqual(await backend.dueSchedules(handledNamesOf([]), T, 9), []);
  },

  async "busySchedules names each schedule with an unfinished job once"(backend) {
    await insert(backend, jobRow(1, { scheduleId: "running" }));
    const running = await claim(backend);
    await insert(backend, jobRow(2, { scheduleId: "pending" }), jobRow(3, { scheduleId: "pending", behind: true }));
    await insert(backend, jobRow(4, { scheduleId: "paused", state: "paused" }), jobRow(5, { scheduleId: "unasked" }));
    await insert(backend, jobRow(6, { scheduleId: "done", state: "failed", finishedAt: T }));
    await insert(backend, jobRow(7, { uniqueKey: "idle" }));
    const ids = ["running", "pending", "paused", "done", "idle"];
    assert.sameMembers(await backend.busySchedules(ids), ["running", "pending", "paused"]);
    await complete(backend, ...running);
    assert.sameMembers(await backend.busySchedules(ids), ["pending", "paused"]);
    assert.deepEqual(await backend.busySchedules([]), []);
  },

  async "backlog counts due jobs, blocked by a limit or not, up to its bound"(backend) {
    const handledNames = handledNamesOf(["b"], { a: { concurrency: 1 } });
    await insert(backend, ...jobRows(4, (n) => ({ priority: n - 1 })));
    await expectClaim(backend, { handledNames }, [1]);
    await insert(backend, jobRow(5, { name: "b" }), jobRow(6, { name: "x" }), jobRow(7, { runAt: T + 1 }));
    await insert(
      backend,
      jobRow(8, { state: "paused", scheduleId: "s" }),
      jobRow(9, { behind: true, scheduleId: "s" }),
    );
    assert.equal(await backend.backlog(handledNames, T, 99), 4);
    assert.equal(await backend.backlog(handledNames, T + 1, 99), 5);
    assert.equal(await backend.backlog(handledNames, T, 2), 2);
    assert.equal(await backend.backlog(handledNames, T - 1, 99), 0);
    assert.equal(await backend.backlog(handledNamesOf([]), T, 99), 0);
  },
};
