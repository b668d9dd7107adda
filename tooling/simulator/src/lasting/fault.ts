import type { Change, JobRow, ScheduleRow } from "@belfry/store/internal";
import type { Name, Payload } from "../world/kinds.ts";
import type { Request, Sender, Server } from "../world/link.ts";
import type { Process } from "../world/process.ts";
import type { World } from "../world/world.ts";

/** One piece of work that a process owes. An "abort" tells a handler that its job was taken from it. A "chore" wakes a parked job, or cancels one whose parent has ended. */
export type Work =
  | { readonly kind: "claim" | "renewal" | "abort" | "rescue" | "expiry" | "chore" | "step"; readonly job: JobRow }
  | { readonly kind: "outcome"; readonly job: JobRow; readonly withHold: boolean }
  | { readonly kind: "firing" | "schedule"; readonly scheduleId: string }
  | { readonly kind: "queue"; readonly name: string; readonly payload: Payload };

/** What the store holds at this moment. */
export interface StoredRows {
  job(id: string): JobRow | undefined;
  /** Whether writing this row would rescue its job. */
  isRescue(next: JobRow): boolean;
  unfinishedJobs(): JobRow[];
  activeSchedules(): ScheduleRow[];
  /** The wall time at which the first lease of a live process ends. Infinity if there is none. */
  firstLeaseEnd(): number;
}

export interface FaultParts {
  readonly world: World;
  readonly rows: StoredRows;
  /** Hears of each call that the fault fails or refuses. */
  readonly onFailure: (request: Request, sender: Sender) => void;
}

/** A fault that lasts, and strikes only part of the store. It says which work it excuses, and all else must go on. */
export interface LastingFault {
  /** Which form of its kind this is. */
  readonly form: string;
  readonly target: string;
  /** The monotonic time at which it ends. */
  readonly until: number;
  /** Where it comes in several spells, the monotonic time at which each one so far ends. */
  readonly ends?: readonly number[];
  /** How long after its end the work that it hindered may still wait, if that is longer than a backoff. */
  readonly recoveryMs?: number;
  /** Queueing a job like this meets the fault. */
  readonly struckJob?: { readonly name: Name; readonly payload: Partial<Payload> } | undefined;
  /** Claims pass over this job. */
  readonly lockedJobId?: string | undefined;
  /** Stands between a process and the store. */
  serve(request: Request, sender: Sender, store: Server): Promise<unknown>;
  /** Whether this work needs what is failing. */
  hinders(host: Process, work: Work): boolean;
  /** Whether it has refused the texts that a handler left for this version of a job, when a write was sent. */
  refusedTextsOf?(row: JobRow, askedAt: number): boolean;
  /** Whether the outcome of this claim was in a write that failed for another row, before the engine could suspect that row. */
  failedByChance?(claimed: JobRow): boolean;
}

/** The end of a fault that is long enough for a dead process's jobs to need a rescue while it lasts. */
export function drawEnd({ clock, dice, scenario }: World): number {
  return clock.monotonic() + scenario.leaseMs + dice.between(5000, 25_000);
}

export function isWrite(request: Request): boolean {
  if (request.method === "renew") return request.args[0].leaseMs !== null;
  return ["commit", "commitLocked", "claim", "settle", "progress", "prune", "removeJobs", "writeNotes"].includes(
    request.method,
  );
}

/** Passes a call on, unless it would write a change that `isStruck`. Then nothing lands, and it ends as `instead` does. */
export async function unlessStruck(
  request: Request,
  pass: (request: Request) => Promise<unknown>,
  isStruck: (change: Change) => boolean,
  instead: () => unknown,
): Promise<unknown> {
  if (request.method === "commit" && isStruck(request.args[0])) return instead();
  if (request.method === "settle" && isStruck({ update: request.args[0] })) return instead();
  if (request.method !== "commitLocked") return pass(request);
  const [locks, decide] = request.args;
  let wasStruck = false as boolean;
  const decideOrNothing: typeof decide = (rows) => {
    const change = decide(rows);
    wasStruck = isStruck(change);
    return wasStruck ? {} : change;
  };
  const accepted = await pass({ method: "commitLocked", args: [locks, decideOrNothing] });
  return wasStruck ? instead() : accepted;
}
