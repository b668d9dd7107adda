// Queues and runs jobs. It reports by messages, since it could not add to a ledger on a full disk.
import { setTimeout as sleep } from "node:timers/promises";
import { isBelfryError } from "@belfry/errors";
import { createJobScheduler, defineJob, type JobContext } from "@belfry/job-scheduler";
import { settings, store, told } from "../child.ts";

export interface Report {
  readonly fact: "ready" | "acknowledged" | "refused" | "started" | "stored" | "error" | "quiet";
  readonly id: string;
  /** All the time that the process has had on a CPU. */
  readonly cpuMs: number;
}

function report(fact: Report["fact"], id = ""): void {
  const { user, system } = process.cpuUsage();
  process.send?.({ fact, id, cpuMs: (user + system) / 1000 } satisfies Report);
}

async function handler({ id }: JobContext): Promise<string> {
  report("started", id);
  await sleep(50 + Math.random() * 100);
  return id.repeat(100);
}

const { leaseMs } = settings as typeof settings & { readonly leaseMs: number };
const job = defineJob({ name: "work", handler });
const scheduler = createJobScheduler({ store, jobs: [job], leaseMs, logger: { warn() {}, error() {} } });
scheduler.on("job:complete", ({ id }) => report("stored", id));
scheduler.on("scheduler:error", () => report("error"));

const orders = { isQueueing: true, start: told("start") };
void told("stop queueing").then(() => (orders.isQueueing = false));
report("ready");
await orders.start;
await scheduler.start();
while (orders.isQueueing) {
  try {
    report("acknowledged", (await scheduler.queue(job, { payload: "x".repeat(8000) })).id);
  } catch (error) {
    if (!isBelfryError(error, "STORE.UNAVAILABLE")) throw error;
    report("refused");
  }
  await sleep(20);
}
report("quiet");
