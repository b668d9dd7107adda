import { setTimeout as sleep } from "node:timers/promises";
import { createJobScheduler, defineJob, type JobContext } from "@belfry/job-scheduler";
import { postgresStore } from "@belfry/store-postgres";
import type { Command, Report, WorkerSetup } from "./cluster.ts";

const { store: storeOptions, names, skewMs = 0, options } = JSON.parse(process.argv[2]!) as WorkerSetup;

const trueNow = Date.now;
Date.now = () => trueNow() + skewMs;

const send = (report: Report) => process.send!(report);
let release: () => void;
const released = new Promise<void>((resolve) => (release = resolve));
const counted: string[] = [];

/** Reports the start, the end and any abort of what a handler does. */
function observed(work: (context: JobContext<any>) => Promise<unknown>) {
  return async (context: JobContext<any>) => {
    const { id, payload, attempt, scheduledAt, signal } = context;
    const run = { id, payload, attempt, scheduledAt };
    signal.addEventListener("abort", () => send({ type: "abort", ...run, at: trueNow(), code: signal.reason.code }));
    send({ type: "start", ...run, at: trueNow() });
    await work(context);
    send({ type: "end", ...run, at: trueNow() });
    return process.pid;
  };
}

const brief = observed(({ payload }) => sleep(payload?.ms ?? 0));
const key = (payload: any) => payload.key as string;
const definitions = [
  defineJob({ name: "count", handler: ({ id }) => void counted.push(id) }),
  defineJob({ name: "brief", handler: brief }),
  defineJob({ name: "novel", handler: brief }),
  defineJob({ name: "held", handler: observed(() => released) }),
  defineJob({ name: "paired", concurrency: { limit: 2, key }, handler: brief }),
  defineJob({ name: "metered", rateLimit: { limit: 5, perMs: 300, key }, handler: brief }),
];

const store = postgresStore(storeOptions);
const scheduler = createJobScheduler({
  ...options,
  store,
  jobs: definitions.filter(({ name }) => names.includes(name)),
});
scheduler.on("job:complete", ({ id, name }) => name === "held" && send({ type: "stored", id }));

async function obey(command: Command) {
  if (command.type === "release") return release();
  if (command.type === "queue") {
    const jobs = await Promise.all(command.entries.map((entry) => scheduler.queue(command.name, entry)));
    return send({ type: "queued", jobs });
  }
  await scheduler.stop();
  await store.close();
  process.send!({ type: "stopped", counted }, () => process.disconnect());
}

process.on("message", (command: Command) => void obey(command));
process.on("disconnect", () => void scheduler.stop({ graceMs: 0 }));
await scheduler.start();
send({ type: "ready" });
