import { expect, it, onTestFinished } from "vitest";
import { jobRow, scheduleRow, T } from "../../store/tests/conformance/rows.ts";
import { claim, declare, insert, serials } from "../../store/tests/conformance/steps.ts";
import { backendOn, DRIVERS, settings } from "../tests/drivers.ts";
import { freshPath } from "../tests/files.ts";
import { openFile } from "./file/open.ts";
import { firstRecordExpiry, lapseLeases, oldestRetained, waitingNames } from "./internal.ts";

function store() {
  const path = freshPath();
  const db = openFile(DRIVERS["node:sqlite"], settings(path));
  onTestFinished(() => db.close());
  return { db, backend: backendOn("node:sqlite", path) };
}

it("tells when retention started for the oldest row of each kind", async () => {
  const { db, backend } = store();
  expect(oldestRetained(db, 0)).toEqual({ completed: Infinity, ended: Infinity });
  await insert(
    backend,
    jobRow(1, { state: "completed", finishedAt: 5 }),
    jobRow(2, { state: "skipped", finishedAt: 9 }),
  );
  await insert(backend, jobRow(3, { name: "b", state: "completed", finishedAt: 4 }));
  expect(oldestRetained(db, 0)).toEqual({ completed: 4, ended: 9 });
  await declare(backend, scheduleRow("s", { state: "finished", nextRunAt: null, endedAt: 8 }));
  expect(oldestRetained(db, 0).ended).toBe(8);
});

it("names the work that only waits for its time", async () => {
  const { db, backend } = store();
  await insert(backend, jobRow(1), jobRow(2, { name: "b", runAt: T + 9 }), jobRow(3, { name: "c", state: "paused" }));
  await declare(backend, scheduleRow("s"), scheduleRow("t", { name: "d" }));
  await declare(backend, scheduleRow("u", { name: "e", state: "paused", nextRunAt: null }));
  expect(waitingNames(db)).toEqual(["a", "b", "d"]);
});

it("makes the running jobs overdue, and no others", async () => {
  const { db, backend } = store();
  await insert(backend, jobRow(1), jobRow(2));
  await claim(backend, { count: 1 });
  lapseLeases(db, T, backend.refusals);
  expect(serials(await backend.overdueJobs(T, 9))).toEqual([1]);
});

it("tells when the first record expires", async () => {
  const { db, backend } = store();
  expect(firstRecordExpiry(db)).toBe(Infinity);
  await backend.commit({
    records: [undefined, 9, 7].map((expiresAt) => ({
      kind: "note",
      scope: "",
      key: `${expiresAt}`,
      value: "1",
      expiresAt,
    })),
  });
  await backend.commit({ records: [{ kind: "limits", scope: "a", key: "", value: "{}", expiresAt: 3 }] });
  expect(firstRecordExpiry(db)).toBe(7);
});
