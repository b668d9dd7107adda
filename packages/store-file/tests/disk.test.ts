import { readdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import type * as fs from "node:fs/promises";
import { dirname } from "node:path";
import { rejectionOf } from "@belfry/store/internal";
import { afterEach, describe, expect, it, vi } from "vitest";
import { jobRow, jobRows, T } from "../../store/tests/conformance/rows.ts";
import { allJobs, claim, deadlines, expectClaim, insert, serials } from "../../store/tests/conformance/steps.ts";
import { editByHand, freshPath, openBackend, readJson } from "./folders.ts";

/** The real disk, with a hook before each fsync. */
const disk = vi.hoisted(() => ({ beforeSync: undefined as ((what: "draft" | "folder") => unknown) | undefined }));

vi.mock("node:fs/promises", async (original) => {
  const real = await original<typeof fs>();
  return {
    async open(path: string, flags: string) {
      const handle = await real.open(path, flags);
      const sync = handle.sync.bind(handle);
      handle.sync = async () => {
        await disk.beforeSync?.(path.endsWith(".tmp") ? "draft" : "folder");
        await sync();
      };
      return handle;
    },
  };
});

afterEach(() => {
  disk.beforeSync = undefined;
  vi.restoreAllMocks();
});

function midWrite(act: () => unknown) {
  disk.beforeSync = () => {
    disk.beforeSync = undefined;
    return act();
  };
}

function failSync(failing: string, code: string) {
  disk.beforeSync = (what) => what === failing && Promise.reject(Object.assign(new Error(code), { code }));
}

async function withOneJob() {
  const path = freshPath();
  const backend = openBackend(path);
  await insert(backend, jobRow(1));
  return { path, backend };
}

describe("a write", () => {
  it("syncs the draft, renames it and syncs the folder before its calls resolve, all in one batch", async () => {
    const { path, backend } = await withOneJob();
    const steps: string[] = [];
    disk.beforeSync = (what) => steps.push(`sync ${what} with ${readJson(path).jobs.length} in the file`);
    const calls = jobRows(100)
      .slice(1)
      .map((job) => insert(backend, job));
    await Promise.race(calls);
    expect(steps).toEqual(["sync draft with 1 in the file", "sync folder with 100 in the file"]);
  });

  it("does not happen while nothing changes", async () => {
    const { path, backend } = await withOneJob();
    const leases = await claim(backend);
    const stamps = () => [path, dirname(path)].map((each) => statSync(each, { bigint: true }).ctimeNs);
    const before = stamps();
    failSync("draft", "EIO");
    for (const each of [backend, openBackend(path)]) {
      await expectClaim(each, {}, []);
      await deadlines(each);
      await each.renew({ now: T, storeClock: false, leases, leaseMs: null });
      await each.prune({ now: T, completedBy: T, endedBy: T, limit: 9 });
      expect(await each.commit({ insert: [jobRow(1)] })).toBe(false);
    }
    expect(stamps()).toEqual(before);
  });

  it("that fails rejects its call, and leaves the last good file and nothing else", async () => {
    const { path, backend } = await withOneJob();
    const before = readFileSync(path);
    failSync("draft", "ENOSPC");
    const [failure, jobs] = await Promise.all([insert(backend, jobRow(2)).catch((error) => error), allJobs(backend)]);
    expect(failure).toMatchObject({ code: "STORE.UNAVAILABLE", cause: { code: "ENOSPC" } });
    expect(rejectionOf(failure)).toBeUndefined();
    expect([jobs, await allJobs(backend)]).toEqual([[jobRow(1)], [jobRow(1)]]);
    expect(readFileSync(path)).toEqual(before);
    expect(readdirSync(dirname(path))).toEqual(["jobs.json"]);
    disk.beforeSync = undefined;
    await insert(backend, jobRow(3));
    expect(serials(await allJobs(openBackend(path)))).toEqual([1, 3]);
  });

  it("is acknowledged where a folder cannot be synced, but not where that fails", async () => {
    const { backend } = await withOneJob();
    failSync("folder", "EINVAL");
    await insert(backend, jobRow(2));
    failSync("folder", "EIO");
    await expect(insert(backend, jobRow(3))).rejects.toMatchObject({ cause: { code: "EIO" } });
  });

  it("is made again on top of an edit that was saved meanwhile", async () => {
    const { path, backend } = await withOneJob();
    midWrite(() => editByHand(path, (root) => (root.jobs[0].name = "b")));
    await insert(backend, jobRow(2));
    expect(readJson(path).jobs).toMatchObject([{ name: "b" }, { name: "a" }]);
  });

  it("gives way to a program that never stops editing", async () => {
    const { path, backend } = await withOneJob();
    let edits = 0;
    disk.beforeSync = () => editByHand(path, (root) => (root.jobs[0].payload = ++edits));
    await expect(insert(backend, jobRow(2))).rejects.toThrow("another program keeps changing");
    expect(readJson(path).jobs).toMatchObject([{ payload: edits }]);
  });

  it("that lost its lock does not land on top of its successor's", async () => {
    const { path, backend } = await withOneJob();
    midWrite(() => {
      rmSync(`${path}.lock`, { recursive: true });
      return insert(openBackend(path), jobRow(2));
    });
    await insert(backend, jobRow(3));
    expect(await allJobs(openBackend(path))).toEqual(jobRows(3));
  });
});

describe("a read", () => {
  it("sees an edit to a file that has long been still", async () => {
    const { path, backend } = await withOneJob();
    vi.spyOn(Date, "now").mockReturnValue(Date.now() + 60_000);
    expect([await allJobs(backend), await allJobs(backend)]).toEqual([[jobRow(1)], [jobRow(1)]]);
    editByHand(path, (root) => (root.jobs[0].name = "bc"));
    expect(await allJobs(backend)).toMatchObject([{ name: "bc" }]);
  });

  it("does not take a file that was moved away for an empty store", async () => {
    const { path, backend } = await withOneJob();
    renameSync(path, `${path}~`);
    await expect(insert(backend, jobRow(2))).rejects.toThrow(`STORE.UNAVAILABLE: ${path} is gone`);
    expect(readdirSync(dirname(path))).toEqual(["jobs.json~"]);
    renameSync(`${path}~`, path);
    expect(await allJobs(backend)).toEqual([jobRow(1)]);
  });
});
