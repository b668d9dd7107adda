import { expect, it } from "vitest";
import { startsIn } from "../src/traffic/journal.ts";
import { arriveAmongBusyTenants, TENANTS, WORKERS } from "../src/traffic/newcomer.ts";
import { SLOTS } from "../src/traffic/plan.ts";
import { playTraffic } from "../src/traffic/round.ts";
import { judge } from "../src/traffic/verdict.ts";

it("keeps group limits, order, holds and new limits across four workers on Postgres, three of them killed", async () => {
  const evidence = await playTraffic();

  expect(judge(evidence)).toEqual({ lost: [], overRate: [], overConcurrency: [], outOfOrder: [], despiteHold: [] });
  expect(evidence.journal.filter(({ type }) => type === "error")).toEqual([]);
  expect(new Set(startsIn(evidence.journal).map(({ pid }) => pid)).size).toBe(7);
  expect(evidence.journal).toContainEqual(expect.objectContaining({ hasThrown: true }));

  // The same journal must fail against claims that are false, or the checks prove nothing.
  const always = { from: 0, to: Infinity };
  const queued = [...evidence.queued.toReversed(), { id: "never run", kind: "capped", key: "a" } as const];
  const untrue = judge({ ...evidence, queued, held: always, lowered: always });
  expect(Object.entries(untrue).filter(([, found]) => found.length === 0)).toEqual([]);
});

it.each(["sqlite", "postgres"] as const)(
  "on %s, starts a new tenant's job within one round of 100 busy ones",
  async (store) => {
    const { ahead, backlog } = await arriveAmongBusyTenants(store);

    // Claims that are under way at the same time may be stamped in either order.
    expect(ahead.length).toBeLessThanOrEqual(TENANTS + WORKERS * SLOTS);
    expect(backlog).toBeGreaterThan(TENANTS);
  },
);
