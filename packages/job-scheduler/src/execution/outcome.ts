import { show } from "@belfry/registry/internal";
import { isPermanentError } from "@belfry/retry";
import type { Runtime } from "../engine/runtime.ts";
import { describeError } from "../errors/describe.ts";
import { type JsonKind, toJson } from "../jobs/json.ts";
import { LIMITS } from "../jobs/limits.ts";
import { instructionIn } from "../jobs/markers.ts";
import { afterFailure, afterSkip, afterSnooze, afterSuccess, reasonText } from "../jobs/transitions.ts";
import type { Attempt } from "./attempt.ts";

const RESULT: JsonKind = {
  label: "result",
  maxBytes: LIMITS.resultBytes,
  invalid: "INVALID_PAYLOAD",
  tooLarge: "PAYLOAD_TOO_LARGE",
};

/** Decides the outcome of an attempt whose handler returned. */
export function returned({ time, announcer }: Runtime, attempt: Attempt, value: unknown): void {
  const { job } = attempt;
  const now = time.now();
  attempt.event = "job:complete";
  try {
    const instruction = instructionIn(value);
    if (!instruction) {
      attempt.outcome = afterSuccess(job, attempt, toJson(value, RESULT), now);
    } else if ("snoozeMs" in instruction) {
      attempt.outcome = afterSnooze(job, attempt, instruction.snoozeMs, now);
      attempt.event = undefined;
    } else {
      attempt.outcome = afterSkip(job, attempt, instruction.skipReason, now);
      attempt.event = "job:skip";
    }
  } catch (error) {
    // The work is done, and doing it again would give the same result.
    const reason = `its result was not stored: ${describeError(error).message}`;
    attempt.outcome = { ...afterSuccess(job, attempt, null, now), reason: reasonText(reason) };
    announcer.warnOnce("result", job.name, `job ${show(job.name)} completed, but ${reason}`);
  }
}

function isPermanent(error: unknown): boolean {
  try {
    return isPermanentError(error);
  } catch {
    return false;
  }
}

/** Decides the outcome of an attempt that threw or timed out. */
export function threw({ time, random }: Runtime, attempt: Attempt, error: unknown): void {
  attempt.outcome = afterFailure(attempt.job, attempt, { error, permanent: isPermanent(error) }, time.now(), random);
  attempt.event = attempt.outcome.state === "failed" ? "job:fail" : "job:retry";
  attempt.error = error;
}
