import type { JobRow } from "@belfry/store/internal";
import type { Runtime } from "../engine/runtime.ts";
import { type JsonKind, toJson } from "../jobs/json.ts";
import { LIMITS } from "../jobs/limits.ts";
import type { Attempt } from "./attempt.ts";

const PROGRESS: JsonKind = {
  label: "progress",
  maxBytes: LIMITS.progressBytes,
  invalid: "INVALID_PAYLOAD",
  tooLarge: "PAYLOAD_TOO_LARGE",
};

/** The values that are waiting for an attempt's next write. Only the last is stored; each is announced. */
const unwritten = new WeakMap<Attempt, JobRow["progress"][]>();

async function writeProgress({ backend, announcer }: Runtime, attempt: Attempt): Promise<void> {
  const { job } = attempt;
  for (let values = unwritten.get(attempt); values; values = unwritten.get(attempt)) {
    unwritten.delete(attempt);
    try {
      if (!(await backend.progress(job, attempt.progress ?? "null"))) continue;
      for (const progress of values) announcer.job("job:progress", { ...job, progress });
    } catch (error) {
      // The job goes on, and its outcome carries its last progress.
      announcer.report(error, job);
    }
  }
  attempt.reporting = undefined;
}

/** Throws for a value that cannot be stored; the promise itself never rejects. */
export function reportProgress(runtime: Runtime, attempt: Attempt, value: unknown): Promise<void> {
  if (attempt.phase !== "running") return Promise.resolve();
  attempt.progress = toJson(value, PROGRESS);
  if (!unwritten.get(attempt)?.push(attempt.progress)) unwritten.set(attempt, [attempt.progress]);
  return (attempt.reporting ??= writeProgress(runtime, attempt));
}
