import type { JobState } from "@belfry/store/internal";
import { expect, it } from "vitest";
import { at, jobRow, scheduleRow } from "../../../tests/world/rows.ts";
import { afterRuns, type FinishedRun } from "./after-run.ts";
import { type Rule, scheduleStatus } from "./rule.ts";

const ended = (state: JobState) => jobRow({ state, scheduleId: "s", startedAt: 100, finishedAt: 500 }) as FinishedRun;

it.each<[Partial<Rule["options"]>, JobState[], object]>([
  [{}, ["failed", "failed"], { consecutiveFailures: 2, nextRunAt: 1000 }],
  [{}, ["failed", "completed"], { consecutiveFailures: 0 }],
  [{}, ["failed", "skipped", "cancelled"], { consecutiveFailures: 1 }],
  [{ failureBackoff: true }, ["failed"], { nextRunAt: 31_000 }],
  [{ failureBackoff: [500] }, ["failed"], { nextRunAt: 1000 }],
  [{ failureBackoff: [501] }, ["failed"], { nextRunAt: 2000 }],
  [{ failureBackoff: [1, 4500] }, ["failed", "failed", "failed"], { nextRunAt: 5000 }],
  [{ failureBackoff: true }, ["failed", "completed"], { nextRunAt: 1000 }],
  [{ failureBackoff: true, endAt: 2000 }, ["failed"], { state: "active", nextRunAt: 30_500 }],
  [{ pauseAfterFailures: 2 }, ["failed", "completed", "failed"], { state: "active" }],
  [{ pauseAfterFailures: 2 }, ["failed", "failed"], { state: "paused", pauseReason: "failures", nextRunAt: null }],
])("with %j, jobs that end %j leave a schedule %j", (options, states, expected) => {
  const jobs = states.map(ended);
  const status = scheduleStatus(afterRuns(scheduleRow(options), jobs, at(500)).after!);
  expect(status).toMatchObject({
    ...expected,
    lastRun: { jobId: jobs.at(-1)!.id, state: states.at(-1), durationMs: 400 },
  });
});
