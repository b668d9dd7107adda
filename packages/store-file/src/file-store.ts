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
}

const RULES: Record<keyof FileStoreOptions, OptionRule> = {
  path: {
    expected: 'the path of a file, such as "jobs.json"',
    accepts: (value) => typeof value === "string" && value.trim() !== "" && !/\0|[/\\]$/.test(value),
  },
  maxFinished: MAX_FINISHED_RULE,
  create: { expected: "true or false", accepts: (value) => value === undefined || typeof value === "boolean" },
};

/**
 * A store in one JSON file, which people can read and edit, and which the processes of one machine can share. Every
 * write rewrites the file, so it suits a few thousand jobs.
 */
export function fileStore(options: FileStoreOptions): Store {
  checkStoreOptions("fileStore", options, RULES);
  const { path, maxFinished = 1000, create = true } = options;
  const file = new SharedFile(resolve(path));
  return storeOf(new FileBackend(file, new Replica(file, { maxFinished, create })));
}
