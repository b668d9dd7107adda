import type { JobRow, Transaction } from "@belfry/store/internal";
import type { JobTest } from "../engine/lineup.ts";
import { stepsAfter, write } from "../engine/writes.ts";
import type { EventName } from "../events/announcer.ts";
import { CONFLICT, type OrConflict } from "./contention.ts";
import type { Parts } from "./parts.ts";

/** One way of changing stored jobs. */
export interface JobChange {
  /** The job's next row, or undefined to leave it. */
  readonly next: (job: JobRow, now: number) => JobRow | undefined;
  readonly event?: EventName;
  readonly tx?: Transaction | undefined;
}

/** Keeps matching jobs from starting here while `change` runs. A transaction may yet roll back, so it holds none. */
export function withholding<T>(
  { worker }: Parts,
  matches: JobTest,
  tx: Transaction | undefined,
  change: () => Promise<T>,
): Promise<T> {
  return tx ? change() : worker.withholding(matches, change);
}

/** To its caller, a job that this scheduler has claimed but not started is still pending. */
async function seenFromHere({ worker }: Parts, jobs: readonly JobRow[]): Promise<readonly JobRow[]> {
  if (!jobs.some(({ state }) => state === "running")) return jobs;
  await worker.claiming;
  const unstarted = new Map<string, number>();
  for (const { job, startedAt } of worker.leases.held.list()) {
    if (startedAt === null) unstarted.set(job.id, job.version);
  }
  return jobs.map((job) => (unstarted.get(job.id) === job.version ? { ...job, state: "pending" } : job));
}

/** Applies a change to jobs that were just read, all or none, and resolves to how many it changed. */
export async function changeJobs(
  parts: Parts,
  jobs: readonly JobRow[],
  change: JobChange,
): Promise<OrConflict<number>> {
  const { runtime, worker } = parts;
  const { next, event, tx } = change;
  const current = tx ? jobs : await seenFromHere(parts, jobs);
  const now = runtime.time.now();
  const update = current.flatMap((job) => next(job, now) ?? []);
  if (update.length === 0) return 0;

  // A job that is cancelled between two attempts is not a run that has just ended.
  const running = new Set(current.filter(({ state }) => state === "running").map(({ id }) => id));
  const interrupted = update.filter(({ id }) => running.has(id));
  const announce = (): void => {
    worker.leases.supersede(update);
    if (event) for (const job of update) runtime.announcer.job(event, job);
  };
  const steps = await stepsAfter(runtime, interrupted, tx);
  return (await write(runtime, { update, steps }, { tx, announce })) ? update.length : CONFLICT;
}
