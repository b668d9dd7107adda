import { resolve } from "node:path";
import type { Store } from "@belfry/store";
import { checkStoreOptions, MAX_FINISHED_RULE, type OptionRule, storeOf } from "@belfry/store/internal";
import { FileBackend } from "./file-backend.ts";
import { Replica } from "./replica.ts";
import { SharedFile } from "./shared-file.ts";

/** The options of `fileStore`. */
export interface FileStoreOptions {
  /** The JSON file. A relative path is resolved when the store is made. */
  readonly path: string;
  /**
   * The most finished jobs to keep, and as many ended schedules. The oldest go first, but dead letters last.
   * 1,000 by default.
   */
  readonly maxFinished?: number | undefined;
  /** Whether to create the file and its folder where they are missing. True by default. */
  readonly create?: boolean | undefined;
  /** Hears once of each entry that is set aside or has an unknown key, even where no scheduler is started. */
  readonly onBadEntry?: ((error: Error) => void) | undefined;
}

const RULES: Record<keyof FileStoreOptions, OptionRule> = {
  path: {
    expected: 'the path of a file, such as "jobs.json"',
    accepts: (value) => typeof value === "string" && value.trim() !== "" && !/\0|[/\\]$/.test(value),
  },
  maxFinished: MAX_FINISHED_RULE,
  create: { expected: "true or false", accepts: (value) => value === undefined || typeof value === "boolean" },
  onBadEntry: { expected: "a function", accepts: (value) => value === undefined || typeof value === "function" },
};

/**
 * A store in one JSON file, which people can read and edit, and which the processes of one machine can share. Every
 * write rewrites the file, so it suits a few thousand jobs.
 */
export function fileStore(options: FileStoreOptions): Store {
  checkStoreOptions("fileStore", options, RULES);
  const { path, maxFinished = 1000, create = true, onBadEntry } = options;
  const file = new SharedFile(resolve(path));
  const backend = new FileBackend(file, new Replica(file, { maxFinished, create }));
  // It is called apart from the store's own work, so that a throw cannot fail a write that is stored.
  if (onBadEntry) backend.watch({ report: (error) => void Promise.resolve(error).then(onBadEntry) });
  return storeOf(backend);
}
