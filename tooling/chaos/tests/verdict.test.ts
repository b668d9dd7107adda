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
  expect(verdict.faults.get("SIGKILL")).toEqual({ times: 1, repeated: 1, recoveryMs: [4980] });
});

it("excuses no repeat by another's death, by a later one, or once the first result was stored", () => {
  const jobs = [job({ result: "r2" })];
  expect(judge(ranTwice, jobs, [kill("w3", 20)]).unexplained).toHaveLength(1);
  expect(judge(ranTwice, jobs, [kill("w1", 6000)]).unexplained).toHaveLength(1);
  expect(judge([...ranTwice, entry("w1", 15, "stored", "r1")], jobs, [kill("w1", 20)]).unexplained).toHaveLength(1);
});

it("finds an occurrence with no job, and one with two", () => {
  const at = (...times: number[]) => times.map((scheduledAt) => job({ scheduledAt }));
  expect([at(0, 10, 20), at(0, 20), at(0, 10, 10)].map((jobs) => miscounted(jobs, 10))).toEqual([0, 1, 1]);
});
