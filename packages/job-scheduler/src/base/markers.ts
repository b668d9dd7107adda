import { show } from "@belfry/errors/internal";
import { type JobMarker, MARKER } from "@belfry/registry/internal";
import { schedulerError } from "./error-codes.ts";

export type { JobMarker };

export type Instruction = { readonly snoozeMs: number; readonly hold?: boolean } | { readonly skipReason: string };

/** The options of `snooze`. */
export interface SnoozeOptions {
  /** Also holds, for that long, the jobs that share this job's rate limit and key; else its concurrency's; else its name. */
  hold?: boolean | undefined;
}

/** Return this from a handler to run the job again after `ms`, with no attempt charged. */
export function snooze(ms: number): JobMarker;
/** The same, with options. */
export function snooze(ms: number, options?: SnoozeOptions): JobMarker;
export function snooze(ms: number, options?: SnoozeOptions): JobMarker {
  if (!Number.isFinite(ms) || ms < 0) {
    throw schedulerError("INVALID_OPTIONS", `snooze takes 0 or more milliseconds, not ${show(ms)}`);
  }
  // Anything but an object is let through, as when `snooze` is given to `map`.
  const { hold = false, ...others } = typeof options === "object" ? { ...options } : {};
  if (typeof hold !== "boolean" || Object.keys(others).length > 0) {
    throw schedulerError("INVALID_OPTIONS", `the only option of snooze is hold, true or false; got ${show(options)}`);
  }
  return { [MARKER]: { snoozeMs: ms, hold } };
}

/** Return this from a handler to end the job as `skipped`, with a reason. */
export function skip(reason: string = "skipped"): JobMarker {
  return { [MARKER]: { skipReason: String(reason) } };
}

/** What middleware's `next()` resolves to when a workflow parks. The job parks whatever the middleware returns. */
export function parkedMarker(): JobMarker {
  return { [MARKER]: { snoozeMs: 0 } };
}

export function instructionIn(value: unknown): Instruction | undefined {
  return (value as Partial<JobMarker> | null | undefined)?.[MARKER] as Instruction | undefined;
}
