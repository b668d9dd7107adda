import type { LastingFault } from "../lasting/fault.ts";
import type { LastingFaults } from "../lasting/lasting-faults.ts";
import type { Process } from "../world/process.ts";
import type { LeaseRecord } from "../world/records.ts";
import type { World } from "../world/world.ts";
import { outcomeOf } from "./transitions.ts";

/** Only a started scheduler waits out any fault to store an outcome or a step. After `stop`, or in `runDue`, it leaves the job. */
function mayHaveLeft(fault: LastingFault, lease: LeaseRecord): boolean {
  const { holder, run, askedAt } = lease;
  const isRunning = run !== undefined && run.ending === undefined;
  const work = run?.ending?.how === "LEASE_LOST" ? ({ kind: "step", job: lease.row } as const) : outcomeOf(lease);
  const wasHindered = fault.hinders(holder, work) || fault.failedByChance?.(lease.row) === true;
  return !isRunning && holder.startedSince > askedAt && wasHindered;
}

/** The fault kept the holder from renewing, and the rescuer cannot have known. */
function wentUnseen({ scenario }: World, fault: LastingFault, lease: LeaseRecord, rescuer: Process): boolean {
  const { holder, row, askedAt } = lease;
  const renewal = { kind: "renewal", job: row } as const;
  if (!fault.hinders(holder, renewal)) return false;
  // To the others, a process that is cut off alone is dead.
  if (!fault.hinders(rescuer, renewal)) return true;
  // A whole stall may fall between two polls that are more than a lease apart.
  if (scenario.pollMs > scenario.leaseMs && fault.ends) return true;
  // A process does not watch the store between two calls of `runDue`, nor before it has started. One that starts in
  // the last moments of a stall cannot tell it from a slow call.
  const end = fault.ends?.find((time) => time >= askedAt) ?? fault.until;
  return rescuer.startedSince > end - scenario.leaseMs / 4;
}

/** Checks that no lasting fault makes a process take a job from a healthy one. */
export function checkKeptJob(world: World, lasting: LastingFaults, lease: LeaseRecord, rescuer: Process): void {
  const { holder, row, askedAt } = lease;
  // The brief faults strike at random, and can keep any one process from renewing.
  if (!holder.clock.alive || askedAt <= world.troubledUntil) return;
  if (lasting.since(askedAt).some((fault) => mayHaveLeft(fault, lease) || wentUnseen(world, fault, lease, rescuer)))
    return;
  world.fail("kept jobs", `${rescuer.name} took ${row.id} from ${holder.name}, which was healthy`);
}
