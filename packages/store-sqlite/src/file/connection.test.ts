import { expect, it } from "vitest";
import { jobRow, jobRows } from "../../../store/tests/conformance/rows.ts";
import { DRIVER_NAMES, DRIVERS, settings } from "../../tests/drivers.ts";
import { FileBackend } from "./file-backend.ts";

it.each(DRIVER_NAMES)("stores no part of a write that fills the database, and goes on (%s)", async (driver) => {
  const backend = new FileBackend(settings(":memory:"), (path) => {
    const handle = DRIVERS[driver](path);
    handle.prepare("PRAGMA max_page_count = 60").all();
    return handle;
  });
  const insert = jobRows(100, () => ({ payload: "1".repeat(4000) }));
  await expect(backend.commit({ insert })).rejects.toThrow(/STORE.UNAVAILABLE.*disk is full/);
  expect(await backend.commit({ insert: [jobRow(1), jobRow(2)] })).toBe(true);
  expect(await backend.listJobs({ limit: 999 })).toEqual([jobRow(2), jobRow(1)]);
  await backend.close();
});
