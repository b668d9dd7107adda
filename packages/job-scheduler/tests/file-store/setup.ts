import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileStore } from "@belfry/store-file";
import { onTestFinished } from "vitest";
import { createJobScheduler, type JobSchedulerOptions } from "../../src/index.ts";

export function freshPath() {
  const folder = mkdtempSync(join(tmpdir(), "belfry-file-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, "jobs.json");
}

export const readJson = (path: string) => JSON.parse(readFileSync(path, "utf8"));

/** A scheduler that is stopped after the test, with the errors that it has reported. */
export function schedulerOn(path: string, options: JobSchedulerOptions = {}) {
  const store = fileStore({ path });
  const logger = { debug() {}, info() {}, warn() {}, error() {} };
  const scheduler = createJobScheduler({ store, pollMs: 20, logger, ...options });
  const errors: any[] = [];
  scheduler.on("scheduler:error", ({ error }) => errors.push(error));
  onTestFinished(() => scheduler.stop({ graceMs: 0 }).then(() => store.close()));
  return { scheduler, errors };
}
