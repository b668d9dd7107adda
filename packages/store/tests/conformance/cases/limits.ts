import { assert } from "chai";
import { ended, jobRow, jobRows, handledNamesOf, revised, T } from "../rows.ts";
import {
  type Cases,
  claim,
  complete,
  expectClaim,
  expectClaimBy,
  expectRest,
  insert,
  serials,
  settle,
  update,
} from "../steps.ts";

const atOnce = (concurrency: number) => ({ handledNames: handledNamesOf(["b"], { a: { concurrency } }) });
const rated = (limit: number, perMs = 1000) => ({
  handledNames: handledNamesOf(["b"], { a: { rate: { limit, perMs } } }),
});
const both = (concurrency: number, limit: number) => ({
  handledNames: handledNamesOf([], { a: { concurrency, rate: { limit, perMs: 1000 } } }),
});

export const limitCases: Cases = {
  async "runs no more of a name at once than its limit"(backend) {
    await insert(backend, ...jobRows(5));
    const [first] = await expectClaim(backend, atOnce(2), [1, 2]);
    await expectClaim(backend, { ...atOnce(2), now: T + 1e9 }, []);
    await expectRest(backend, atOnce(2).handledNames, T + 1e9);
    await complete(backend, first!);
    await expectClaimBy(backend, atOnce(2).handledNames, T + 1e9, T + 1e9);
    await expectClaim(backend, { ...atOnce(2), now: T + 1e9 }, [3]);
  },

  async "counts each name and concurrency key apart"(backend) {
    const handledNames = handledNamesOf([], { a: { concurrency: 1 }, b: { concurrency: 2 } });
    await insert(backend, ...jobRows(12, (n) => ({ name: n <= 6 ? "a" : "b", concurrencyKey: n % 2 ? "x" : "" })));
    await expectClaim(backend, { handledNames }, [1, 2, 7, 8, 9, 10]);
  },

  async "frees a slot on every way out of running"(backend) {
    await insert(backend, ...jobRows(5));
    const next = async (serial: number) => (await expectClaim(backend, atOnce(1), [serial]))[0]!;
    await settle(backend, revised(await next(1), { runAt: T + 9 }));
    await update(backend, ended(await next(2), "cancelled"));
    await update(backend, revised(await next(3), { state: "paused", concurrencyKey: "moved" }));
    await settle(backend, ended(await next(4), "failed"));
    await next(5);
  },

  async "ignores the keys of a name that has no limit"(backend) {
    await insert(backend, ...jobRows(3, () => ({ name: "b", concurrencyKey: "x", rateKey: "x" })));
    await expectClaim(backend, { ...atOnce(1), limitedCount: 0 }, [1, 2, 3]);
  },

  async "counts jobs that were claimed before the limit appeared"(backend) {
    await insert(backend, ...jobRows(6, (n) => ({ concurrencyKey: n === 6 ? "y" : "x" })));
    const running = await expectClaim(backend, { count: 2 }, [1, 2]);
    await expectClaim(backend, atOnce(2), [6]);
    await settle(backend, ended(running[0]!));
    await expectClaim(backend, atOnce(2), [3]);
  },

  async "follows a concurrency limit that is raised, lowered or removed"(backend) {
    await insert(backend, ...jobRows(6, () => ({ concurrencyKey: "x" })));
    const running = await expectClaim(backend, atOnce(1), [1]);
    await expectClaimBy(backend, atOnce(3).handledNames, T, T);
    await expectClaim(backend, atOnce(3), [2, 3]);
    await complete(backend, ...running);
    await expectClaim(backend, atOnce(2), []);
    await expectRest(backend, atOnce(2).handledNames, T);
    await expectClaim(backend, atOnce(3), [4]);
    await expectClaim(backend, {}, [5, 6]);
  },

  async "a full key delays no other key or name"(backend) {
    await insert(backend, ...jobRows(1200, () => ({ concurrencyKey: "busy", priority: 0, runAt: T - 9 })));
    await expectClaim(backend, atOnce(1), [1]);
    await insert(backend, jobRow(2001, { concurrencyKey: "quiet" }), jobRow(2002, { name: "b", priority: 3 }));
    await expectClaim(backend, { ...atOnce(1), count: 1 }, [2001]);
    await expectClaim(backend, { ...atOnce(1), count: 1 }, [2002]);
  },

  async "finds the one free key among many full ones"(backend) {
    await insert(backend, ...jobRows(601, (n) => ({ concurrencyKey: n === 601 ? "free" : `key ${n % 300}` })));
    assert.lengthOf(await claim(backend, { count: 300 }), 300);
    await expectClaim(backend, { ...atOnce(1), count: 1 }, [601]);
  },

  async "orders a limited name's jobs across its keys"(backend) {
    const columns = [{ priority: 3 }, {}, { runAt: T - 1 }, { priority: 0 }, {}, { priority: 0, runAt: T + 1 }];
    await insert(backend, ...jobRows(6, (n) => ({ concurrencyKey: `key ${n % 3}`, ...columns[n - 1] })));
    for (const serial of [4, 3, 2, 5, 1]) await expectClaim(backend, { ...atOnce(2), count: 1 }, [serial]);
    await expectRest(backend, atOnce(2).handledNames, T);
    await expectClaimBy(backend, atOnce(2).handledNames, T, T + 1);
    await expectClaim(backend, { ...atOnce(2), now: T + 1 }, [6]);
  },

  async "priority holds between limited and unlimited names"(backend) {
    await insert(backend, ...jobRows(4, (n) => ({ name: n % 2 ? "a" : "b", priority: 4 - n })));
    await expectClaim(backend, { ...atOnce(9), count: 1 }, [4]);
    await expectClaim(backend, { ...atOnce(9), count: 2 }, [3, 2]);
  },

  async "takes at most limitedCount jobs that need a free slot, and fills up with others"(backend) {
    await insert(backend, ...jobRows(10, (n) => (n <= 5 ? { priority: 0, concurrencyKey: `${n}` } : { name: "b" })));
    await expectClaim(backend, { ...rated(9), count: 2, limitedCount: 0 }, [6, 7]);
    await expectClaim(backend, { ...rated(9), count: 4, limitedCount: 2 }, [1, 2, 8, 9]);
    await expectClaim(backend, { ...rated(9), count: 9, limitedCount: 1 }, [3, 10]);
    await expectClaim(backend, { ...atOnce(9), limitedCount: 0 }, [4, 5]);
  },

  async "limitedCount is shared by the names that are fair or have a rate"(backend) {
    const handledNames = handledNamesOf([], { a: { fair: true }, b: { rate: { limit: 9, perMs: 9 } } });
    await insert(backend, ...jobRows(4, (n) => ({ name: n % 2 ? "a" : "b", priority: n - 1 })));
    await expectClaim(backend, { handledNames, limitedCount: 3 }, [1, 2, 3]);
  },

  async "no window sees more claims than the rate limit"(backend) {
    await insert(backend, ...jobRows(9));
    await complete(backend, ...(await expectClaim(backend, { ...rated(3), count: 2 }, [1, 2])));
    await expectClaim(backend, { ...rated(3), now: T + 400 }, [3]);
    await expectRest(backend, rated(3).handledNames, T + 400);
    await expectClaimBy(backend, rated(3).handledNames, T + 400, T + 1000);
    await expectClaim(backend, { ...rated(3), now: T + 999 }, []);
    await expectClaim(backend, { ...rated(3), now: T + 1000 }, [4, 5]);
    await expectClaimBy(backend, rated(3).handledNames, T + 1000, T + 1400);
    await expectClaim(backend, { ...rated(3), now: T + 1399 }, []);
    await expectClaim(backend, { ...rated(3), now: T + 1400 }, [6]);
  },

  async "counts each name and rate key apart"(backend) {
    const rate = { limit: 1, perMs: 1000 };
    await insert(backend, ...jobRows(8, (n) => ({ name: n <= 4 ? "a" : "b", rateKey: n % 2 ? "x" : "" })));
    await expectClaim(backend, { handledNames: handledNamesOf([], { a: { rate }, b: { rate } }) }, [1, 2, 5, 6]);
  },

  async "logs every claim of a job, and remembers it when no job is left"(backend) {
    await insert(backend, jobRow(1));
    await settle(backend, revised((await expectClaim(backend, rated(2), [1]))[0]!));
    await complete(backend, ...(await expectClaim(backend, rated(2), [1])));
    await backend.prune({ now: T + 999, completedBy: T, endedBy: T, limit: 9 });
    await insert(backend, jobRow(2));
    await expectClaim(backend, { ...rated(2), now: T + 999 }, []);
    await backend.prune({ now: T + 1000, completedBy: T, endedBy: T, limit: 9 });
    await expectClaim(backend, { ...rated(2), now: T + 1000 }, [2]);
  },

  async "logs no claim that was made without a rate limit"(backend) {
    await insert(backend, ...jobRows(5));
    await expectClaim(backend, { count: 1 }, [1]);
    await expectClaim(backend, atOnce(2), [2]);
    await expectClaim(backend, rated(2), [3, 4]);
  },

  async "follows a rate limit that is changed or removed"(backend) {
    await insert(backend, ...jobRows(6));
    await expectClaim(backend, rated(1), [1]);
    await expectClaim(backend, { ...rated(3), now: T + 10 }, [2, 3]);
    await expectClaim(backend, { ...rated(1), now: T + 20 }, []);
    await expectClaimBy(backend, rated(1, 100).handledNames, T + 20, T + 110);
    await expectClaim(backend, { ...rated(1, 100), now: T + 109 }, []);
    await expectClaim(backend, { ...rated(1, 100), now: T + 110 }, [4]);
    await expectClaim(backend, { now: T + 110 }, [5, 6]);
  },

  async "counts claims that lie ahead after the clock steps back"(backend) {
    await insert(backend, ...jobRows(4, () => ({ runAt: T - 5000 })));
    await expectClaim(backend, { ...rated(2), count: 1 }, [1]);
    await expectClaim(backend, { ...rated(2), now: T - 5000 }, [2]);
    await expectClaim(backend, { ...rated(2), now: T - 4000 }, [3]);
  },

  async "prunes a claim that was made after the clock stepped back, once its own window has closed"(backend) {
    await insert(backend, ...jobRows(3, () => ({ runAt: T - 5000 })));
    await expectClaim(backend, { ...rated(2), count: 1 }, [1]);
    await expectClaim(backend, { ...rated(2), now: T - 5000 }, [2]);
    await backend.prune({ now: T - 4000, completedBy: T, endedBy: T, limit: 9 });
    await expectClaim(backend, { ...rated(2), now: T - 5000 }, [3]);
  },

  async "a spent rate key delays no other"(backend) {
    await insert(backend, ...jobRows(1201, (n) => ({ rateKey: n <= 1200 ? "busy" : "quiet" })));
    await expectClaim(backend, { ...rated(1), count: 2 }, [1, 1201]);
  },

  async "a job needs room under both its keys, and uses neither while blocked"(backend) {
    const keys = ["xp", "xq", "yp", "yq", "zq", "zr"];
    await insert(backend, ...keys.map((pair, n) => jobRow(n + 1, { concurrencyKey: pair[0]!, rateKey: pair[1]! })));
    const running = await expectClaim(backend, both(1, 1), [1, 4, 6]);
    await expectRest(backend, both(1, 1).handledNames, T);
    await complete(backend, running[0]!, running[1]!);
    await expectClaim(backend, { ...both(1, 1), now: T + 999 }, []);
    await expectRest(backend, both(1, 1).handledNames, T + 999);
    await expectClaimBy(backend, both(1, 1).handledNames, T + 999, T + 1000);
    await expectClaim(backend, { ...both(1, 1), now: T + 1000 }, [2, 3]);
    await expectClaim(backend, { ...both(1, 1), now: T + 2000 }, []);
    await complete(backend, running[2]!);
    await expectClaim(backend, { ...both(1, 1), now: T + 2000 }, [5]);
  },

  async "one rate key spans many concurrency keys, and the other way round"(backend) {
    await insert(backend, ...jobRows(20, (n) => (n <= 10 ? { concurrencyKey: `${n}` } : { rateKey: `${n}` })));
    const running = await expectClaim(backend, both(2, 3), [1, 2, 3, 11, 12]);
    await complete(backend, ...running);
    await expectClaim(backend, both(2, 3), [13, 14]);
    assert.deepEqual(serials(await claim(backend, { ...both(2, 3), now: T + 1000 })), [4, 5, 6]);
  },
};
