import { createJobScheduler, type JobStatus } from "@belfry/job-scheduler";
import { sqliteStore } from "@belfry/store-sqlite";
import { deliver } from "./deliver.ts";
import { startReceiver } from "./receiver.ts";

const receiver = await startReceiver({ flaky: [503, 503], busy: [429], broken: [404] });
const store = sqliteStore({ path: process.argv[2] ?? ".belfry/webhooks.db" });
const scheduler = createJobScheduler({ store, jobs: [deliver] });
await scheduler.start();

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

async function report(tenant: string, jobs: JobStatus[]): Promise<void> {
  const outcomes = await Promise.allSettled(jobs.map(({ id }) => scheduler.result(id)));
  const delivered = outcomes.filter(({ status }) => status === "fulfilled").length;
  const attempts = (await scheduler.job(jobs[0]?.id ?? ""))?.attempt;
  const detail = jobs.length > 1 ? `at most ${receiver.peaks[tenant]} at once` : `attempts: ${attempts}`;
  console.log(`${tenant}: ${delivered} of ${jobs.length} delivered, ${detail}`);
}

const load = { large: 60, flaky: 1, busy: 1, broken: 1 };
await Promise.all(Object.entries(load).map(async ([tenant, count]) => report(tenant, await send(tenant, count))));

// Failed jobs are the dead letters. Once the tenant has mended its server, they go again.
const { items: deadLetters } = await scheduler.jobs({ state: "failed", tag: "broken" });
for (const { errors } of deadLetters) console.log(`dead letter: ${errors.at(-1)?.message}`);
console.log(`requeued: ${await scheduler.requeueMany({ state: "failed", tag: "broken" })}`);
await report("broken", deadLetters);

await scheduler.stop();
await store.close();
receiver.close();
