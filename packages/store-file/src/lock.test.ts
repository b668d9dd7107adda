import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { afterEach, describe, expect, it, vi } from "vitest";
import { freshPath } from "../tests/folders.ts";
import { withLock } from "./lock.ts";

afterEach(() => vi.restoreAllMocks());

/** Leaves the lock as a holder with this process id would, on this host or another. */
async function heldBy(path: string, pid: number, host?: string) {
  const own = await withLock(path, async (draft) => basename(draft));
  const draft = join(`${path}.lock`, `${host ?? own.slice(0, 8)}-${pid}-x.tmp`);
  mkdirSync(`${path}.lock`);
  writeFileSync(draft, "half a fi");
  return draft;
}

const endedPid = () => spawnSync(process.execPath, ["--version"]).pid;

/** Lets a contender try just once before its patience runs out. */
function oneTry(path: string) {
  vi.spyOn(performance, "now").mockReturnValueOnce(0).mockReturnValueOnce(0).mockReturnValue(30_000);
  return withLock(path, async () => "held");
}

describe("withLock", () => {
  it("lets one holder in at a time, and leaves nothing behind", async () => {
    const path = freshPath();
    const steps: string[] = [];
    const hold = async () => {
      steps.push("in");
      await nextTurn();
      steps.push("out");
    };
    await Promise.all(Array.from({ length: 5 }, () => withLock(path, hold)));
    expect(steps.join(" ")).toBe("in out in out in out in out in out");
    expect(existsSync(`${path}.lock`)).toBe(false);
  });

  it("is released when its holder throws", async () => {
    const path = freshPath();
    await expect(withLock(path, () => Promise.reject(new Error("boom")))).rejects.toThrow("boom");
    expect(await oneTry(path)).toBe("held");
  });

  it("is taken at once from a process that has ended", async () => {
    const path = freshPath();
    await heldBy(path, endedPid());
    expect(await oneTry(path)).toBe("held");
    expect(existsSync(`${path}.lock`)).toBe(false);
  });

  it.each([
    ["a live process", () => process.pid, undefined],
    ["a process of another host", endedPid, "00000000"],
  ])("waits for %s, and in the end gives up", async (_, pid, host) => {
    const path = freshPath();
    const draft = await heldBy(path, pid(), host);
    await expect(oneTry(path)).rejects.toThrow(`STORE.UNAVAILABLE: other processes kept ${path}.lock locked for 30 s`);
    expect(readdirSync(`${path}.lock`)).toEqual([basename(draft)]);
  });

  it.each([-6, 3600])("is taken from a live process whose draft is dated %d s from now", async (seconds) => {
    const path = freshPath();
    const then = Date.now() / 1000 + seconds;
    utimesSync(await heldBy(path, process.pid), then, then);
    expect(await oneTry(path)).toBe("held");
  });

  it("leaves alone what else is in its folder", async () => {
    const path = freshPath();
    mkdirSync(`${path}.lock`);
    writeFileSync(join(`${path}.lock`, ".DS_Store"), "");
    expect(await oneTry(path)).toBe("held");
    expect(readdirSync(`${path}.lock`)).toEqual([".DS_Store"]);
  });
});
