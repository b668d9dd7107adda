import { createJobScheduler } from "@belfry/job-scheduler";
import { openStore } from "../open-store.ts";
import { withSite } from "../site.ts";
import { Crew } from "./crew.ts";
import { fairJobs } from "./definitions.ts";
import { readJournal, type Start, startsIn } from "./journal.ts";

export const TENANTS = 100;
export const WORKERS = 2;
const JOBS_EACH = 100;

export interface Arrival {
  /** The other tenants' runs that were claimed after the newcomer's job was stored, and before it was claimed. */
  readonly ahead: Start[];
  /** The jobs that were still pending after that. */
  readonly backlog: number;
}

/** Queues one job of a new tenant while workers are busy with the backlogs of many others. */
export function arriveAmongBusyTenants(kind: "sqlite" | "postgres"): Promise<Arrival> {
  return withSite(kind, async ({ address, folder }) => {
    const store = await openStore(address);
    const scheduler = createJobScheduler({ store, jobs: fairJobs(() => {}) });
    const crew = new Crew();
    const starts = (): Start[] => startsIn(readJournal(folder));
    try {
      const entries = Array.from({ length: TENANTS * JOBS_EACH }, (_, n) => ({
        payload: { key: `tenant-${Math.floor(n / JOBS_EACH)}` },
      }));
      await scheduler.queueMany("fair", entries);
      for (let hired = 0; hired < WORKERS; hired++) crew.hire({ address, folder, role: "fair" });
      await crew.until("every worker to run jobs, and every tenant to have a turn", () => {
        const runs = starts();
        return (
          new Set(runs.map(({ pid }) => pid)).size === WORKERS && new Set(runs.map(({ key }) => key)).size === TENANTS
        );
      });

      const { id } = await scheduler.queue("fair", { payload: { key: "newcomer" } });
      const storedAt = Date.now();
      const own = (): Start | undefined => starts().find((start) => start.id === id && start.claimedAt !== null);
      await crew.until("the newcomer's job to start", () => own() !== undefined);
      const claimedAt = own()!.claimedAt!;
      return {
        ahead: starts().filter((start) => start.claimedAt! > storedAt && start.claimedAt! < claimedAt),
        backlog: (await scheduler.stats()).fair!.pending,
      };
    } finally {
      await crew.destroy();
      await store.close();
    }
  });
}
