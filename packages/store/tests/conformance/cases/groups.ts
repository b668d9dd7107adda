import { assert } from "chai";
import { ended, handledNamesOf, jobRow, jobRows, T } from "../rows.ts";
import {
  type Cases,
  claim,
  complete,
  control,
  expectClaim,
  expectClaimBy,
  expectRest,
  insert,
  serials,
  update,
} from "../steps.ts";

const slots = (concurrency: number) => ({ concurrency, concurrencyGroup: "group:g" });
const quota = (limit: number) => ({ rate: { limit, perMs: 1000 }, rateGroup: "group:g" });
const only = (name: string, limits: object) => ({ handledNames: handledNamesOf([], { [name]: limits }) });
const costing = (cost: number) => ({ settings: `{"cost":${cost}}` });

export const groupCases: Cases = {
  async "names that different workers handle share their group's slots, key by key"(backend) {
    await insert(backend, ...jobRows(8, (n) => ({ name: n <= 4 ? "a" : "b", concurrencyKey: n % 2 ? "x" : "y" })));
    const [first] = await expectClaim(backend, { ...only("a", slots(2)), count: 3 }, [1, 2, 3]);
    await expectClaim(backend, only("b", slots(2)), [6]);
    await expectRest(backend, only("b", slots(2)).handledNames, T);
    await complete(backend, first!);
    await expectClaimBy(backend, only("b", slots(2)).handledNames, T, T);
    await expectClaim(backend, only("b", slots(2)), [5]);
  },

  async "a job with no keys frees its group's slot for one that has a rate key"(backend) {
    await insert(backend, jobRow(1), jobRow(2, { name: "b", rateKey: "x" }));
    const running = await expectClaim(backend, only("a", slots(1)), [1]);
    await expectClaim(backend, only("b", slots(1)), []);
    await expectRest(backend, only("b", slots(1)).handledNames, T);
    await complete(backend, ...running);
    await expectClaimBy(backend, only("b", slots(1)).handledNames, T, T);
    await expectClaim(backend, only("b", slots(1)), [2]);
  },

  async "a name that has left its group no longer counts in it"(backend) {
    await insert(backend, jobRow(1), jobRow(2, { name: "b" }));
    await expectClaim(backend, only("a", slots(1)), [1]);
    await expectClaim(backend, only("b", slots(1)), []);
    await expectClaim(backend, { handledNames: handledNamesOf(["a"]), publish: true }, []);
    await expectClaim(backend, only("b", slots(1)), [2]);
  },

  async "publishes the limits of a name with no work when asked, and keeps them while it is claimed"(backend) {
    const published = async () => backend.listRecords({ kind: "limits", limit: 9 });
    await insert(backend, jobRow(1, { name: "c" }));
    await claim(backend, { ...only("a", quota(3)), publish: true });
    const [record] = await published();
    assert.deepInclude(JSON.parse(record!.value), quota(3));
    await claim(backend, { ...only("a", quota(3)), publish: true, now: T + 2 * 86_400_000 });
    assert.equal((await published())[0]!.expiresAt, record!.expiresAt! + 2 * 86_400_000);
  },

  async "names share their group's window, and a name in no group has its own"(backend) {
    await insert(backend, ...jobRows(9, (n) => ({ name: "abc"[(n - 1) % 3]! })));
    await expectClaim(backend, { ...only("a", quota(4)) }, [1, 4, 7]);
    await expectClaim(backend, { ...only("b", quota(4)), now: T + 10 }, [2]);
    await expectClaim(backend, only("c", { rate: quota(4).rate }), [3, 6, 9]);
    await expectClaimBy(backend, only("b", quota(4)).handledNames, T + 10, T + 1000);
    await expectClaim(backend, { ...only("b", quota(4)), now: T + 1000 }, [5, 8]);
  },

  async "a window holds no more cost than its limit, and a job waits until enough has left it"(backend) {
    await insert(backend, ...[3, 4, 3, 6].map((cost, n) => jobRow(n + 1, { ...costing(cost), runAt: T + n * 100 })));
    for (const n of [0, 1, 2]) await expectClaim(backend, { ...only("a", quota(10)), now: T + n * 100 }, [n + 1]);
    await expectClaim(backend, { ...only("a", quota(10)), now: T + 1099 }, []);
    await expectClaimBy(backend, only("a", quota(10)).handledNames, T + 1099, T + 1100);
    await expectClaim(backend, { ...only("a", quota(10)), now: T + 1100 }, [4]);
  },

  async "a cost above the limit runs alone in an empty window"(backend) {
    await insert(backend, ...[1, 50, 1].map((cost, n) => jobRow(n + 1, { ...costing(cost), rateKey: "x" })));
    for (const n of [0, 1, 2]) await expectClaim(backend, { ...only("a", quota(10)), now: T + n * 1000 }, [n + 1]);
  },

  async "cheaper jobs of any name wait for one that does not fit, unless their priority is higher"(backend) {
    const [a, b] = [only("a", quota(10)), only("b", quota(10))];
    const row = (n: number, name: string, cost: number, priority = 2) =>
      jobRow(n, { name, priority, rateKey: "x", ...costing(cost) });
    await insert(backend, row(1, "a", 5), row(2, "a", 9), row(3, "b", 2), row(4, "a", 1, 3));
    await expectClaim(backend, a, [1]);
    await expectClaim(backend, b, []);
    await insert(backend, row(5, "b", 1, 1));
    await expectClaim(backend, b, [5]);
    await expectClaim(backend, { ...b, now: T + 1000 }, []);
    await expectRest(backend, b.handledNames, T + 1000);
    await expectClaim(backend, { ...a, now: T + 1000, count: 1 }, [2]);
    await expectClaim(backend, { ...b, now: T + 2000 }, [3]);
  },

  async "room is not kept for a job that was cancelled, or whose worker is gone"(backend) {
    const [a, b] = [only("a", quota(10)), only("b", quota(10))];
    const jobs = [5, 9, 1, 9, 1].map((cost, n) => jobRow(n + 1, { ...costing(cost), name: n === 4 ? "b" : "a" }));
    await insert(backend, ...jobs);
    await expectClaim(backend, a, [1]);
    await update(backend, ended(jobs[1]!, "cancelled"));
    await expectClaim(backend, a, [3]);
    await expectClaim(backend, { ...b, now: T + 2999 }, []);
    await expectClaim(backend, { ...b, now: T + 3000 }, [5]);
  },

  async "room is not kept for a job that now has another key"(backend) {
    const a = only("a", quota(10));
    const jobs = [5, 9, 1].map((cost, n) => jobRow(n + 1, { ...costing(cost), rateKey: "x" }));
    await insert(backend, jobs[0]!, jobs[1]!);
    await expectClaim(backend, a, [1]);
    await update(backend, { ...jobs[1]!, version: jobs[1]!.version + 1, rateKey: "y", runAt: T + 500 });
    await insert(backend, jobs[2]!);
    await expectClaim(backend, a, [3]);
  },

  async "a job that waited for a costly one follows it, though a later one does not fit"(backend) {
    const [a, b] = [only("a", quota(10)), only("b", quota(10))];
    const both = { handledNames: handledNamesOf([], { a: quota(10), b: quota(10) }) };
    const row = (n: number, name: string, cost: number, priority = 2) =>
      jobRow(n, { name, priority, rateKey: "x", ...costing(cost) });
    await insert(backend, row(1, "a", 10), row(2, "a", 2), row(3, "b", 1));
    await expectClaim(backend, a, [1]);
    await expectClaim(backend, { ...b, now: T + 1000 }, []);
    await insert(backend, row(4, "b", 10, 3));
    // A store that has forgotten its gates takes both in the first claim.
    const first = await claim(backend, { ...both, now: T + 1000 });
    assert.deepEqual(serials([...first, ...(await claim(backend, { ...b, now: T + 1100 }))]), [2, 3]);
  },

  async "a setting replaces the numbers: a key's own first, then the name's, then the group's"(backend) {
    const a = only("a", { ...slots(1), ...quota(99) });
    await insert(backend, ...jobRows(20, (n) => ({ concurrencyKey: n % 2 ? "x" : "y", rateKey: n % 2 ? "x" : "y" })));
    await expectClaim(backend, a, [1, 2]);
    await control(backend, ["setting", "group:g"], { concurrency: 2 });
    await expectClaimBy(backend, a.handledNames, T, T);
    await expectClaim(backend, a, [3, 4]);
    await control(backend, ["setting", "group:g", "x"], { concurrency: 5, rate: 4 });
    await control(backend, ["setting", "name:a"], { concurrency: 3 });
    await expectClaim(backend, a, [5, 6, 7]);
    await expectRest(backend, a.handledNames, T);
    await control(backend, ["setting", "name:a", "x"], { rate: 99 });
    await expectClaimBy(backend, a.handledNames, T, T);
    await expectClaim(backend, a, [9]);
  },

  async "a setting gives a cap to a key that has none, and one that is damaged is ignored"(backend) {
    const a = only("a", { concurrency: Number.MAX_SAFE_INTEGER });
    await insert(backend, ...jobRows(6, (n) => ({ concurrencyKey: n % 2 ? "x" : "y" })));
    await control(backend, ["setting", "name:a", "x"], { concurrency: 1 });
    await backend.commit({ records: [{ kind: "setting", scope: "name:a", key: "y", value: '"two"' }] });
    await expectClaim(backend, a, [1, 2, 4, 6]);
    await control(backend, ["setting", "name:a", "x"], null);
    await expectClaim(backend, a, [3, 5]);
  },
};
