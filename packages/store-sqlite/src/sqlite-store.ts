import { resolve } from "node:path";
import type { Store } from "@belfry/store";
import { checkStoreOptions, type OptionRule, storeOf } from "@belfry/store/internal";
import { findDriver } from "./file/drivers.ts";
import { FileBackend } from "./file/file-backend.ts";
import { SYNCHRONOUS } from "./file/open.ts";

/** The options of `sqliteStore`. */
export interface SqliteStoreOptions {
  /** The database file, which may hold other tables too; or ":memory:". */
  readonly path: string;
  /**
   * How often SQLite waits for the disk. With "normal", the default, a power cut can lose the last writes; with "full"
   * or "extra" it loses none; with "off" it can damage the file. A crash of the process loses nothing with any of them.
   */
  readonly synchronous?: "off" | "normal" | "full" | "extra" | undefined;
  /** False opens only a store that exists, and neither creates nor migrates one. True by default. */
  readonly create?: boolean | undefined;
  /** How long a call waits for another connection's lock before it fails with `STORE.UNAVAILABLE`. 30 s by default. */
  readonly busyTimeoutMs?: number | undefined;
}

const RULES: Record<keyof SqliteStoreOptions, OptionRule> = {
  path: {
    expected: 'the path of a file, such as "jobs.db"',
    accepts: (value) => typeof value === "string" && value.trim() !== "" && !value.includes("\0"),
  },
  synchronous: {
    expected: '"off", "normal", "full" or "extra"',
    accepts: (value) => value === undefined || SYNCHRONOUS.some((level) => level === value),
  },
  create: { expected: "true or false", accepts: (value) => value === undefined || typeof value === "boolean" },
  busyTimeoutMs: {
    expected: "a number of milliseconds from 0 up",
    accepts: (value) => value === undefined || (typeof value === "number" && value >= 0),
  },
};

/** A store in a SQLite file, which the processes of one machine can share. It opens on first use. */
export function sqliteStore(options: SqliteStoreOptions): Store {
  checkStoreOptions("sqliteStore", options, RULES);
  const { synchronous = "normal", create = true, busyTimeoutMs = 30_000 } = options;
  // The working directory may change before the first use.
  const path = options.path === ":memory:" ? options.path : resolve(options.path);
  return storeOf(new FileBackend({ path, synchronous, create, busyTimeoutMs }, (file) => findDriver()(file)));
}
