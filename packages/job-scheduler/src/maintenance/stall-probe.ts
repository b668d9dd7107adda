import type { Leases } from "../worker/leases.ts";
import type { RescueDelay } from "../worker/rescue-delay.ts";
import type { Task } from "./service.ts";

/**
 * Keeps trying a write while any lease is in its last third, which a healthy worker's never is. If the store is what
 * keeps that worker from renewing, this process then knows so before the lease ends, however soon after that it clears.
 */
export function stallProbe(leases: Pick<Leases, "renewAll">, rescueDelay: RescueDelay, leaseMs: number): Task {
  return {
    intervalMs: leaseMs / 10,
    dueAt({ anyOverdue, now }) {
      const dueAt = Math.ceil((anyOverdue ?? Infinity) - leaseMs / 3);
      if (dueAt > now) rescueDelay.leasesAreFresh();
      return dueAt;
    },
    run: () => leases.renewAll().then(() => false),
  };
}
