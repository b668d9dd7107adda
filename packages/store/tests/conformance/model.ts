import { assert } from "chai";
import * as fc from "fast-check";
import { memoryStore } from "../../src/index.ts";
import { backendOf, isFinal, type JobRow, type HandledNames, type StoreBackend } from "../../src/internal.ts";
import { ended, jobRow, handledNamesOf, revised, scheduleRow, T } from "./rows.ts";
import { allJobs, claim, deadlines, expectRest, sortedById } from "./steps.ts";

const NAMES = ["a", "b", "c"];
// One window throughout: what `prune` leaves of claims that were logged under another is up to the store.
const rate = (limit: number) => ({ limit, perMs: 20 });
const WORKERS = [
  handledNamesOf(NAMES),
  handledNamesOf(["a"]),
  handledNamesOf([], { a: { concurrency: 2, rate: rate(2) } }),
  handledNamesOf(["c"], { a: { concurrency: 1 }, b: { rate: rate(2) } }),
  handledNamesOf(["b"], { a: { concurrency: 1, rate: rate(3) }, c: { concurrency: 2 } }),
  handledNamesOf([], { a: { concurrency: 2, concurrencyGroup: "group:g" } }),
  handledNamesOf([], { b: { concurrency: 2, concurrencyGroup: "group:g", rate: rate(3), rateGroup: "group:g" } }),
  handledNamesOf([], { a: { rate: rate(3), rateGroup: "group:g" } }),
];

const offset = fc.integer({ min: -5, max: 15 });
const key = fc.constantFrom("", "x", "y");
const pick = fc.nat(99);
const draft = fc.record({
  name: fc.constantFrom("a", ...NAMES),
  priority: fc.constantFrom(0, 1, 2, 2, 2, 3),
  concurrencyKey: key,
  rateKey: key,
  settings: fc.constantFrom("{}", "{}", "{}", "{}", '{"cost":2}', '{"order":""}', '{"order":"group:g","cost":4}'),
  state: fc.constantFrom("pending", "pending", "pending", "pending", "paused"),
  delay: offset,
  ttl: fc.option(offset, { freq: 2 }),
  lane: fc.constantFrom({}, {}, {}, { scheduleId: "s" }, { scheduleId: "t" }, { uniqueKey: "k" }, { uniqueKey: "l" }),
  behind: fc.boolean(),
});
const outcome = fc.constantFrom("completed", "completed", "failed", "cancelled", "pending", "paused");
const kind = <Kind extends string>(name: Kind) => fc.constant(name);
const step = fc.oneof(
  { weight: 4, arbitrary: fc.record({ kind: kind("insert"), drafts: fc.array(draft, { maxLength: 5 }) }) },
  { weight: 4, arbitrary: fc.record({ kind: kind("claim"), count: fc.integer({ min: 1, max: 5 }), limited: pick }) },
  { weight: 4, arbitrary: fc.record({ kind: kind("settle"), pick, outcome, delay: offset, stale: fc.nat(9) }) },
  { weight: 2, arbitrary: fc.record({ kind: kind("update"), pick, outcome, draft, stale: fc.nat(9) }) },
  { weight: 2, arbitrary: fc.record({ kind: kind("wait"), ms: fc.nat(15) }) },
  fc.record({ kind: kind("deploy"), pick }),
  fc.record({ kind: kind("renew"), pick }),
  fc.record({
    kind: kind("control"),
    pick,
    scope: fc.constantFrom("name:a", "group:g"),
    key,
    forMs: fc.option(fc.nat(20)),
  }),
  fc.record({ kind: kind("prune"), completedMs: fc.nat(20), endedMs: fc.nat(20) }),
  fc.record({ kind: kind("schedule"), id: fc.constantFrom("s", "t", "u"), pick, delay: fc.option(offset) }),
);

type Drawn<Arbitrary> = Arbitrary extends fc.Arbitrary<infer Value> ? Value : never;

/** Makes each call on a store and on the memory store, and compares what the contract fixes. */
class Comparison {
  readonly #model = backendOf(memoryStore());
  readonly #backend: StoreBackend;
  readonly #exactOrder: boolean;
  #handledNames: HandledNames;
  #now = T;
  #serial = 0;

  constructor(backend: StoreBackend, exactOrder: boolean, handledNames: HandledNames) {
    this.#backend = backend;
    this.#exactOrder = exactOrder;
    this.#handledNames = handledNames;
  }

  async take(next: Drawn<typeof step>) {
    const now = this.#now;
    const jobs = await allJobs(this.#model);
    const running = jobs.filter((job) => job.state === "running");
    switch (next.kind) {
      case "insert": {
        const insert = next.drafts.map((draft) => this.#jobFrom(draft));
        return this.#write((backend) => backend.commit({ insert }));
      }
      case "claim":
        return this.#claim(next.count, next.limited);
      case "settle": {
        const settled = (running.length > 0 ? running : jobs)
          .filter((_, index) => (index + next.pick) % 3 > 0)
          .map((job) => ({ ...this.#moved(job, next.outcome, next.stale), runAt: now + next.delay }));
        return this.#write(async (backend) => (await backend.settle(settled)).sort());
      }
      case "update": {
        const job = jobs[next.pick % jobs.length] ?? jobRow(0);
        const { priority, concurrencyKey, rateKey, delay } = next.draft;
        const columns = { priority, concurrencyKey, rateKey, runAt: now + delay };
        const update = [{ ...this.#moved(job, next.outcome, next.stale), ...columns }];
        return this.#write((backend) => backend.commit({ update }));
      }
      case "renew": {
        const leases = running.map(({ id, version }, n) => ({ id, version: version - ((n + next.pick) % 2) }));
        const request = { now, storeClock: false, leases, leaseMs: 10 };
        await this.#same(async (backend) => sortedById(await backend.renew(request)));
        return this.#same(async (backend) => leases[0] && backend.progress(leases[0], `${next.pick}`));
      }
      case "prune": {
        const request = { now, completedBy: now - next.completedMs, endedBy: now - next.endedMs, limit: 1000 };
        return this.#write(async (backend) => void (await backend.prune(request)));
      }
      case "schedule": {
        const [current] = await this.#model.getSchedules([next.id]);
        const over = { state: "finished" as const, nextRunAt: null, endedAt: now };
        const timing = next.delay === null ? over : { nextRunAt: now + next.delay };
        const row = scheduleRow(next.id, { ...timing, name: NAMES[next.pick % 3]!, version: ++this.#serial });
        const expected = next.pick < 10 ? -1 : (current?.version ?? null);
        const schedules = [{ id: next.id, expected, row: current && next.pick > 80 ? null : row }];
        return this.#write((backend) => backend.commit({ schedules }));
      }
      case "control": {
        const { pick, scope, key, forMs } = next;
        const kind = ["hold", "failure", "setting"][pick % 3]!;
        const value = pick > 60 ? null : JSON.stringify({ concurrency: 1 + (pick % 2), rate: 1 + (pick % 5) });
        const expiresAt = forMs === null || kind === "setting" ? undefined : now + forMs;
        return this.#write((backend) => backend.commit({ records: [{ kind, scope, key, value, expiresAt }] }));
      }
      case "deploy":
        this.#handledNames = WORKERS[next.pick % WORKERS.length]!;
        return;
      case "wait":
        this.#now += next.ms;
    }
  }

  async compareReads() {
    const [handledNames, now] = [this.#handledNames, this.#now];
    await this.#same(async (backend) => ({
      jobs: await allJobs(backend),
      schedules: await backend.listSchedules({ limit: 99 }),
      due: sortedById(await backend.dueSchedules(handledNames, now, 99)),
      busy: (await backend.busySchedules(["s", "t", "u"])).sort(),
      overdue: sortedById(await backend.overdueJobs(now, 999)),
      holders: sortedById(await backend.getHolders("a", ["k", "l"])),
      backlog: await backend.backlog(handledNames, now, 5),
      counts: sortedById((await backend.countJobs()).map((count) => ({ ...count, id: count.name + count.state }))),
      deadlines: { ...(await deadlines(backend, handledNames, now)), claim: "may be early" },
    }));
  }

  #jobFrom({ delay, ttl, lane, behind, ...columns }: Drawn<typeof draft>) {
    const runAt = this.#now + delay;
    const times = { runAt, scheduledAt: runAt, expiresAt: ttl === null ? null : runAt + ttl };
    return jobRow(++this.#serial, { ...columns, ...lane, ...times, behind: behind && Object.keys(lane).length > 0 });
  }

  #moved(job: JobRow, state: JobRow["state"], stale: number) {
    const next = isFinal(state) ? ended(job, state, this.#now) : revised(job, { state, finishedAt: null });
    return stale === 9 ? { ...next, version: job.version } : next;
  }

  async #claim(wanted: number, limited: number) {
    const [handledNames, now] = [this.#handledNames, this.#now];
    // Where the order across names is loose, only a claim of everything has one right answer.
    const exact = this.#exactOrder || handledNames.names.length === 1;
    const count = exact ? wanted : 999;
    const limitedCount = exact && limited < 30 ? limited % count : count;
    const deadline = (await deadlines(this.#backend, handledNames, now)).claim;
    const jobs = await this.#same((backend) => claim(backend, { handledNames, now, count, limitedCount, leaseMs: 10 }));
    if (jobs.length > 0) assert.isAtMost(deadline ?? Infinity, now, "the deadline before a claim that took a job");
    if (jobs.length < limitedCount) await expectRest(this.#backend, handledNames, now);
  }

  /** Lanes may move as late as the next claim, so one that is too early to take anything follows each write. */
  async #write(call: (backend: StoreBackend) => Promise<unknown>) {
    await this.#same(call);
    await this.#same((backend) => claim(backend, { now: 0 }));
  }

  async #same<Result>(call: (backend: StoreBackend) => Promise<Result>) {
    const expected = await call(this.#model);
    assert.deepEqual(await call(this.#backend), expected);
    return expected;
  }
}

/** Runs seeded sequences of calls on fresh stores, each beside a memory store. */
export async function agreesWithMemory(
  withBackend: (use: (backend: StoreBackend) => Promise<void>) => Promise<void>,
  { exactOrder, runs }: { exactOrder: boolean; runs: number },
) {
  const steps = fc.array(step, { maxLength: 60, size: "max" });
  const property = fc.asyncProperty(fc.constantFrom(...WORKERS), steps, (handledNames, sequence) =>
    withBackend(async (backend) => {
      const comparison = new Comparison(backend, exactOrder, handledNames);
      for (const next of sequence) {
        await comparison.take(next);
        await comparison.compareReads();
      }
    }),
  );
  await fc.assert(property, { seed: 20300101, numRuns: runs });
}
