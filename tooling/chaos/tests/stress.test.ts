import { expect, it } from "vitest";
import { rowsOverdue, spaceGrowth } from "../src/stress/retention/levels.ts";
import { runScenario } from "../src/stress/scenario.ts";
import { SCENARIOS } from "../src/stress/scenarios.ts";

const SMALL = [
  ["retention", 2],
  ["schedules", 2000],
  ["limits", 16],
  ["large-jobs", 24],
  ["full-disk", 2],
] as const;

// Much of each scenario is waiting, so they run side by side.
for (const [name, size] of SMALL) {
  const scenario = SCENARIOS[name];
  it.concurrent.for(scenario.stores)(
    `passes ${name} on %s, with ${size} ${scenario.unit}`,
    async (store, { expect }) => {
      const { failures, measured } = await runScenario(scenario, store, size);
      expect(failures, JSON.stringify(measured)).toEqual([]);
    },
  );
}

// A job keeps the keys that it was queued with, so the rest of this scenario does not hold.
it.concurrent.for(SCENARIOS["limit-keys"].stores)(
  "on %s, runs each job once while the key of its limit changes",
  async (store, { expect }) => {
    const { measured } = await runScenario(SCENARIOS["limit-keys"], store, 8);
    expect(measured.queued).toBeGreaterThanOrEqual(48);
    expect(measured).toMatchObject({ completed: measured.queued, runs: measured.queued });
  },
);

it("fails a scenario that throws", async () => {
  const play = () => Promise.reject(new Error("no way on"));
  const { failures } = await runScenario({ ...SCENARIOS.schedules, play }, "memory", 1);
  expect(failures).toEqual(["Error: no way on"]);
});

it("tells a store that levels off from one that grows", () => {
  const samplesOf = (rowsAt: (second: number) => number) =>
    Array.from({ length: 21 }, (_, second) => {
      return { at: second * 1000, completed: second * 100, rows: rowsAt(second), bytes: rowsAt(second) * 500 };
    });
  const level = samplesOf((second) => 50 + Math.min(second, 2) * 100);
  const growing = samplesOf((second) => 50 + second * 100);
  expect([level, growing].map((samples) => rowsOverdue(samples, 50, 5000))).toEqual([0, 1500]);
  expect([level, growing].map((samples) => Math.round(spaceGrowth(samples)))).toEqual([1, 2]);
});

it("calls no row overdue before a job can be old enough", () => {
  const reportedLate = [0, 1, 2].map((second) => ({ at: second * 1000, completed: 0, rows: 150, bytes: 0 }));
  expect([5000, 2000].map((keptMs) => rowsOverdue(reportedLate, 50, keptMs))).toEqual([0, 100]);
});
