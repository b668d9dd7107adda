import { existsSync, lstatSync, mkdirSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { ended, jobId, jobRow, jobRows, T } from "../../store/tests/conformance/rows.ts";
import { allJobs, claim, insert } from "../../store/tests/conformance/steps.ts";
import { freshPath, HEADER, openBackend, readJson } from "../tests/folders.ts";
import { fileStore } from "./file-store.ts";

describe("fileStore", () => {
  it.each([
    ["jobs.json", 'takes an object of options, { path, maxFinished, create, onBadEntry }, but got "jobs.json"'],
    [{}, '"path" must be the path of a file, such as "jobs.json", but got undefined'],
    [{ path: " " }, '"path" must be'],
    [{ path: "a\0b" }, '"path" must be'],
    [{ path: "state/" }, '"path" must be'],
    [{ path: "a", create: "no" }, '"create" must be true or false, but got "no"'],
    [{ path: "a", onBadEntry: true }, '"onBadEntry" must be a function'],
    [{ path: "a", maxFinished: -1 }, '"maxFinished" must be a whole number'],
    [{ path: "a", file: "b" }, 'unknown option "file"'],
  ])("refuses the options %j", (options, message) => {
    expect(() => fileStore(options as never)).toThrow(message);
  });

  it("touches the disk only on first use, and then makes a private file in private folders", async () => {
    const top = join(dirname(freshPath()), "state");
    const path = join(top, "belfry", "jobs.json");
    const backend = openBackend(path);
    expect(existsSync(top)).toBe(false);
    await backend.open();
    expect(readJson(path)).toEqual({ ...HEADER, schedules: [], jobs: [], owners: [], rateLogs: [], records: [] });
    expect([top, dirname(path), path].map((each) => statSync(each).mode & 0o777)).toEqual([0o700, 0o700, 0o600]);
    expect(readdirSync(dirname(path))).toEqual(["jobs.json"]);
  });

  it("opens only what exists with create: false, and tries again at the next call", async () => {
    const path = freshPath();
    const backend = openBackend(path, { create: false });
    await expect(backend.open()).rejects.toThrow(`STORE.UNAVAILABLE: there is no store at ${path}`);
    expect(readdirSync(dirname(path))).toEqual([]);
    await insert(openBackend(path), jobRow(1));
    expect(await allJobs(backend)).toEqual([jobRow(1)]);
  });

  it("refuses a folder, and a path that runs through a file", async () => {
    const path = freshPath();
    await expect(openBackend(dirname(path)).open()).rejects.toThrow("is not a regular file");
    await openBackend(path).open();
    await expect(openBackend(join(path, "jobs.json")).open()).rejects.toMatchObject({ code: "STORE.UNAVAILABLE" });
  });

  it("writes through a symbolic link, even one whose target is not there yet", async () => {
    const link = freshPath();
    mkdirSync(join(dirname(link), "dotfiles"));
    symlinkSync("dotfiles/jobs.json", link);
    const backend = openBackend(link);
    await insert(backend, jobRow(1));
    await insert(backend, jobRow(2));
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect(await allJobs(openBackend(join(dirname(link), "dotfiles/jobs.json")))).toEqual(jobRows(2));
  });

  it("keeps 1,000 finished jobs by default, and dead letters longest", async () => {
    const path = freshPath();
    const backend = openBackend(path);
    await insert(backend, ...jobRows(1002));
    const running = await claim(backend, { count: 2000 });
    await backend.settle(running.map((job, n) => ended(job, n === 0 ? "failed" : "completed", T + n)));
    const ids = readJson(path).jobs.map((job: any) => job.id);
    expect(ids).toHaveLength(1000);
    expect(ids.slice(0, 2)).toEqual([jobId(1), jobId(4)]);
  });

  it("stores the calls that were made before it closed", async () => {
    const path = freshPath();
    const backend = openBackend(path);
    const pending = insert(backend, jobRow(1));
    await backend.close();
    expect(readJson(path).jobs).toHaveLength(1);
    await pending;
  });
});
