import { show } from "@belfry/errors/internal";
import { schedulerError } from "./error-codes.ts";

const MARKER: unique symbol = Symbol.for("belfry.marker");

/** What `snooze` and `skip` give a handler to return. */
export interface JobMarker {
  readonly [MARKER]: unknown;
}

export type Instruction = { readonly snoozeMs: number } | { readonly skipReason: string };

/** Return this from a handler to run the job again after `ms`, with no attempt charged. */
export function snooze(ms: number): JobMarker {
  if (!Number.isFinite(ms) || ms < 0) {
    throw schedulerError("INVALID_OPTIONS", `snooze takes 0 or more milliseconds, not ${show(ms)}`);
  }
  return { [MARKER]: { snoozeMs: ms } };
}

/** Return this from a handler to end the job as `skipped`, with a reason. */
export function skip(reason: string = "skipped"): JobMarker {
  return { [MARKER]: { skipReason: String(reason) } };
}

export function instructionIn(value: unknown): Instruction | undefined {
  return (value as Partial<JobMarker> | null | undefined)?.[MARKER] as Instruction | undefined;
}
