import { JobScheduler } from "@belfry/job-scheduler";
import { expect, it } from "vitest";
import { LOCKS } from "../src/lasting/held-lock.ts";
import { STALLS } from "../src/lasting/lease-stall.ts";
import { REFUSALS } from "../src/lasting/refused-row.ts";
import { simulate } from "../src/simulation.ts";
import { FAULTS, LASTING_KINDS } from "../src/world/scenario.ts";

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
    fault: [...FAULTS, ...LASTING_KINDS],
    "failing method": ["prune", "writes", "claim"],
    "refused row": REFUSALS,
    "held lock": LOCKS,
    "lease stall": STALLS,
    store: ["memory", "shared memory", "sqlite"],
    state: ["pending", "paused", "completed", "failed", "cancelled", "skipped", "expired"],
    abort: ["TIMEOUT", "CANCELLED", "SHUTDOWN", "LEASE_LOST"],
    occurrence: ["pending", "expired", "overlap", "missed", "backoff", "deferred", "paused"],
  }).flatMap(([group, names]) => names.map((name) => `${group}: ${name}`));
  const others = ["duplicate", "rescue", "release", "refused outcome", "unrelated call"];
  expect([...expected, ...others].filter((what) => !met.has(what))).toEqual([]);
});

// A change to the engine can change the course of a seed, so each names something that it must still meet.
it.each([
  [182, "a job that outlives its schedule's bare function does not wait for ever", "no function"],
  [27745, "a pause or a deferral that fails, and lands later, takes no job from under its handler", "release"],
  [142, "a store that stalls for a lease costs no live worker its jobs", "lease stall: everything twice"],
  [330, "a write lock that ends just after a lease costs no live worker its jobs", "lease stall: writes"],
])("passes seed %i: %s", async (seed, _name, met) => {
  const { violation, tally } = await simulate(seed);
  expect(violation).toBeUndefined();
  expect([...tally.keys()]).toContain(met);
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
