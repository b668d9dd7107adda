import { JobScheduler } from "@belfry/job-scheduler";
import { expect, it } from "vitest";
import { simulate } from "../src/simulation.ts";
import { FAULTS } from "../src/world/scenario.ts";

const SEEDS = 200;

it(`keeps every promise through ${SEEDS} seeds, which meet every method, fault and fate`, async () => {
  const met = new Set<string>();
  for (let seed = 1; seed <= SEEDS; seed++) {
    const { violation, tally } = await simulate(seed);
    expect(violation, `replay with: npm run simulate -- --seed ${seed}`).toBeUndefined();
    for (const what of tally.keys()) met.add(what);
  }

  const methods = Object.getOwnPropertyNames(JobScheduler.prototype).filter((name) => !/^(constructor|on)$/.test(name));
  const expected = Object.entries({
    call: methods,
    fault: FAULTS,
    store: ["memory", "shared memory", "sqlite"],
    state: ["pending", "paused", "completed", "failed", "cancelled", "skipped", "expired"],
    abort: ["TIMEOUT", "CANCELLED", "SHUTDOWN", "LEASE_LOST"],
    occurrence: ["pending", "expired", "overlap", "missed", "backoff", "deferred", "paused"],
  }).flatMap(([group, names]) => names.map((name) => `${group}: ${name}`));
  expect([...expected, "duplicate", "rescue", "release", "refused outcome"].filter((what) => !met.has(what))).toEqual(
    [],
  );
});

it.each([
  [468, "a job that outlives its schedule's bare function does not wait for ever"],
  [533, "a pause or a deferral that fails, and lands later, takes no job from under its handler"],
  [58626, "a store that stalls for a lease costs no live worker its jobs"],
])("passes seed %i: %s", async (seed) => {
  expect((await simulate(seed)).violation).toBeUndefined();
});

it("replays a seed line for line, whatever ran in between", async () => {
  const record = async (seed: number) => {
    const lines: string[] = [];
    const { digest } = await simulate(seed, { trace: (line) => lines.push(line) });
    return { digest, lines };
  };
  const seeds = [1, 2, 3, 4, 5, 6, 7, 8];
  const first = new Map<number, Awaited<ReturnType<typeof record>>>();
  for (const seed of seeds) first.set(seed, await record(seed));
  for (const seed of seeds.toReversed()) {
    expect(await record(seed)).toEqual(first.get(seed));
    expect((await simulate(seed)).digest).toBe(first.get(seed)!.digest);
  }
  expect(new Set([...first.values()].map(({ digest }) => digest)).size).toBe(seeds.length);
});
