import type { JobStatus } from "@belfry/job-scheduler";
import { expect, it } from "vitest";
import type { Entry, Fact } from "../src/chaos/ledger.ts";
import { judge, miscounted } from "../src/chaos/verdict.ts";

const entry = (worker: string, at: number, fact: Fact, detail = ""): Entry => ({ worker, at, fact, id: "a", detail });
const job = (status: Partial<JobStatus>) => ({ id: "a", state: "completed", errors: [], ...status }) as JobStatus;
const kill = (victim: string, at: number) => ({
  fault: "SIGKILL",
  victims: [victim],
  from: at,
  until: at,
  fatal: true,
});

const ranTwice = [entry("w1", 0, "acknowledged"), entry("w1", 10, "started", "r1"), entry("w2", 5000, "started", "r2")];

it("counts a job as lost if it is gone, unfinished, or has a result that no run gave", () => {
  for (const jobs of [[], [job({ state: "pending" })], [job({ state: "failed" })], [job({ result: "r3" })]]) {
    expect(judge(ranTwice, jobs, []).lost).toEqual([`a (${jobs[0]?.state ?? "gone"})`]);
  }
});

it("puts a repeat down to the kill of the process that held the job, and times the takeover", () => {
  const verdict = judge(ranTwice, [job({ result: "r2" })], [kill("w1", 20)]);
  expect(verdict).toMatchObject({ lost: [], repeated: 1, unexplained: [] });
  expect(verdict.faults.get("SIGKILL")).toEqual({ times: 1, repeated: 1, recoveryMs: [4980], mostErrors: 0 });
});

it("excuses no repeat by another's death, by a later one, or once the first result was stored", () => {
  const jobs = [job({ result: "r2" })];
  expect(judge(ranTwice, jobs, [kill("w3", 20)]).unexplained).toHaveLength(1);
  expect(judge(ranTwice, jobs, [kill("w1", 6000)]).unexplained).toHaveLength(1);
  expect(judge([...ranTwice, entry("w1", 15, "stored", "r1")], jobs, [kill("w1", 20)]).unexplained).toHaveLength(1);
});

it("excuses no repeat by a fault that must cost no worker its job", () => {
  const spell = { ...kill("w1", 20), fatal: false, keepsLeases: true };
  expect(judge(ranTwice, [job({ result: "r2" })], [spell]).unexplained).toHaveLength(1);
});

it("finds a worker that reports errors faster than a backoff would", () => {
  const spell = { fault: "read-only spell", victims: ["w1", "w2"], from: 0, until: 10_000, fatal: false };
  const errors = (worker: string, count: number) =>
    Array.from({ length: count }, (_, at) => entry(worker, at, "error"));
  expect(judge([...errors("w1", 60), ...errors("w2", 60)], [], [spell]).spins).toEqual([]);
  expect(judge(errors("w1", 150), [], [spell]).spins).toEqual(["read-only spell: 150 errors in 10000 ms"]);
});

it("finds an occurrence with no job, and one with two", () => {
  const at = (...times: number[]) => times.map((scheduledAt) => job({ scheduledAt }));
  expect([at(0, 10, 20), at(0, 20), at(0, 10, 10)].map((jobs) => miscounted(jobs, 10))).toEqual([0, 1, 1]);
});
