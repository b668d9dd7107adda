import { PermanentError } from "@belfry/retry";
import type { BareFunction, JobRow, JsonText } from "@belfry/store/internal";
import { later, LIMITS } from "../../base/bounds.ts";

/** What a job is made of, apart from its id and time. */
export interface JobTemplate {
  readonly name: string;
  readonly priority: number;
  readonly payload: JsonText | null;
  readonly settings: JsonText;
  readonly tags: readonly string[];
  readonly concurrencyKey: string;
  readonly rateKey: string;
  readonly ttlMs: number | undefined;
  readonly scheduleId: string | null;
  readonly uniqueKey: string | null;
  readonly fn: BareFunction | undefined;
}

export const NO_TAGS: readonly string[] = [];

/** A time to live that outlasts the calendar is none, and must not set a deadline. */
function expiryOf(scheduledAt: number, ttlMs: number): number | null {
  const expiresAt = later(scheduledAt, ttlMs);
  return expiresAt < LIMITS.time ? expiresAt : null;
}

export function newJob(template: JobTemplate, id: string, scheduledAt: number, now: number): JobRow {
  return {
    id,
    name: template.name,
    priority: template.priority,
    payload: template.payload,
    settings: template.settings,
    tags: template.tags,
    scheduleId: template.scheduleId,
    uniqueKey: template.uniqueKey,
    behind: false,
    concurrencyKey: template.concurrencyKey,
    rateKey: template.rateKey,
    scheduledAt,
    createdAt: now,
    fn: template.fn,
    state: "pending",
    version: 1,
    runAt: scheduledAt,
    expiresAt: template.ttlMs === undefined ? null : expiryOf(scheduledAt, template.ttlMs),
    attempts: 0,
    rescues: 0,
    claimedAt: null,
    leaseUntil: null,
    startedAt: null,
    finishedAt: null,
    progress: null,
    result: null,
    reason: null,
    errors: null,
  };
}

/** Stands in for a bare function that was let go, so that a job which still wants it fails instead of waiting for ever. */
export function forgotten(): never {
  throw new PermanentError("its function went with its schedule; schedule or queue the function again");
}

/** History must not keep a function, and all that it closes over, alive. */
export function forget(fn: BareFunction | undefined): BareFunction | undefined {
  return fn && forgotten;
}
