import { expect, it, onTestFinished, vi } from "vitest";
import { DRIVERS, settings } from "../../tests/drivers.ts";
import { freshPath } from "../../tests/files.ts";
import type { Driver } from "./drivers.ts";
import { openFile } from "./open.ts";
import { hasWalResetBug } from "./wal-reset.ts";

it.each(["3.7.0", "3.44.5", "3.45.0", "3.49.9", "3.50.6", "3.51.2"])("knows that SQLite %s has the bug", (version) => {
  expect(hasWalResetBug(version)).toBe(true);
});

it.each(["3.44.6", "3.50.7", "3.50.10", "3.51.3", "3.53.0", "4.0.0"])("knows that SQLite %s is fixed", (version) => {
  expect(hasWalResetBug(version)).toBe(false);
});

it("warns once, with the versions to use, and not for a database in memory", () => {
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const old: Driver = (path) => {
    const handle = DRIVERS["node:sqlite"](path);
    return { ...handle, prepare: (sql) => handle.prepare(sql.replace("sqlite_version()", "'3.43.1'")) };
  };
  openFile(old, settings(":memory:")).close();
  expect(warn).not.toHaveBeenCalled();
  for (const path of [freshPath(), freshPath()]) openFile(old, settings(path)).close();
  expect(warn).toHaveBeenCalledExactlyOnceWith(
    expect.stringMatching(/^SQLite 3.43.1 .*Use SQLite 3.51.3.*Node 24.15/),
    {
      code: "BELFRY_SQLITE_WAL_RESET",
    },
  );
});
