// A scene of jobs that limits hold back. It uses only what the first release can do, and also runs in workerd.
import { createJobScheduler, defineJob, FakeClock, type JobScheduler, type Store } from "@belfry/job-scheduler";

export const SAVED_AT = Date.UTC(2030, 0, 1);
export const HOUR = 3_600_000;
const MINUTE = 60_000;

/** A payload is a key, a colon and a remark. */
const key = (payload: unknown): string => (payload as string).split(":")[0]!;

export function schedulerOn(store: Store, clock: FakeClock, onCapped: () => unknown): JobScheduler {
  const jobs = [
    defineJob({ name: "metered", handler() {}, rateLimit: { limit: 2, perMs: HOUR, key } }),
    defineJob({ name: "capped", handler: onCapped, concurrency: { limit: 2, key }, timeoutMs: HOUR }),
  ];
  return createJobScheduler({ store, clock, jobs, concurrency: 10, leaseMs: 10 * MINUTE });
}

export function listAll(scheduler: JobScheduler): Promise<unknown> {
  return scheduler.jobs();
}

/** Leaves rate windows that close in 40 minutes, and running jobs whose leases end in 10. */
export async function fill(store: Store): Promise<void> {
  const clock = new FakeClock(SAVED_AT - 20 * MINUTE);
  const running = ["full: running", "full: running", "half full: running"];
  let started = 0;
  let onAllStarted: () => void;
  const allStarted = new Promise<void>((resolve) => (onAllStarted = resolve));
  const scheduler = schedulerOn(store, clock, () => {
    if (++started === running.length) onAllStarted();
    return new Promise(() => {});
  });
  const queue = async (name: string, payloads: string[], delayMs = 0): Promise<void> => {
    for (const payload of payloads) await scheduler.queue(name, { payload, delayMs });
  };

  await queue("metered", ["spent: ran", "spent: ran", "half spent: ran"]);
  await scheduler.runDue();
  clock.jump(20 * MINUTE);
  await queue("capped", running);
  // The delay keeps this process from taking them.
  await queue("capped", ["full: waits", "half full: fits"], 1);
  await queue("metered", ["spent: waits", "half spent: fits", "half spent: waits", "unused: fits"], 1);
  // This call never ends, since its jobs do not.
  scheduler.runDue().catch(() => {});
  await allStarted;
}
