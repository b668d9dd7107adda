import { JobScheduler } from "@belfry/job-scheduler";
import { expect, it, onTestFinished } from "vitest";
import { LOCKS } from "../src/lasting/held-lock.ts";
import { STALLS } from "../src/lasting/lease-stall.ts";
import { REFUSALS } from "../src/lasting/refused-row.ts";
import { simulate } from "../src/simulation.ts";
import { FAULTS, LASTING_KINDS, type Scenario } from "../src/world/scenario.ts";
import { World } from "../src/world/world.ts";

const SEEDS = 200;

/** A change to the engine changes the course of each seed, so a test searches this many for what it must meet. */
const MOST_SEEDS = 1000;

/** Resolves to what the seed met. */
async function pass(seed: number): Promise<ReadonlyMap<string, number>> {
  const { violation, tally } = await simulate(seed);
  expect(violation, `replay with: npm run simulate -- --seed ${seed}`).toBeUndefined();
  return tally;
}

it(`keeps every promise through ${SEEDS} seeds or more, which meet every method, fault and fate`, async () => {
  const methods = Object.getOwnPropertyNames(JobScheduler.prototype).filter((name) => !/^(constructor|on)$/.test(name));
  const expected = Object.entries({
    call: methods,
    fault: [...FAULTS, ...LASTING_KINDS],
    "failing method": ["prune", "writes", "claim"],
    "fault of notes": ["store error", "lost reply", "late write", "slow call"],
    removed: ["job", "schedule"],
    explain: [
      "running",
      "finished",
      "paused",
      "not-due",
      "retry-wait",
      "held",
      "concurrency-limit",
      "in-line",
      "no-worker",
      "starting",
    ],
    watch: ["ended", "aborted", "failed"],
    workers: ["started and listed", "dead and gone"],
    log: ["line", "rescue"],
    activity: ["so far", "whole"],
    "refused row": REFUSALS,
    "held lock": LOCKS,
    "lease stall": STALLS,
    store: ["memory", "shared memory", "sqlite"],
    state: ["pending", "paused", "completed", "failed", "cancelled", "skipped", "expired"],
    abort: ["TIMEOUT", "CANCELLED", "SHUTDOWN", "LEASE_LOST"],
    occurrence: ["pending", "expired", "overlap", "missed", "backoff", "deferred", "paused", "of every", "of rrule"],
    traffic: [
      "claim under a raised concurrency",
      "cost above the limit",
      "hold on a claimed job",
      "snooze holds",
      "snooze adds nothing",
      "key kept between attempts",
      "strict failure",
      "strict failure requeued",
      "duplicate of a finished job",
      "longest wait",
    ],
    plan: [
      "run",
      "sleep",
      "waitFor",
      "call",
      "map",
      "queue",
      "all",
      "race",
      "choice",
      "loop",
      "throw",
      "hang",
      "dawdle",
    ],
    step: ["returns", "throws", "gives up", "snoozes", "hangs"],
    parked: ["sleep", "message", "children", "retry", "due at once"],
    message: ["sent", "duplicate", "ended", "not-found", "taken", "timed out", "passed over"],
    child: ["completed", "failed", "cancelled", "expired", "skipped"],
    workflow: [
      "replayed",
      "changed code",
      "step retried",
      "STEP_FAILED",
      "onFailure",
      "promoted",
      "resumed",
      "started over",
      "child requeued",
      "orphan cancelled",
      "untold end",
    ],
  }).flatMap(([group, names]) => names.map((name) => `${group}: ${name}`));
  const others = [
    "duplicate",
    "rescue",
    "release",
    "refused outcome",
    "unrelated call",
    "mended",
    "restored",
    "capped count",
    "listed by fingerprint",
  ];
  const unmet = new Set([...expected, ...others]);
  for (let seed = 1; seed <= (unmet.size > 0 ? MOST_SEEDS : SEEDS); seed++) {
    for (const what of (await pass(seed)).keys()) unmet.delete(what);
  }
  expect([...unmet]).toEqual([]);
});

interface Regression {
  /** Where to begin the search. It only saves time. */
  readonly firstSeed: number;
  readonly suits: (scenario: Scenario) => boolean;
  /** One seed must meet all of these. */
  readonly meets: readonly string[];
}

const hasStalls = ({ lasting }: Scenario): boolean => lasting.includes("lease stall");

const REGRESSIONS: Record<string, Regression> = {
  "a job that outlives its schedule's bare function does not wait for ever": {
    firstSeed: 1315,
    suits: ({ store }) => store === "memory",
    meets: ["no function"],
  },
  "a pause or a deferral that fails, and lands later, takes no job from under its handler": {
    firstSeed: 27745,
    suits: ({ faults }) => faults.has("late write"),
    meets: ["call: pause", "call: defer", "fault: late write", "release"],
  },
  "a store that stalls for a lease costs no live worker its jobs": {
    firstSeed: 142,
    suits: hasStalls,
    meets: ["lease stall: everything twice"],
  },
  "a write lock that ends just after a lease costs no live worker its jobs": {
    firstSeed: 330,
    suits: hasStalls,
    meets: ["lease stall: writes"],
  },
  "an outcome that always fails does not take others with it at the end of a grace": {
    firstSeed: 9528,
    suits: ({ lasting }) => lasting.includes("refused row"),
    meets: ["refused row: unmarked outcome", "abort: SHUTDOWN"],
  },
  "a snooze under a longer hold keeps its own process's claimed jobs from starting": {
    firstSeed: 78356,
    suits: ({ traffic, faults, latencyMs }) => traffic && faults.has("slow call") && latencyMs === 30,
    meets: ["traffic: snooze under a longer hold, beside a claimed job"],
  },
  "a worker does not claim in a loop while the write of a snooze's hold is slow": {
    firstSeed: 1266,
    suits: ({ traffic, faults }) => traffic && faults.has("slow call"),
    meets: ["fault: slow call", "traffic: snooze stored after its end"],
  },
  "work goes on while no note can be stored": {
    firstSeed: 683,
    suits: ({ operated, lasting }) => operated && lasting.includes("failing method"),
    meets: ["failing method: writeNotes"],
  },
  "a strict failure's hold goes in the write that removes it": {
    firstSeed: 448,
    suits: ({ operated, names }) => operated && (names.includes("ledger") || names.includes("receipt")),
    meets: ["removed: strict failure"],
  },
  "work goes on where snoozes hold and a running job is locked": {
    firstSeed: 1493,
    suits: ({ traffic, lasting }) => traffic && lasting.includes("held lock"),
    meets: ["held lock: running job", "traffic: snooze holds"],
  },
};

it.each(Object.entries(REGRESSIONS))("finds a seed in which %s", async (_name, { firstSeed, suits, meets }) => {
  for (let seed = firstSeed, tries = 0; ; seed++) {
    if (!suits(new World(seed).scenario)) continue;
    const met = await pass(seed);
    if (meets.every((what) => met.has(what))) break;
    expect(++tries).toBeLessThan(MOST_SEEDS);
  }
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
  for (const seed of seeds.toReversed()) expect(await record(seed)).toEqual(first.get(seed));
  // A run of many seeds has neither a trace nor stacks.
  const { stackTraceLimit } = Error;
  onTestFinished(() => void (Error.stackTraceLimit = stackTraceLimit));
  Error.stackTraceLimit = 0;
  for (const seed of seeds) expect((await simulate(seed)).digest).toBe(first.get(seed)!.digest);
  expect(seeds.some((seed) => new World(seed).scenario.workflows)).toBe(true);
  expect([...first.values()].some(({ lines }) => lines.some((line) => line.includes("workers answered")))).toBe(true);
  expect(new Set([...first.values()].map(({ digest }) => digest)).size).toBe(seeds.length);
});
