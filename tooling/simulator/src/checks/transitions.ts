import { isFinal, isWoken, type JobRow, type JobState } from "@belfry/store/internal";
import type { Work } from "../lasting/fault.ts";
import { kindOf, payloadOf, SNOOZE_MS } from "../world/kinds.ts";
import type { Sender } from "../world/link.ts";
import { isRescue, type JobRecord, type LeaseRecord, type Run } from "../world/records.ts";
import type { World } from "../world/world.ts";
import { parkingOf } from "./workflows/flows.ts";

const MOST_RESCUES = 5;

/** What may explain a write that no caller asked for. */
export interface Causes {
  /** The same write fires the job's schedule, whose policy is to replace it. */
  readonly replaced?: boolean;
  /** The job's parent has ended. */
  readonly isOrphan?: boolean;
  /** It stands for a cancel by version 0.1.0. */
  readonly isUntold?: boolean;
  /** The ids of the running workflows under whose leases it is made. */
  readonly byWorkflows?: readonly string[];
}

/** One accepted write of a stored job. */
export interface JobWrite extends Causes {
  readonly job: JobRecord;
  readonly next: JobRow;
  readonly sender: Sender;
  /** The store has refused this write with the texts that its handler gave. */
  readonly textsRefused: boolean;
}

/** The public methods that may move a job that is not running from one state to another. */
const CAUSES: Readonly<Record<string, readonly string[]>> = {
  "pending to paused": ["pause"],
  "paused to pending": ["resume"],
  "pending to pending": ["defer", "promote", "queue", "queueMany"],
  "paused to paused": ["defer", "queue", "queueMany"],
};

function during({ sender }: JobWrite, methods: readonly string[]): boolean {
  return methods.some((method) => sender.during.includes(method));
}

function checkRequeue(world: World, write: JobWrite): void {
  const { job, next } = write;
  const isByParent =
    /^(failed|cancelled)$/.test(job.row.state) && write.byWorkflows?.includes(payloadOf(next).parentId!);
  if (next.state !== "pending" || next.attempts !== 0 || !(during(write, ["requeue", "requeueMany"]) || isByParent)) {
    world.fail("final state", `${next.id} was ${job.row.state}, and became ${next.state} without a requeue`);
  }
  job.requeued = true;
  if (isByParent) world.count("workflow: child requeued");
  job.started = false;
}

function checkCancel(world: World, write: JobWrite): void {
  if (
    [write.replaced, write.isOrphan, write.isUntold].includes(true) ||
    during(write, ["cancel", "cancelMany", "syncSchedules"])
  )
    return;
  world.fail("final state", `${write.next.id} was cancelled, though no one asked`);
}

function checkExpiry(world: World, { job, next }: JobWrite): void {
  const expiresAt = next.scheduledAt + (payloadOf(next).ttlMs ?? Infinity);
  // One write may replace a requeued job, which gives it a time to live again, and then expire it.
  const mayExpire = !job.requeued || next.payload !== job.row.payload;
  if (!job.started && !job.lease?.run && mayExpire && (next.finishedAt as number) >= expiresAt) return;
  world.fail("final state", `${next.id} expired, though it had started or had time left`);
}

/** A handler that a shutdown interrupted may still store its progress, until someone else writes the job. */
function isLateProgress({ job, next, sender }: JobWrite): boolean {
  const { holder, run, row } = job.leases.at(-1) ?? {};
  if (!row || holder !== sender.host || run?.ending?.how !== "SHUTDOWN") return false;
  const sinceClaim = job.history.filter(({ version }) => version > row.version);
  const isAsGivenBack = ({ state, runAt, rescues }: JobRow): boolean =>
    state === "pending" && runAt === row.runAt && rescues === row.rescues;
  return next.progress === String(run.id) && [...sinceClaim, next].every(isAsGivenBack);
}

/** The engine wakes a parked job, or parks it anew until its deferral ends. Only `promote` cuts a deferral short. */
function isWaking(world: World, write: JobWrite): boolean {
  const { job, next } = write;
  const parking = parkingOf(job.row);
  if (!parking || next.state !== job.row.state) return false;
  const { notBefore = -Infinity } = parking;
  const isCutShort = (parkingOf(next)?.notBefore ?? Math.max(world.clock.now(), world.jumpedFrom)) < notBefore;
  if (isCutShort && !during(write, ["promote"])) world.fail("not early", `${next.id} woke before its deferral ended`);
  return true;
}

function checkWaiting(world: World, write: JobWrite): void {
  const { job, next } = write;
  const move = `${job.row.state} to ${next.state}`;
  const isByStep = next.payload !== job.row.payload && write.byWorkflows?.length;
  if (!isWaking(world, write) && !isByStep && !during(write, CAUSES[move] ?? []) && !isLateProgress(write))
    world.fail("stale write", `${next.id} went from ${move} for no reason`);
  if (next.attempts !== job.row.attempts) world.fail("attempts", `${next.id} was charged an attempt while waiting`);
  const isSamePayload = next.payload === job.row.payload;
  job.promoted = isSamePayload && (job.promoted || (next.runAt < job.row.runAt && during(write, ["promote"])));
  if (isSamePayload) return;
  if (job.started) world.fail("unique keys", `${next.id} took a new payload after it had started`);
  // With the payload come a new time, and a new time to live.
  job.requeued = false;
}

/** A stall of the store keeps everyone from renewing, so one who saw it must take no one for dead. */
function isSpared({ faults, scenario }: World, lease: LeaseRecord, { host }: Sender): boolean {
  const sawTheStall = !host.hasStopped && scenario.pollMs <= scenario.leaseMs / 3;
  return faults.length === 0 || (faults.join() === "store stall" && lease.run !== undefined && sawTheStall);
}

function checkRescue(world: World, { job, next, sender }: JobWrite, lease: LeaseRecord): void {
  world.count("rescue");
  if (!lease.lapsed) world.fail("one lease", `${next.id} was taken from ${lease.holder.name}, whose lease was live`);
  if (isSpared(world, lease, sender)) world.fail("one lease", `${next.id} was taken from a process that was sound`);
  const last = next.rescues >= MOST_RESCUES;
  if (next.state !== (last ? "failed" : "pending") || next.attempts !== job.row.attempts + Number(last)) {
    world.fail("attempts", `rescue ${next.rescues} left ${next.id} ${next.state} with ${next.attempts} attempts`);
  }
  if (last) world.count("last rescue");
  job.started = true;
}

interface Outcome {
  readonly state: JobState;
  readonly charged: boolean;
  readonly runAt?: number;
}

/** What the documentation promises for each way that a run can end. Undefined where nothing may be written. */
function promised({ ending, lease }: Run): Outcome | undefined {
  const { maxAttempts, retryMs } = payloadOf(lease.row);
  switch (ending?.how) {
    case "returned":
      return { state: "completed", charged: true };
    case "skipped":
      return { state: "skipped", charged: true };
    case "gave up":
      return { state: "failed", charged: true };
    case "threw":
    case "TIMEOUT":
      if (lease.row.attempts + 1 >= maxAttempts) return { state: "failed", charged: true };
      return { state: "pending", charged: true, runAt: ending.at + retryMs };
    case "snoozed":
      return { state: "pending", charged: false, runAt: ending.at + (ending.holdMs ?? SNOOZE_MS) };
    case "parked":
    case "SHUTDOWN":
      return { state: "pending", charged: false };
    default:
      return undefined;
  }
}

/** The work of storing how a lease's run ended. A hold goes with it after a snooze that asks for one, or a strict failure. */
export function outcomeOf({ row, run }: LeaseRecord): Work {
  const holdsItsKey = kindOf(row).concurrency?.ordered === "strict" && run && promised(run)?.state === "failed";
  return { kind: "outcome", job: row, withHold: holdsItsKey === true || run?.ending?.holdMs !== undefined };
}

function checkOutcome(world: World, { job, next, textsRefused }: JobWrite, run: Run): void {
  const outcome = promised(run);
  const story = `${next.id} is ${next.state} with ${next.attempts} attempts after a run that ended "${run.ending?.how}"`;
  if (!outcome) return world.fail("stale write", story);
  if (next.state !== outcome.state || next.attempts !== job.row.attempts + Number(outcome.charged)) {
    world.fail("attempts", story);
  }
  const hasParked = run.ending?.how === "parked";
  if (hasParked) world.count(`parked: ${parkingOf(next)?.waiting ?? "due at once"}`);
  const isOnTime = hasParked
    ? isWoken(next.runAt) !== (parkingOf(next) !== undefined)
    : next.runAt === (outcome.runAt ?? job.row.runAt);
  if (!isOnTime) world.fail("not early", `${story}, and has the wrong runAt`);
  const explainsNoResult = textsRefused && next.result === null && next.reason !== null;
  if (next.state === "completed" && next.result !== String(run.id) && !explainsNoResult) {
    world.fail("stale write", `${next.id} has the result of run ${next.result}, but run ${run.id} held its lease`);
  }
  job.started = true;
}

function checkEndOfLease(world: World, write: JobWrite, lease: LeaseRecord): void {
  const { job, next, sender } = write;
  if (isRescue(job, next)) return checkRescue(world, write, lease);
  if (sender.host !== lease.holder) {
    return world.fail("stale write", `${sender.host.name} wrote ${next.id}, which ${lease.holder.name} holds`);
  }
  if (lease.run) return checkOutcome(world, write, lease.run);
  // A job that outlived its schedule's bare function has nothing to run, and fails.
  if (next.state === "failed" && job.row.fn && job.row.fn.name !== job.row.name) return world.count("no function");
  world.count("release");
  if (isFinal(next.state) || next.attempts !== job.row.attempts) {
    world.fail("attempts", `${next.id} is ${next.state} with ${next.attempts} attempts, though its handler never ran`);
  }
}

/** Judges a write that the store accepted, by what the job's handlers and callers did. */
export function checkTransition(world: World, write: JobWrite): void {
  const { job, next, sender } = write;
  if (job.pruned || next.version !== job.row.version + 1) {
    const stored = `version ${job.row.version}, which was ${job.row.state}`;
    return world.fail("stale write", `${sender.host.name} wrote version ${next.version} of ${next.id} over ${stored}`);
  }
  if (next.attempts > payloadOf(next).maxAttempts) world.fail("attempts", `${next.id} has ${next.attempts} attempts`);
  if (isFinal(job.row.state)) checkRequeue(world, write);
  else if (next.state === "cancelled") checkCancel(world, write);
  else if (next.state === "expired") checkExpiry(world, write);
  else if (job.lease) checkEndOfLease(world, write, job.lease);
  else checkWaiting(world, write);
}
