import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SortedList } from "./sorted-list.ts";

const ascending = (a: number, b: number) => a - b;

describe("SortedList", () => {
  it("agrees with a sorted array, across many chunks", async () => {
    const run = fc.record({
      add: fc.boolean(),
      from: fc.nat(1500),
      length: fc.nat(600),
      step: fc.constantFrom(1, -1, 3),
    });
    const property = fc.property(fc.array(run), fc.nat(2000), fc.nat(500), (runs, bound, limit) => {
      const list = new SortedList(ascending);
      const items = new Set<number>();
      for (const { add, from, length, step } of runs) {
        for (const item of Array.from({ length }, (_, n) => from + n * step)) {
          if (add === items.has(item)) continue;
          for (const each of [list, items]) each[add ? "add" : "delete"](item);
        }
      }
      const sorted = [...items].sort(ascending);
      const reached = (item: number) => item >= bound;
      const below = sorted.filter((item) => !reached(item));
      expect([list.size, list.first, list.last]).toEqual([sorted.length, sorted[0], sorted.at(-1)]);
      expect(list.toArray()).toEqual(sorted);
      expect([...list.ascending(reached)]).toEqual(sorted.filter(reached));
      expect([...list.descending(reached)]).toEqual(below.toReversed());
      expect(list.leading((item) => !reached(item), limit)).toEqual(below.slice(0, limit));
      expect(list.count(reached, limit)).toBe(Math.min(below.length, limit));
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
