import { assert } from "chai";
import { ended, jobId, jobRow, jobRows, handledNamesOf, revised, scheduleRow, T } from "../rows.ts";
import {
  allJobs,
  type Cases,
  claim,
  complete,
  deadlines,
  declare,
  expectClaim,
  expectClaimBy,
  idsOf,
  insert,
  serials,
  settle,
  sortedById,
  stored,
  update,
} from "../steps.ts";

const AWKWARD = [
  ...["it's", '"quoted"', "back\\slash", "\\u0000", "100%", "%", "_", "$1", "?", "'); DROP TABLE jobs; --"],
  ...["{a,b}", "a,b", "[]", "NULL", "null", "1", "1.0", "01", " padded ", "line\r\nbreak\t\u001f", "\u2028\ufeff"],
  ...["\u00e9", "e\u0301", "日本語", "👩‍👩‍👧", "__proto__", "constructor", "2030-01-01T00:00:00.000Z"],
];

const JSON_TEXTS = [
  ...["null", "0", "false", '""', '"null"', "[]", "{}", '{"b":1,"a":2}', '{"__proto__":{"x":1}}', "1e+21"],
  ...[JSON.stringify("\0 \ud800 \u2028 😀 \\ '"), JSON.stringify("x".repeat(300_000))],
  ...["", "{broken", "undefined", ' { "spaced" : 1.0 } ', '{"twice":1,"twice":2}', "12345678901234567890", "-0"],
];

const LAST = 8.64e15;

export const valueCases: Cases = {
  async "awkward text is only ever text"(backend) {
    const jobs = AWKWARD.map((text, n) =>
      jobRow(n, { name: text, uniqueKey: text, concurrencyKey: text, rateKey: text, tags: [text, "all"] }),
    );
    const fired = AWKWARD.map((text, n) => jobRow(100 + n, { scheduleId: text }));
    const schedules = AWKWARD.map((text) => scheduleRow(text, { name: text, owner: text, tags: [text] }));
    await insert(backend, ...jobs, ...fired);
    await declare(backend, ...schedules);
    for (const [n, text] of AWKWARD.entries()) {
      for (const query of [{ name: text }, { tag: text }]) {
        assert.deepEqual(await backend.listJobs({ ...query, limit: 9 }), [jobs[n]]);
        assert.deepEqual(await backend.listSchedules({ ...query, owner: text, limit: 9 }), [schedules[n]]);
      }
      assert.deepEqual(await backend.listJobs({ scheduleId: text, limit: 9 }), [fired[n]]);
      assert.deepEqual(await backend.getHolders(text, AWKWARD), [jobs[n]]);
      assert.deepEqual(await backend.getSchedules([text]), [schedules[n]]);
      assert.deepEqual(await backend.dueSchedules(handledNamesOf([text]), T, 9), [schedules[n]]);
      assert.isTrue(await backend.commit({ owner: { id: text, version: 1, deploy: n } }));
      assert.deepEqual(await backend.getOwner(text), { id: text, version: 1, deploy: n });
    }
    assert.sameMembers(await backend.busySchedules(AWKWARD), AWKWARD);
    assert.deepEqual(await backend.getJobs(AWKWARD), []);
    const limits = Object.fromEntries(AWKWARD.map((text) => [text, { concurrency: 1, rate: { limit: 1, perMs: 9 } }]));
    await expectClaim(backend, { handledNames: handledNamesOf([], limits) }, serials(jobs));
  },

  async "tags keep their order and their repeats"(backend) {
    const tags = ["b", "a", "b", ...AWKWARD];
    await insert(backend, jobRow(1, { tags }));
    await declare(backend, scheduleRow("s", { tags }));
    assert.deepEqual(await backend.listJobs({ tag: "b", limit: 9 }), [jobRow(1, { tags })]);
    assert.deepEqual(await backend.listSchedules({ tag: "b", limit: 9 }), [scheduleRow("s", { tags })]);
  },

  async "JSON columns come back as they were written, even when damaged"(backend) {
    const outcome = (text: string) => ({ progress: text, result: text, reason: text, errors: text });
    const jobs = JSON_TEXTS.map((text, n) => jobRow(n, { payload: text, settings: text }));
    const schedules = JSON_TEXTS.map((text, n) => scheduleRow(jobId(n).slice(4), { rule: text, ledger: text }));
    await insert(backend, ...jobs);
    await declare(backend, ...schedules);
    assert.deepEqual(await allJobs(backend), jobs);
    assert.deepEqual(await backend.listSchedules({ limit: 99 }), schedules);
    const outcomes = (await claim(backend)).map((job, n) => ({ ...ended(job), ...outcome(JSON_TEXTS[n]!) }));
    await settle(backend, ...outcomes);
    assert.deepEqual(await allJobs(backend), outcomes);
  },

  async "times span the whole range of a Date"(backend) {
    const times = [-LAST, -1, 0, 1, 2 ** 31, 2 ** 32 + 1, 253402300800000, LAST - 1, LAST];
    const jobs = times.map((at, n) =>
      jobRow(n, { runAt: at, scheduledAt: at, createdAt: at, expiresAt: at, startedAt: at }),
    );
    const schedules = times.map((at, n) => scheduleRow(`${9 - n}`, { nextRunAt: at, createdAt: at, updatedAt: at }));
    await insert(backend, ...jobs);
    await declare(backend, ...schedules);
    assert.deepEqual(await allJobs(backend), jobs);
    assert.deepEqual(await backend.listSchedules({ limit: 99 }), schedules);
    assert.include(await deadlines(backend), { schedule: -LAST, overdue: -LAST, anyOverdue: -LAST });
    assert.deepEqual(await backend.countJobs(), [{ name: "a", state: "pending", count: 9, firstRunAt: -LAST }]);
    for (const [n, now] of times.entries()) {
      await expectClaimBy(backend, handledNamesOf(["a"]), now, now);
      const [running] = await expectClaim(backend, { now, leaseMs: 5 }, [n]);
      assert.include(await stored(backend, n), { claimedAt: now, leaseUntil: now + 5 });
      await settle(backend, ended(running!, "completed", now));
    }
    await backend.prune({ now: 0, completedBy: 0, endedBy: -LAST, limit: 99 });
    assert.deepEqual(serials(await allJobs(backend)), [3, 4, 5, 6, 7, 8]);
  },

  async "takes thousands of jobs in every call"(backend) {
    const jobs = jobRows(2500, (n) => ({ uniqueKey: `key ${n}`, payload: JSON.stringify({ n, pad: "x".repeat(99) }) }));
    const keys = jobs.map((job) => job.uniqueKey!);
    assert.isFalse(await backend.commit({ insert: [...jobs, jobRow(9999, { uniqueKey: "key 1" })] }));
    assert.deepEqual(await backend.countJobs(), []);
    await insert(backend, ...jobs);
    assert.deepEqual(sortedById(await backend.getJobs(idsOf(jobs))), jobs);
    assert.lengthOf(await backend.getHolders("a", keys), 2500);
    assert.isFalse(await backend.commit({ update: [...jobs.slice(1).map((job) => revised(job)), jobs[0]!] }));
    await update(backend, ...jobs.map((job) => revised(job)));
    const leases = await expectClaim(backend, { count: 3000 }, serials(jobs));
    assert.deepEqual(await backend.renew({ now: T, storeClock: false, leases, leaseMs: 1 }), []);
    assert.lengthOf(await backend.overdueJobs(T + 1, 3000), 2500);
    await complete(backend, ...leases);
    assert.lengthOf(await backend.settle(leases.map((job) => ended(job))), 2500);
    assert.lengthOf(await backend.renew({ now: T, storeClock: false, leases, leaseMs: null }), 2500);
    assert.deepEqual(await backend.countJobs(), [{ name: "a", state: "completed", count: 2500, firstRunAt: null }]);
    await backend.prune({ now: T, completedBy: T, endedBy: T, limit: 3000 });
    assert.deepEqual(await backend.countJobs(), []);
  },

  async "takes over a thousand schedules, names and lanes in every call"(backend) {
    const jobs = jobRows(1200, (n) => ({ name: `name ${n}`, scheduleId: `s${n}`, behind: true }));
    const rows = jobs.map((job, n) => scheduleRow(job.scheduleId!, { name: job.name, nextRunAt: T - 2000 + n }));
    const limits = Object.fromEntries(jobs.slice(0, 150).map((job) => [job.name, { concurrency: 1 }]));
    const handledNames = handledNamesOf(
      jobs.map((job) => job.name),
      limits,
    );
    await declare(backend, ...rows);
    await insert(backend, ...jobs);
    assert.lengthOf(await backend.getSchedules(idsOf(rows)), 1200);
    assert.lengthOf(await backend.busySchedules(idsOf(rows)), 1200);
    assert.deepEqual(await backend.dueSchedules(handledNames, T, 2000), rows);
    await expectClaim(backend, { handledNames, now: T - 1 }, []);
    assert.equal(await backend.backlog(handledNames, T, 2000), 1200);
    assert.equal((await deadlines(backend, handledNames)).schedule, T - 2000);
    await expectClaim(backend, { handledNames, count: 2000 }, serials(jobs));
    assert.isTrue(await backend.commit({ schedules: rows.map(({ id }) => ({ id, expected: 1, row: null })) }));
    assert.deepEqual(await backend.listSchedules({ limit: 9 }), []);
  },
};
