import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { backendOf } from "@belfry/store/internal";
import { onTestFinished } from "vitest";
import { sqliteStore, type SqliteStoreOptions } from "../src/index.ts";

/** A path that nothing is at yet, removed after the test. */
export function freshPath() {
  const folder = mkdtempSync(join(tmpdir(), "belfry-sqlite-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, "jobs.db");
}

/** A store's backend, closed after the test. */
export function opened(options: SqliteStoreOptions) {
  const store = sqliteStore(options);
  onTestFinished(() => store.close());
  return backendOf(store);
}

/** Someone else's connection to a file, closed after the test. */
export function connect(path: string) {
  const db = new DatabaseSync(path);
  onTestFinished(() => void (db.isOpen && db.close()));
  return db;
}
