import type { statfsSync } from "node:fs";
import { statSync } from "node:fs";
import { rejectionOf } from "@belfry/store/internal";
import { describe, expect, it, onTestFinished } from "vitest";
import { jobRow, jobRows, T } from "../../../store/tests/conformance/rows.ts";
import { allJobs, insert } from "../../../store/tests/conformance/steps.ts";
import { backendOn, DRIVER_NAMES, DRIVERS, settings } from "../../tests/drivers.ts";
import { freshPath } from "../../tests/files.ts";
import { DiskRoom, freeBytesAt } from "./disk-room.ts";
import type { Handle } from "./drivers.ts";
import { FileBackend } from "./file-backend.ts";
import { openFile } from "./open.ts";

const MIB = 2 ** 20;
const payload = JSON.stringify("x".repeat(20_000));
const PRUNE_ALL = { now: T, completedBy: T, endedBy: T, limit: 1000 };

describe.each(DRIVER_NAMES)("a full disk, with %s", (driver) => {
  /** A backend whose statements pass through `before`, with its handle. */
  function tapped(before: (sql: string, params: unknown[]) => void = () => {}) {
    const path = freshPath();
    const handles: Handle[] = [];
    const backend = new FileBackend(settings(path), (file) => {
      const handle = DRIVERS[driver](file);
      handles.push(handle);
      const prepare: Handle["prepare"] = (sql) => {
        const statement = handle.prepare(sql);
        return {
          all: (...params) => (before(sql, params), statement.all(...params)),
          run: (...params) => (before(sql, params), statement.run(...params)),
        };
      };
      return { ...handle, prepare };
    });
    onTestFinished(() => backend.close());
    const limitPages = (pages: number) => handles[0]!.prepare(`PRAGMA max_page_count = ${pages}`).all();
    return { backend, path, limitPages };
  }

  it("rejects with the cause, loses nothing, and goes on once retention or a person makes room", async () => {
    const { backend, path, limitPages } = tapped();
    await insert(backend, ...jobRows(5, () => ({ payload, state: "completed", finishedAt: T })));
    limitPages(100);
    let stored = 0;
    const fill = async (): Promise<Error> => {
      for (;;) {
        await insert(backend, jobRow(100 + stored, { payload }));
        stored++;
      }
    };
    const error = await fill().catch((failure: Error) => failure);
    expect(error.message).toMatch(/STORE.UNAVAILABLE.*has no room \(database or disk is full\)/);
    expect(rejectionOf(error)).toBeUndefined();

    const whenFull = stored;
    await backend.prune(PRUNE_ALL);
    await expect(fill()).rejects.toThrow("has no room");
    expect(stored).toBeGreaterThan(whenFull);

    limitPages(1000);
    await insert(backend, jobRow(99, { payload }));
    expect(await allJobs(backendOn(driver, path))).toHaveLength(stored + 1);
  });

  it("prunes in batches that fit in the log, and rejects when none does", async () => {
    let fits = 10;
    const { backend } = tapped((sql, params) => {
      const isTooLarge = sql.startsWith("DELETE FROM belfry_jobs") && Number(params.at(-1)) > fits;
      if (isTooLarge || sql.includes("wal_checkpoint")) throw Object.assign(new Error("full"), { code: "SQLITE_FULL" });
    });
    await insert(backend, ...jobRows(25, () => ({ state: "completed", finishedAt: T })));
    expect(await backend.prune(PRUNE_ALL)).toBe(true);
    expect(await allJobs(backend)).toHaveLength(15);
    fits = 0;
    await expect(backend.prune(PRUNE_ALL)).rejects.toThrow("has no room");
    await backend.close();
    await expect(backend.prune(PRUNE_ALL)).rejects.toThrow("is closed");
  });

  it("accepts no page that the database file has no room for, and lifts that limit when there is room", () => {
    const path = freshPath();
    const db = openFile(DRIVERS[driver], settings(path));
    onTestFinished(() => db.close());
    let diskBytes = 3 * MIB;
    const free = () => diskBytes - statSync(path).size - statSync(`${path}-wal`).size;
    const room = new DiskRoom(db, path, free);
    const write = () => {
      room.check();
      db.run("INSERT INTO filler VALUES (zeroblob(100000))", []);
    };
    db.run("CREATE TABLE filler (bytes)", []);
    expect(() => jobRows(100).forEach(write)).toThrow("full");
    db.all("PRAGMA wal_checkpoint", []);
    expect(free()).toBeGreaterThanOrEqual(0);
    expect(free()).toBeLessThan(200_000);
    diskBytes = 1000 * MIB;
    jobRows(100).forEach(write);
    expect(room.isLow).toBe(false);
  });
});

it("counts the blocks that this user may take, where the system tells them", () => {
  const disk = (blocks: number) => (() => ({ blocks, bfree: 5, bavail: 2, bsize: 10 })) as unknown as typeof statfsSync;
  expect([freeBytesAt("", disk(9), 0), freeBytesAt("", disk(9), 1000)]).toEqual([50, 20]);
  expect([freeBytesAt("", disk(0)), freeBytesAt(freshPath())]).toEqual([Infinity, Infinity]);
});
