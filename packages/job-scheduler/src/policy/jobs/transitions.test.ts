import { JOB_STATES } from "@belfry/store/internal";
import { describe, expect, it } from "vitest";
import { jobRow } from "../../../tests/world/rows.ts";
import { errorsOf } from "./status.ts";
import * as to from "./transitions.ts";

const NOW = 500;
const random = () => 0.5;
const run = { startedAt: 110, progress: "1" };
const running = (columns = {}) =>
  jobRow({ state: "running", version: 2, claimedAt: 100, leaseUntil: 400, ...columns }, 9000);
const failure = (permanent = false) => ({ error: new Error("boom"), permanent });

describe("the end of a claim", () => {
  it.each([
    ["success", to.afterSuccess(running(), run, "7", NOW), { state: "completed", attempts: 1, result: "7" }],
    ["a skip", to.afterSkip(running(), run, "no", NOW), { state: "skipped", attempts: 1, reason: '"no"' }],
    ["a snooze", to.afterSnooze(running(), run, 10.2, NOW), { state: "pending", attempts: 0, runAt: 511 }],
    ["a shutdown", to.afterInterruption(running(), run), { state: "pending", attempts: 0, runAt: 0, startedAt: 110 }],
    ["a cancel", to.cancelled(running(), NOW), { state: "cancelled", attempts: 1, startedAt: 100 }],
    ["a rescue", to.rescued(running(), NOW, random), { state: "pending", attempts: 0, rescues: 1 }],
    ["a release", to.released(running()), { state: "pending", attempts: 0, startedAt: null, expiresAt: 9000 }],
  ])("by %s drops the lease and raises the version", (_, row, expected) => {
    const finishedAt = expected.state === "pending" ? null : NOW;
    expect(row).toMatchObject({
      version: 3,
      claimedAt: null,
      leaseUntil: null,
      expiresAt: null,
      finishedAt,
      ...expected,
    });
  });
});

describe("a failure", () => {
  it.each([
    [0, false, { state: "pending", runAt: NOW + 750 }],
    [3, false, { state: "pending", runAt: NOW + 48_000 }],
    [4, false, { state: "failed", finishedAt: NOW }],
    [0, true, { state: "failed", finishedAt: NOW }],
  ])("after %i attempts, permanent: %s", (attempts, permanent, expected) => {
    const row = to.afterFailure(running({ attempts }), run, failure(permanent), NOW, random);
    expect(row).toMatchObject({ ...expected, attempts: attempts + 1 });
    expect(errorsOf(row)).toMatchObject([{ attempt: attempts + 1, at: NOW, message: "boom" }]);
  });

  it("is stored over a damaged list of errors", () => {
    expect(errorsOf(to.afterFailure(running({ errors: "{" }), run, failure(), NOW, random))).toHaveLength(1);
  });
});

it.each([
  [1, { state: "pending", runAt: 0 }],
  [2, { state: "pending", runAt: NOW + 2000 }],
  [3, { state: "pending", runAt: NOW + 8000 }],
  [4, { state: "pending", runAt: NOW + 32_000 }],
  [5, { state: "failed", finishedAt: NOW }],
])("rescue %i leaves a job %o", (rescues, expected) => {
  expect(to.rescued(running({ rescues: rescues - 1 }), NOW, random)).toMatchObject({ ...expected, rescues });
});

it.each([
  ["pause", to.paused, ["pending"]],
  ["resume", to.resumed, ["paused"]],
  ["defer", (job: any) => to.deferred(job, 1), ["pending", "paused"]],
])("%s applies only to some states", (_, change, states) => {
  expect(JOB_STATES.filter((state) => change(jobRow({ state })))).toEqual(states);
});

it("a job expires at the very end of its time to live", () => {
  expect([99, 100].map((now) => to.isExpired(jobRow({}, 100), now))).toEqual([false, true]);
});

it("a requeued job keeps only its errors and its scheduledAt", () => {
  const failed = to.afterFailure(running({ rescues: 2 }), run, failure(true), NOW, random);
  expect(to.requeued(failed, 900)).toEqual(jobRow({ id: failed.id, version: 4, runAt: 900, errors: failed.errors }));
});
