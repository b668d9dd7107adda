import { assert } from "chai";
import type { AheadBounds, ClaimRequest, StoreBackend } from "../../../src/internal.ts";
import { handledNamesOf, jobRow, jobRows } from "../rows.ts";
import { allJobs, type Cases, claimRequest, insert, serials } from "../steps.ts";

const text = (length: number) => JSON.stringify("x".repeat(length - 2));

async function claimAhead(backend: StoreBackend, bounds: Partial<AheadBounds>, request?: Partial<ClaimRequest>) {
  const ahead = { slots: 0, slowNames: [], maxSize: 1e9, ...bounds };
  const { jobs, cutShort = false } = await backend.claim(claimRequest({ ahead, ...request }));
  return [serials(jobs), cutShort];
}

export const aheadCases: Cases = {
  async "takes all that is within the bounds, and is then not cut short"(backend) {
    await insert(backend, ...jobRows(4), jobRow(5, { name: "b", priority: 3 }));
    assert.deepEqual(await claimAhead(backend, { slowNames: ["c"] }, { count: 2 }), [[1, 2], false]);
    assert.deepEqual(await claimAhead(backend, { slowNames: ["c"] }), [[3, 4, 5], false]);
    assert.deepEqual(await claimAhead(backend, {}), [[], false]);
  },

  async "stops at the job that would pass the size, and leaves it pending"(backend) {
    for (const concurrencyKey of ["", "k"]) {
      const first = concurrencyKey ? 10 : 0;
      const columns = [{}, { payload: text(1000) }, { settings: text(1000) }, { errors: text(1000) }, {}];
      await insert(backend, ...columns.map((some, n) => jobRow(first + n, { ...some, concurrencyKey })));
      assert.deepEqual(await claimAhead(backend, { maxSize: 2500 }), [[first, first + 1, first + 2], true]);
      assert.deepEqual(await claimAhead(backend, { maxSize: 500 }), [[], true]);
      assert.lengthOf(
        (await allJobs(backend)).filter(({ state }) => state === "pending"),
        2,
      );
      assert.deepEqual(await claimAhead(backend, { maxSize: 1500 }), [[first + 3, first + 4], false]);
    }
  },

  async "counts the size across names and priorities"(backend) {
    await insert(backend, ...["a", "b", "c"].map((name, n) => jobRow(n, { name, priority: n, payload: text(1000) })));
    assert.deepEqual(await claimAhead(backend, { maxSize: 2500 }), [[0, 1], true]);
  },

  async "fills the free slots whatever the bounds"(backend) {
    await insert(backend, ...jobRows(4, () => ({ payload: text(1000) })));
    assert.deepEqual(await claimAhead(backend, { slots: 2, maxSize: 0, slowNames: ["a"] }), [[1, 2], true]);
  },

  async "stops at a slow name, and takes nothing from behind it"(backend) {
    await insert(backend, ...["a", "a", "b", "b", "a"].map((name, n) => jobRow(n, { name, priority: Math.min(n, 3) })));
    assert.deepEqual(await claimAhead(backend, { slots: 1, slowNames: ["b"] }), [[0, 1], true]);
    assert.deepEqual(await claimAhead(backend, { slots: 1, slowNames: ["b"] }), [[2], true]);
  },

  async "still passes over what a limit blocks"(backend) {
    await insert(backend, ...["a", "a", "b"].map((name, n) => jobRow(n, { name })));
    const handledNames = handledNamesOf(["b"], { a: { concurrency: 1 } });
    assert.deepEqual(await claimAhead(backend, { slots: 1 }, { handledNames }), [[0, 2], false]);
  },
};
