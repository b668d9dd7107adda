import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { FakeClock } from "@belfry/clock";
import { backendOf } from "@belfry/store/internal";
import { expect, it, onTestFinished, vi } from "vitest";
import { jobRow } from "../../store/tests/conformance/rows.ts";
import { freshPath, opened } from "../tests/files.ts";
import { sqliteStore } from "./index.ts";

it.each<[unknown, string]>([
  [undefined, "takes an object of options"],
  ["jobs.db", "takes an object of options"],
  [{}, '"path" must be the path of a file'],
  [{ path: " " }, '"path" must be'],
  [{ path: "a\0b" }, '"path" must be'],
  [{ path: "a", file: "a" }, 'unknown option "file"'],
  [{ path: "a", synchronous: "full; DROP TABLE belfry_jobs" }, '"off", "normal", "full" or "extra"'],
  [{ path: "a", create: "no" }, "true or false"],
  [{ path: "a", busyTimeoutMs: -1 }, "from 0 up"],
  [{ path: "a", busyTimeoutMs: NaN }, "from 0 up"],
])("refuses the options %j", (options, message) => {
  expect(() => sqliteStore(options as never)).toThrow(
    expect.objectContaining({ code: "JOB_SCHEDULER.INVALID_OPTIONS", message: expect.stringContaining(message) }),
  );
});

it("touches nothing until its first use, and then makes the folder too", async () => {
  const path = join(freshPath(), "nested", "jobs.db");
  const backend = opened({ path });
  expect(existsSync(dirname(path))).toBe(false);
  await backend.open();
  expect(existsSync(path)).toBe(true);
});

it("keeps its rows for the next store on the path, and leaves one file when it closes", async () => {
  const path = freshPath();
  const first = sqliteStore({ path });
  await backendOf(first).commit({ insert: [jobRow(1)] });
  await first.close();
  expect(existsSync(`${path}-wal`)).toBe(false);
  expect(await opened({ path, create: false }).listJobs({ limit: 9 })).toEqual([jobRow(1)]);
});

it("reads a relative path from where the process was when the store was made", async () => {
  const folder = freshPath();
  const cwd = vi.spyOn(process, "cwd").mockReturnValue(folder);
  onTestFinished(() => cwd.mockRestore());
  const backend = opened({ path: "jobs.db" });
  cwd.mockRestore();
  await backend.open();
  expect(existsSync(join(folder, "jobs.db"))).toBe(true);
});

it('keeps each ":memory:" store apart, and off the disk', async () => {
  await opened({ path: ":memory:" }).commit({ insert: [jobRow(1)] });
  expect(await opened({ path: ":memory:" }).countJobs()).toEqual([]);
  expect(existsSync(":memory:")).toBe(false);
});

it("opens and answers within one advance of a fake clock", async () => {
  const [clock, backend] = [new FakeClock(0), opened({ path: freshPath() })];
  const stored = vi.fn();
  clock.setTimeout(() => void backend.commit({ insert: [jobRow(1)] }).then(stored), 5);
  await clock.advance(5);
  expect(stored).toHaveBeenCalledWith(true);
});
