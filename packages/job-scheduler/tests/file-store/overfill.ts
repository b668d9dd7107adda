// Queues a small job, one too large for the disk, and another small one, and prints what came of each.
import { createJobScheduler, defineJob } from "@belfry/job-scheduler";
import { fileStore } from "@belfry/store-file";

const store = fileStore({ path: process.argv[2]! });
const scheduler = createJobScheduler({ store });

const outcomes = [];
for (const payload of ["before", "x".repeat(200_000), "after"]) {
  const queued = scheduler.queue(defineJob({ name: "note" }), { payload });
  outcomes.push(await queued.then(({ state }) => state).catch((error) => `${error.code} ${error.cause.code}`));
}
await store.close();
console.log(JSON.stringify(outcomes));
