import { assert } from "chai";
import { ended, jobId, jobRow, jobRows, revised, T } from "../rows.ts";
import { allJobs, type Cases, claim, complete, expectClaim, insert, settle, stored, update } from "../steps.ts";

const at = (now: number) => ({ now, storeClock: false });

export const leaseCases: Cases = {
  async "settle writes every outcome column, and no other"(backend) {
    await insert(backend, jobRow(1, { payload: "1", tags: ["kept"], expiresAt: T + 9 }));
    const [running] = await claim(backend);
    const outcome = {
      ...ended(running!, "failed", T + 3),
      ...{ runAt: T + 1, expiresAt: null, attempts: 3, rescues: 2, startedAt: T + 2 },
      ...{ progress: "0.5", result: "null", reason: '"why"', errors: '[{"message":"no"}]' },
    };
    await settle(backend, { ...outcome, payload: "2", tags: [], priority: 0, settings: "[]", scheduledAt: 0 });
    assert.deepEqual(await stored(backend, 1), outcome);
  },

  async "settle clears columns as well as setting them"(backend) {
    await insert(backend, jobRow(1, { progress: "1", result: "1", reason: "1", errors: "[]", startedAt: T }));
    await claim(backend);
    await settle(backend, jobRow(1, { version: 3 }));
    assert.deepEqual(await stored(backend, 1), jobRow(1, { version: 3 }));
  },

  async "settle judges each job on its own"(backend) {
    await insert(backend, ...jobRows(4));
    const [a, b, c, d] = await claim(backend);
    const outcomes = [ended(a!), { ...ended(b!), version: 2 }, { ...ended(c!), version: 4 }, revised(d!)];
    assert.sameMembers(await backend.settle([...outcomes, ended(jobRow(9))]), [jobId(2), jobId(3), jobId(9)]);
    assert.deepEqual(await allJobs(backend), [outcomes[0], b, c, outcomes[3]]);
    assert.deepEqual(await backend.settle([]), []);
  },

  async "settle ends pending and paused jobs too"(backend) {
    const jobs = [jobRow(1), jobRow(2, { state: "paused" })];
    const expired = jobs.map((job) => ended(job, "expired"));
    await insert(backend, ...jobs);
    await settle(backend, ...expired);
    assert.deepEqual(await allJobs(backend), expired);
    await expectClaim(backend, {}, []);
  },

  async "settle leaves a finished job alone"(backend) {
    const cancelled = jobRow(1, { state: "cancelled", finishedAt: T });
    await insert(backend, cancelled);
    assert.deepEqual(await backend.settle([ended(cancelled)]), [jobId(1)]);
    assert.deepEqual(await stored(backend, 1), cancelled);
  },

  async "the holder of a lost lease can write nothing"(backend) {
    await insert(backend, jobRow(1));
    const [stale] = await claim(backend);
    await settle(backend, revised(stale!, { rescues: 1 }));
    const [current] = await claim(backend);
    assert.deepEqual(await backend.settle([ended(stale!)]), [jobId(1)]);
    assert.isFalse(await backend.progress(stale!, "1"));
    assert.lengthOf(await backend.renew({ ...at(T + 5), leases: [stale!], leaseMs: 9 }), 1);
    assert.deepEqual(await stored(backend, 1), current);
  },

  async "renew moves leaseUntil alone, however old the lease"(backend) {
    await insert(backend, jobRow(1));
    const [running] = await claim(backend);
    assert.deepEqual(await backend.renew({ ...at(T + 1e9), leases: [running!], leaseMs: 7 }), []);
    assert.deepEqual(await stored(backend, 1), { ...running!, leaseUntil: T + 1e9 + 7 });
    await complete(backend, running!);
  },

  async "renew returns the very objects whose leases are lost"(backend) {
    await insert(backend, ...jobRows(3));
    const [kept, cancelled, done] = await claim(backend);
    await update(backend, ended(cancelled!, "cancelled"));
    await complete(backend, done!);
    const leases = [kept!, cancelled!, done!, jobRow(9)].map(({ id, version }) => ({ id, version, extra: true }));
    for (const leaseMs of [null, 9]) {
      assert.sameMembers(await backend.renew({ ...at(T), leases, leaseMs }), leases.slice(1));
    }
    assert.isNull((await stored(backend, 2)).leaseUntil);
    assert.deepEqual(await backend.renew({ ...at(T), leases: [], leaseMs: 9 }), []);
  },

  async "renew tells an old lease of a job from its current one"(backend) {
    await insert(backend, jobRow(1));
    const [old] = await claim(backend);
    await settle(backend, revised(old!));
    const [current] = await claim(backend);
    assert.sameMembers(await backend.renew({ ...at(T), leases: [old!, current!], leaseMs: 9 }), [old!]);
  },

  async "renew without leaseMs writes nothing"(backend) {
    await insert(backend, jobRow(1));
    const leases = await claim(backend);
    assert.deepEqual(await backend.renew({ ...at(T + 5), leases, leaseMs: null }), []);
    assert.deepEqual(await allJobs(backend), leases);
  },

  async "progress is stored without touching the lease"(backend) {
    await insert(backend, jobRow(1));
    const [running] = await claim(backend);
    assert.isTrue(await backend.progress(running!, '{"done":1}'));
    assert.isTrue(await backend.progress(running!, '{"done":1}'));
    await backend.renew({ ...at(T), leases: [running!], leaseMs: 9 });
    assert.deepEqual(await stored(backend, 1), { ...running!, progress: '{"done":1}', leaseUntil: T + 9 });
    await complete(backend, running!);
    assert.isFalse(await backend.progress(running!, "2"));
    assert.isFalse(await backend.progress(jobRow(9), "2"));
    assert.deepEqual(await stored(backend, 1), ended(running!));
  },
};
