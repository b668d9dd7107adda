import { expect, it } from "vitest";
import { growthIn, soak } from "../src/soak/soak.ts";

it.concurrent.for([
  ["memory", 60_000, 6000],
  ["sqlite", 18_000, 1800],
  ["postgres", 6000, 600],
] as const)("on %s, nothing grows in %i jobs and %i cycles, and the process exits", async (row, { expect }) => {
  const [store, jobs, cycles] = row;
  const samples = await soak(store, { jobs, cycles, rounds: 6 });
  expect(samples.at(-1)).toMatchObject({ jobs, cycles });
  expect(growthIn(samples)).toEqual([]);
});

it("notices steady growth in each measure", () => {
  const samples = [1, 2, 3, 4, 5, 6].map((n) => {
    return { jobs: n, cycles: n, heapBytes: n * 1e6, timers: n * 10, listeners: n, rows: n, storeBytes: n * 1e6 };
  });
  expect(growthIn(samples)).toHaveLength(5);
});
