import type { JobRow } from "@belfry/store/internal";
import { expect, it } from "vitest";
import { jobRow, jobRows, T } from "../../../store/tests/conformance/rows.ts";
import { allJobs, insert } from "../../../store/tests/conformance/steps.ts";
import { opened } from "../../tests/files.ts";

const DIFFERENCES: Partial<JobRow> = {
  ...{ name: "b", priority: 0, payload: "1", settings: "[]", tags: ["x"], scheduleId: "s", uniqueKey: "k" },
  ...{ concurrencyKey: "c", rateKey: "r", scheduledAt: 1, createdAt: 1, state: "paused", version: 2, runAt: 1 },
  ...{
    expiresAt: 0,
    attempts: 1,
    rescues: 1,
    startedAt: 0,
    finishedAt: 0,
    progress: "",
    result: "",
    reason: "",
    errors: "",
  },
};

it.each(Object.entries(DIFFERENCES))("keeps one job's own %s among many that are alike", async (column, value) => {
  const backend = opened({ path: ":memory:" });
  const jobs = jobRows(70, (n) => ({ runAt: T + n, scheduledAt: T + n, ...(n === 9 && { [column]: value }) }));
  await insert(backend, ...jobs);
  expect(await allJobs(backend)).toEqual(jobs);
});

it("stores none of a batch in which one id is taken", async () => {
  const backend = opened({ path: ":memory:" });
  await insert(backend, jobRow(40));
  expect(await backend.commit({ insert: jobRows(64) })).toBe(false);
  expect(await allJobs(backend)).toEqual([jobRow(40)]);
});
