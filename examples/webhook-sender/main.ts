import { createJobScheduler, type JobStatus } from "@belfry/job-scheduler";
import { sqliteStore } from "@belfry/store-sqlite";
import { deliver } from "./deliver.ts";
import { startReceiver } from "./receiver.ts";

const receiver = await startReceiver({ flaky: [503, 503], busy: [429], broken: [404] });
const store = sqliteStore({ path: process.argv[2] ?? ".belfry/webhooks.db" });
// One slot, so that the tenants have to take turns.
const scheduler = createJobScheduler({ store, jobs: [deliver], concurrency: 1 });

function send(tenant: string, count: number): Promise<JobStatus[]> {
  const payloads = Array.from({ length: count }, (_, order) => ({
    tenant,
    url: `${receiver.url}/${tenant}`,
    event: { type: "order.paid", order },
  }));
  return scheduler.queueMany(
    deliver,
    payloads.map((payload) => ({ payload, tags: [tenant] })),
  );
}

/** Waits until the jobs have ended, and prints each request as `event:status`. */
async function report(tenant: string, jobs: JobStatus[]): Promise<void> {
  await Promise.allSettled(jobs.map(({ id }) => scheduler.result(id)));
  const requests = receiver.log.filter((request) => request.tenant === tenant);
  const isInOrder = requests.every(({ order }, index) => order === index);
  const each = requests.map(({ order, status }) => `${order}:${status}`).join(" ");
  console.log(`${tenant}: ${requests.length > 10 ? `${requests.length} requests, in order: ${isInOrder}` : each}`);
}

const large = await send("large", 60);
const flaky = await send("flaky", 3);
const busy = await send("busy", 3);
const broken = await send("broken", 3);
await scheduler.start();
await report("large", large);
await report("flaky", flaky);
await report("busy", busy);
await report("broken", broken.slice(0, 1));
const turns = receiver.log.slice(0, 4).map(({ tenant }) => tenant);
console.log(`first turns: ${turns.join(", ")}`);

// A failed job is a dead letter, and holds its tenant. Once the tenant has mended its server, it goes first.
for (const control of (await scheduler.controls()).items) {
  if (control.type !== "hold" || control.jobId === undefined) continue;
  const deadLetter = await scheduler.job(control.jobId);
  console.log(`held: ${control.scope.key}, since ${deadLetter?.errors.at(-1)?.message}`);
}
console.log(`requeued: ${await scheduler.requeueMany({ state: "failed", tag: "broken" })}`);
await report("broken", broken);

await scheduler.stop();
await store.close();
receiver.close();
