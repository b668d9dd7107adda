import { describe, expect, it } from "vitest";
import { memoryStore } from "../src/index.ts";
import { backendOf, type JobRow, type HandledNames, type StoreBackend } from "../src/internal.ts";
import { ended, jobRow, jobRows, handledNamesOf, scheduleRow, T } from "./conformance/rows.ts";
import { claim, claimRequest, complete, deadlines, insert, update } from "./conformance/steps.ts";

const CROWD = 20_000;
const NAMES = Array.from({ length: 100 }, (_, n) => `name ${n}`);

/** Cost is counted as reads of bystanders' columns, which unlike time is the same on every machine. */
class Bystanders {
  reads = 0;
  readonly #counting = { get: (row: any, key: string) => (this.reads++, row[key]) };

  watch<Row extends object>(row: Row): Row {
    return new Proxy(row, this.#counting);
  }
}

async function runOneJob(backend: StoreBackend, handledNames: HandledNames, serial: number) {
  await insert(backend, jobRow(serial, { concurrencyKey: `${serial}`, rateKey: `${serial}` }));
  await deadlines(backend, handledNames);
  await backend.dueSchedules(handledNames, T, 9);
  await backend.overdueJobs(T, 9);
  const jobs = await claim(backend, { handledNames });
  expect(jobs).toHaveLength(1);
  await complete(backend, ...jobs);
}

describe("the cost of running a job", () => {
  const both = { a: { concurrency: 1, rate: { limit: 1, perMs: 1000 } } };

  it.each<[string, HandledNames, (n: number) => Partial<JobRow>]>([
    ["future jobs", handledNamesOf(["a"]), (n) => ({ runAt: T + n, priority: n % 4 })],
    ["due jobs of names that the worker lacks", handledNamesOf(["a"]), (n) => ({ name: NAMES[n % 100]! })],
    ["finished jobs", handledNamesOf(["a"]), () => ({ state: "completed", finishedAt: T })],
    ["jobs waiting in a lane", handledNamesOf(["a"]), (n) => ({ scheduleId: "s", behind: n > 1 })],
    ["due jobs on a full concurrency key", handledNamesOf([], both), (n) => ({ rateKey: `own ${n}` })],
    ["due jobs on a spent rate key", handledNamesOf([], both), (n) => ({ concurrencyKey: `own ${n}` })],
  ])("does not grow with %s, or with schedules", async (_, handledNames, columns) => {
    const backend = backendOf(memoryStore({ maxFinished: Infinity }));
    const bystanders = new Bystanders();
    const schedules = Array.from({ length: CROWD }, (_, n) => scheduleRow(`${n}`, { nextRunAt: T + 1 + n }));
    await backend.commit({
      insert: jobRows(CROWD, columns).map((job) => bystanders.watch(job)),
      schedules: schedules.map((row) => ({ id: row.id, expected: null, row: bystanders.watch(row) })),
    });
    while ((await backend.claim(claimRequest({ handledNames }))).cutShort);
    bystanders.reads = 0;
    for (let n = 1; n <= 100; n++) await runOneJob(backend, handledNames, CROWD + n);
    // Binary searches, and a glance at the first job of each name that the worker lacks.
    expect(bystanders.reads / 100).toBeLessThan(300 + 2 * NAMES.length);
  });

  it("does not grow with the number of names that have due jobs", async () => {
    const backend = backendOf(memoryStore());
    const bystanders = new Bystanders();
    const jobs = jobRows(2000, (n) => ({ name: `name ${n % 1000}` }));
    const handledNames = handledNamesOf(jobs.map((job) => job.name));
    await backend.commit({ insert: jobs.map((job) => bystanders.watch(job)) });
    bystanders.reads = 0;
    expect(await claim(backend, { handledNames, count: 1 })).toHaveLength(1);
    expect(bystanders.reads).toBeLessThan(300);
  });
});

function heapUsed() {
  gc!();
  return process.memoryUsage().heapUsed;
}

describe("a store that has seen ever new names, keys and schedules", () => {
  it("holds no more memory for it", async () => {
    const backend = backendOf(memoryStore({ maxFinished: 10 }));
    const limits = { concurrency: 1, rate: { limit: 1, perMs: 1 } };
    // This job keeps its name's queue and limiter alive throughout.
    await insert(backend, jobRow(0, { state: "paused" }));

    async function churn(from: number, count: number) {
      for (let n = from; n < from + count; n++) {
        const key = `key ${n}`;
        const keys = { concurrencyKey: key, rateKey: key };
        const blocked = jobRow(3 * n + 1, { ...keys, scheduleId: key });
        const row = scheduleRow(key, { name: key, state: "finished", nextRunAt: null, endedAt: T });
        await backend.commit({
          insert: [jobRow(3 * n, { ...keys, uniqueKey: key }), blocked, jobRow(3 * n + 2, { name: key })],
          schedules: [{ id: key, expected: null, row }],
        });
        const handledNames = handledNamesOf([], { a: limits, [key]: limits });
        await complete(backend, ...(await claim(backend, { handledNames })));
        await deadlines(backend, handledNames);
        await update(backend, ended(blocked, "cancelled"));
        await backend.prune({ now: T + 31 * 86_400_000, completedBy: 0, endedBy: 0, limit: 9 });
      }
    }

    await churn(1, 5000);
    const before = heapUsed();
    await churn(5001, 20_000);
    // One leaked map entry a cycle would come to over 1 MB.
    expect(heapUsed() - before).toBeLessThan(500_000);
    expect(await backend.listJobs({ limit: 99 })).toHaveLength(11);
  });
});
