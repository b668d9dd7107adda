import { assert } from "chai";
import { handledNamesOf, jobRow, jobRows, T } from "../rows.ts";
import {
  type Cases,
  claimAll,
  claimRequest,
  complete,
  control,
  deadlines,
  expectClaim,
  expectClaimBy,
  expectRest,
  insert,
  serials,
  UNLIMITED,
} from "../steps.ts";

const grouped = {
  handledNames: handledNamesOf(["c"], {
    a: { concurrency: 9, concurrencyGroup: "group:g" },
    b: { rate: { limit: 9, perMs: 9 }, rateGroup: "group:g" },
  }),
};

export const holdCases: Cases = {
  async "claims no job of a held name until the hold is removed"(backend) {
    await control(backend, ["hold", "name:a"]);
    await insert(backend, jobRow(1), jobRow(2, { name: "b" }), jobRow(3, { rateKey: "x" }));
    await expectClaim(backend, {}, [2]);
    assert.isNull((await deadlines(backend)).claim);
    await control(backend, ["hold", "name:a"], null);
    await expectClaimBy(backend, UNLIMITED, T, T);
    await expectClaim(backend, {}, [1, 3]);
  },

  async "a hold ends when its record expires, and a claim says that it passed jobs over"(backend) {
    await control(backend, ["hold", "name:a"], {}, T + 500);
    await insert(backend, jobRow(1));
    assert.isTrue((await backend.claim(claimRequest({ now: T + 499 }))).passedOver);
    assert.equal((await deadlines(backend)).claim, T + 500);
    await expectClaim(backend, { now: T + 500 }, [1]);
  },

  async "a key's hold matches either key of a job, whether or not the name has limits"(backend) {
    const keys = [{ concurrencyKey: "x" }, { rateKey: "x" }, { concurrencyKey: "y" }, {}, { name: "b", rateKey: "x" }];
    await insert(backend, ...jobRows(5, (n) => keys[n - 1]!));
    await control(backend, ["hold", "name:a", "x"], {}, T + 500);
    await expectClaim(backend, {}, [3, 4, 5]);
    await expectRest(backend, UNLIMITED, T);
    await expectClaimBy(backend, UNLIMITED, T, T + 500);
    await control(backend, ["hold", "name:a", "x"], {}, T + 900);
    await expectClaim(backend, { now: T + 899 }, []);
    await expectClaim(backend, { now: T + 900 }, [1, 2]);
  },

  async "a group's hold covers the names whose either limit is in it, and each scope has a hold of its own"(backend) {
    await insert(backend, ...jobRows(6, (n) => ({ name: "abc"[(n - 1) % 3]!, rateKey: n <= 3 ? "x" : "y" })));
    for (const id of [["group:g"], ["group:g", "x"], ["name:a", "x"]] as const) await control(backend, ["hold", ...id]);
    await expectClaim(backend, grouped, [3, 6]);
    await expectRest(backend, grouped.handledNames, T);
    await control(backend, ["hold", "group:g"], null);
    await expectClaim(backend, grouped, [4, 5]);
    await control(backend, ["hold", "group:g", "x"], null);
    await expectClaimBy(backend, grouped.handledNames, T, T);
    await expectClaim(backend, grouped, [2]);
  },

  async "works through more blocked keys than one claim looks at, and lets them all out again"(backend) {
    const handledNames = handledNamesOf(["b"], { a: { concurrency: 1 } });
    await insert(
      backend,
      ...jobRows(1201, (n) => (n <= 1200 ? { rateKey: "held", concurrencyKey: `${n}` } : { concurrencyKey: "open" })),
    );
    await insert(backend, jobRow(2000, { name: "b" }));
    await control(backend, ["hold", "name:a", "held"]);
    const first = await backend.claim(claimRequest({ handledNames, count: 2 }));
    assert.deepEqual([serials(first.jobs), first.cutShort], [[2000], true]);
    assert.deepEqual(serials(await claimAll(backend, { handledNames, count: 2 })), [1201]);
    await expectRest(backend, handledNames, T);

    await control(backend, ["hold", "name:a", "held"], null);
    const order: number[] = [];
    for (
      let jobs;
      (jobs = await claimAll(backend, { handledNames, count: 300 })).length > 0;
      await complete(backend, ...jobs)
    ) {
      order.push(...serials(jobs));
    }
    assert.deepEqual(order, serials(jobRows(1200)));
  },
};
