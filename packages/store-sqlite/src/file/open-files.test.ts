import { mkdirSync, readdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { jobRow } from "../../../store/tests/conformance/rows.ts";
import { allJobs, deadlines, insert, serials } from "../../../store/tests/conformance/steps.ts";
import { backendOn, DRIVER_NAMES } from "../../tests/drivers.ts";
import { freshPath } from "../../tests/files.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe.each(DRIVER_NAMES)("a file that is lost while it is open, with %s", (driver) => {
  async function holding(serial: number, path = freshPath()) {
    const backend = backendOn(driver, path);
    await insert(backend, jobRow(serial));
    return { backend, path };
  }

  async function backupOf(serial: number) {
    const { backend, path } = await holding(serial);
    await backend.close();
    return path;
  }

  const storedAt = async (path: string) => serials(await allJobs(backendOn(driver, path)));

  it.each(["", "-wal", "-shm"])("is noticed by a producer that never polls (jobs.db%s)", async (suffix) => {
    const { backend, path } = await holding(1);
    rmSync(path + suffix);
    vi.advanceTimersByTime(10);
    const cause = new RegExp(`STORE.UNAVAILABLE.*jobs.db${suffix}".* was deleted or moved while it was open`);
    await expect(insert(backend, jobRow(2))).rejects.toThrow(cause);
    await expect(backend.countJobs()).rejects.toThrow(cause);
  });

  it("is noticed by the very next poll, and by every call after it", async () => {
    const { backend, path } = await holding(1);
    renameSync(await backupOf(9), path);
    await expect(deadlines(backend)).rejects.toThrow("was replaced while it was open");
    await expect(insert(backend, jobRow(2))).rejects.toThrow("was replaced while it was open");
  });

  it("is used again once its folder is back", async () => {
    const { backend, path } = await holding(1);
    renameSync(dirname(path), `${dirname(path)}~`);
    await expect(deadlines(backend)).rejects.toThrow("deleted or moved");
    renameSync(`${dirname(path)}~`, dirname(path));
    await insert(backend, jobRow(2));
    expect(await storedAt(path)).toEqual([1, 2]);
  });

  it("leaves no log to damage a backup that took its place, and keeps its jobs where it was moved", async () => {
    const { backend, path } = await holding(1);
    renameSync(path, `${path}.old`);
    renameSync(await backupOf(9), path);
    await backend.close();
    expect(readdirSync(dirname(path))).toEqual(["jobs.db", "jobs.db.old"]);
    expect([await storedAt(path), await storedAt(`${path}.old`)]).toEqual([[9], [1]]);
  });

  it("leaves alone a new store at its path", async () => {
    const { backend, path } = await holding(1);
    rmSync(dirname(path), { recursive: true });
    const successor = await holding(2, path);
    await backend.close();
    await deadlines(successor.backend);
    expect(await storedAt(path)).toEqual([2]);
  });

  it("leaves alone a log that someone else has written since", async () => {
    const { backend, path } = await holding(1);
    await holding(2, path);
    renameSync(await backupOf(9), path);
    await backend.close();
    expect(readdirSync(dirname(path))).toContain("jobs.db-wal");
  });

  it("copies what only a deleted log held into the file", async () => {
    const { backend, path } = await holding(1);
    rmSync(`${path}-wal`);
    await expect(deadlines(backend)).rejects.toThrow("jobs.db-wal");
    renameSync(path, `${path}.saved`);
    await backend.close();
    expect(await storedAt(`${path}.saved`)).toEqual([1]);
  });

  it("is not lost when a link on its path is pointed elsewhere", async () => {
    const [real, link] = [freshPath(), freshPath()];
    mkdirSync(real);
    symlinkSync(real, link);
    const { backend } = await holding(1, join(link, "jobs.db"));
    rmSync(link);
    await deadlines(backend);
  });

  it("is not taken for lost when its path cannot be looked at", async () => {
    const folder = freshPath();
    const { backend } = await holding(1, join(folder, "jobs.db"));
    renameSync(folder, `${folder}~`);
    symlinkSync(folder, folder);
    await deadlines(backend);
  });
});
