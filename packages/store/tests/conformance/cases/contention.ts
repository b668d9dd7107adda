import { assert } from "chai";
import { ended, jobRow, jobRows, handledNamesOf, revised, scheduleRow } from "../rows.ts";
import { allJobs, type Cases, claim, complete, declare, expectClaim, insert, serials, stored } from "../steps.ts";

const together = <Result>(count: number, call: (n: number) => Promise<Result>) =>
  Promise.all(Array.from({ length: count }, (_, n) => call(n + 1)));

function soleWinner(results: boolean[]) {
  assert.lengthOf(results.filter(Boolean), 1, "the calls that won");
  return results.indexOf(true) + 1;
}

export const contentionCases: Cases = {
  async "calls made at once on an unopened store all land"(backend) {
    assert.notInclude(await together(30, (n) => backend.commit({ insert: [jobRow(n)] })), false);
    assert.deepEqual(await allJobs(backend), jobRows(30));
  },

  async "a refused change takes none of its neighbours with it"(backend) {
    await insert(backend, jobRow(100, { uniqueKey: "taken" }));
    const results = await together(6, (n) =>
      backend.commit({ insert: [jobRow(n), jobRow(10 + n, { uniqueKey: n % 2 ? "taken" : null })] }),
    );
    assert.deepEqual(results, [false, true, false, true, false, true]);
    assert.deepEqual(serials(await allJobs(backend)), [2, 4, 6, 12, 14, 16, 100]);
  },

  async "one of many takes a unique key"(backend) {
    const winner = soleWinner(await together(8, (n) => backend.commit({ insert: [jobRow(n, { uniqueKey: "k" })] })));
    assert.deepEqual(serials(await allJobs(backend)), [winner]);
  },

  async "one of many updates a job"(backend) {
    await insert(backend, jobRow(1));
    const results = await together(8, (n) => backend.commit({ update: [revised(jobRow(1), { attempts: n })] }));
    assert.equal((await stored(backend, 1)).attempts, soleWinner(results));
  },

  async "one of many creates a schedule or an owner"(backend) {
    const schedules = [{ id: "s", expected: null, row: scheduleRow("s") }];
    soleWinner(await together(8, () => backend.commit({ schedules })));
    const winner = soleWinner(await together(8, (n) => backend.commit({ owner: { id: "o", version: 1, deploy: n } })));
    assert.equal((await backend.getOwner("o"))?.deploy, winner);
  },

  async "one of many fires a schedule"(backend) {
    await declare(backend, scheduleRow("s"));
    const schedules = [{ id: "s", expected: 1, row: scheduleRow("s", { version: 2 }) }];
    const results = await together(8, (n) =>
      backend.commit({ schedules, insert: [jobRow(n, { scheduleId: "s" })] }, { background: true }),
    );
    assert.deepEqual(serials(await allJobs(backend)), [soleWinner(results)]);
  },

  async "a cancel and an outcome never both land"(backend) {
    await insert(backend, ...jobRows(8));
    for (const job of await claim(backend)) {
      const [refused, cancelled] = await Promise.all([
        backend.settle([ended(job)]),
        backend.commit({ update: [ended(job, "cancelled")] }),
      ]);
      assert.equal(refused.length === 1, cancelled);
      assert.equal((await backend.getJobs([job.id]))[0]?.state, cancelled ? "cancelled" : "completed");
    }
  },

  async "no job is claimed twice"(backend) {
    await insert(backend, ...jobRows(90, (n) => ({ name: "abc"[n % 3]! })));
    const jobs = (await together(8, () => claim(backend, { count: 10 }))).flat();
    assert.sameMembers(serials([...jobs, ...(await claim(backend))]), serials(jobRows(90)));
  },

  async "claims made at once stay within the limits"(backend) {
    const handledNames = handledNamesOf([], { a: { concurrency: 3 }, b: { rate: { limit: 5, perMs: 1000 } } });
    await insert(backend, ...jobRows(60, (n) => ({ name: n % 2 ? "a" : "b" })));
    const jobs = (await together(8, () => claim(backend, { handledNames, count: 2 }))).flat();
    jobs.push(...(await claim(backend, { handledNames })));
    assert.sameMembers(serials(jobs), [1, 3, 5, 2, 4, 6, 8, 10]);
  },

  async "a job that joins a lane as it empties is not stranded"(backend) {
    await insert(backend, ...jobRows(10, (n) => (n % 2 ? { scheduleId: `${n}` } : { uniqueKey: `${n}` })));
    const running = await claim(backend);
    await together(10, (n) => {
      const { scheduleId, uniqueKey } = running[n - 1]!;
      const successor = jobRow(10 + n, { scheduleId, uniqueKey, behind: true });
      return Promise.all([complete(backend, running[n - 1]!), insert(backend, successor)]);
    });
    await expectClaim(backend, {}, serials(jobRows(20).slice(10)));
  },
};
