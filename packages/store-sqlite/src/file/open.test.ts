import { existsSync, mkdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { jobRow, jobRows } from "../../../store/tests/conformance/rows.ts";
import { backendOn, DRIVER_NAMES, DRIVERS, settings } from "../../tests/drivers.ts";
import { connect, freshPath } from "../../tests/files.ts";
import { migrationSql } from "../index.ts";
import { openFile, SYNCHRONOUS } from "./open.ts";

function prepared(sql: string) {
  const path = freshPath();
  const db = connect(path);
  db.exec(sql);
  db.close();
  return path;
}

describe.each(DRIVER_NAMES)("opening with %s", (driver) => {
  async function expectUntouched(path: string, error: RegExp, create = true) {
    const before = readFileSync(path);
    const backend = backendOn(driver, path, { create });
    await expect(backend.commit({ insert: [jobRow(1)] })).rejects.toThrow(error);
    expect(readFileSync(path).equals(before)).toBe(true);
    return backend;
  }

  it.each(SYNCHRONOUS)("uses WAL and synchronous = %s", (synchronous) => {
    const db = openFile(DRIVERS[driver], settings(freshPath(), { synchronous }));
    expect(db.all("PRAGMA journal_mode", [])).toEqual([["wal"]]);
    expect(db.all("PRAGMA synchronous", [])).toEqual([[SYNCHRONOUS.indexOf(synchronous)]]);
    expect(db.all("PRAGMA fullfsync", [])).toEqual([[Number(["full", "extra"].includes(synchronous))]]);
    db.close();
  });

  it("shares a file with an application, adding only names that start with belfry_", async () => {
    const path = prepared("CREATE TABLE jobs (a); INSERT INTO jobs VALUES (1); PRAGMA user_version = 7");
    await backendOn(driver, path).open();
    const db = connect(path);
    expect(db.prepare("SELECT name FROM sqlite_master WHERE name NOT LIKE '%belfry_%'").all()).toEqual([
      { name: "jobs" },
    ]);
    expect(db.prepare("SELECT a, user_version FROM jobs, pragma_user_version").get()).toEqual({
      a: 1,
      user_version: 7,
    });
  });

  it("takes the tables that migrationSql() made, with create: false", async () => {
    expect(await backendOn(driver, prepared(migrationSql()), { create: false }).commit({ insert: [jobRow(1)] })).toBe(
      true,
    );
  });

  it("lets migrationSql be a callback, as in 0.1.0", () => {
    expect(["text", 1, null].map(migrationSql)).toEqual(Array(3).fill(migrationSql()));
  });

  const FIRST_VERSION = migrationSql().slice(0, -migrationSql({ from: 1 }).length);
  const records = [{ kind: "note", scope: "", key: "", value: "1" }];

  it("migrates a store of version 1", async () => {
    expect(await backendOn(driver, prepared(FIRST_VERSION)).commit({ records })).toBe(true);
  });

  it("uses a store of version 1 as it is with create: false, and has records once it is migrated", async () => {
    const path = prepared(FIRST_VERSION);
    const backend = backendOn(driver, path, { create: false });
    expect(await backend.commit({ insert: [jobRow(1)] })).toBe(true);
    expect(await backend.prune({ now: 0, completedBy: 0, endedBy: 0, limit: 9 })).toBe(false);
    await expect(backend.commit({ records })).rejects.toThrow(/needs schema version 2.*belfry migrate/);
    await backend.close();
    connect(path).exec(migrationSql({ from: 1 }));
    expect(await backendOn(driver, path, { create: false }).commit({ records })).toBe(true);
    expect(() => migrationSql({ from: 3 })).toThrow('"from" must be a version from 0 to 2');
  });

  it("makes no file with create: false, and opens it once it exists", async () => {
    const path = freshPath();
    const backend = backendOn(driver, path, { create: false });
    await expect(backend.open()).rejects.toThrow(/STORE.UNAVAILABLE.*does not exist/);
    expect(existsSync(path)).toBe(false);
    await backendOn(driver, path).open();
    expect(await backend.countJobs()).toEqual([]);
  });

  it("leaves another database untouched with create: false", async () => {
    await expectUntouched(prepared("CREATE TABLE other (a)"), /STORE.UNAVAILABLE.*lacks Belfry's tables/, false);
  });

  it("uses a newer schema that is still compatible", async () => {
    const path = prepared(
      `${migrationSql()} ALTER TABLE belfry_jobs ADD extra; INSERT INTO belfry_migrations VALUES (9, 1)`,
    );
    expect(await backendOn(driver, path).commit({ insert: [jobRow(1)] })).toBe(true);
  });

  it("leaves a schema that is too new untouched", async () => {
    const path = prepared(`${migrationSql()} INSERT INTO belfry_migrations VALUES (9, 8)`);
    await expectUntouched(path, /STORE.VERSION_TOO_NEW.*version 9.*version 8 or later.*upgrade/);
  });

  it.each(['{ "jobs": [] }', "x", "text ".repeat(2000)])(
    "leaves a file that is not a database untouched (%#)",
    async (text) => {
      const path = freshPath();
      writeFileSync(path, text);
      const backend = await expectUntouched(path, /STORE.CORRUPT.*\.db.*restore a backup/);
      writeFileSync(path, "");
      expect(await backend.countJobs()).toEqual([]);
    },
  );

  it("calls a database that was cut short corrupt", async () => {
    const path = freshPath();
    const backend = backendOn(driver, path);
    await backend.commit({ insert: jobRows(500) });
    await backend.close();
    truncateSync(path, 10_000);
    await expectUntouched(path, /STORE.CORRUPT/);
  });

  it("says so when the path is a folder, or lies under a file", async () => {
    const folder = freshPath();
    mkdirSync(folder);
    for (const path of [folder, `${prepared("CREATE TABLE a (a)")}/jobs.db`]) {
      await expect(backendOn(driver, path).open()).rejects.toThrow(/STORE.UNAVAILABLE.*check that the path is a file/);
    }
  });
});
