import { onTestFinished } from "vitest";
import { findDriver, loadModule } from "../src/file/drivers.ts";
import { FileBackend } from "../src/file/file-backend.ts";
import type { FileSettings } from "../src/file/open.ts";

/** Loads modules as Node 20 does, which has no `node:sqlite`. */
export const loadOnNode20 = (id: string): unknown => loadModule(id === "node:sqlite" ? "node:absent" : id);

export const DRIVERS = { "node:sqlite": findDriver(), "better-sqlite3": findDriver(loadOnNode20) };

export type DriverName = keyof typeof DRIVERS;

export const DRIVER_NAMES = Object.keys(DRIVERS) as DriverName[];

export const settings = (path: string, others: Partial<FileSettings> = {}): FileSettings => ({
  path,
  synchronous: "off",
  create: true,
  busyTimeoutMs: 30_000,
  ...others,
});

/** A backend on the given driver, closed after the test. */
export function backendOn(driver: DriverName, path: string, others?: Partial<FileSettings>) {
  const backend = new FileBackend(settings(path, others), DRIVERS[driver]);
  onTestFinished(() => backend.close());
  return backend;
}
