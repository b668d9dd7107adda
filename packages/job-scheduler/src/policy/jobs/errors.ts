import type { JobRow, JsonText } from "@belfry/store/internal";
import { LIMITS } from "../../base/bounds.ts";
import { describeError } from "../../base/describe-error.ts";
import type { JobError } from "../../base/job-types.ts";
import { exceeds } from "../../base/json.ts";
import { errorsOf } from "./status.ts";

/** The job's errors with one more. To make room, the oldest lose their stacks and causes, and then go altogether. */
export function withError(job: JobRow, error: unknown, now: number): JsonText {
  const entry: JobError = { attempt: job.attempts + 1, at: now, ...describeError(error) };
  const errors = [...errorsOf(job), entry].slice(-LIMITS.errors);
  for (let stripped = 0; ; stripped++) {
    const text = JSON.stringify(errors);
    if (!exceeds(text, LIMITS.errorsBytes)) return text;
    if (stripped >= errors.length - 1) errors.shift();
    else errors[stripped] = { ...(errors[stripped] as JobError), stack: undefined, causes: undefined };
  }
}
