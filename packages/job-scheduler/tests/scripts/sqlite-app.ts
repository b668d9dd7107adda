// An app on a SQLite file. Its role decides what becomes of it; the built packages are what it runs.
import { createJobScheduler, defineJob } from "@belfry/job-scheduler";
import { sqliteStore } from "@belfry/store-sqlite";

const [path, role] = process.argv.slice(2) as [string, "worker" | "stops" | "background"];

const work = defineJob({
  name: "work",
  handler({ payload, attempt }) {
    if (payload === "fail") throw new Error(`attempt ${attempt}`);
    process.send!("started");
    if (payload === "hang") return new Promise(() => {});
  },
});

const store = sqliteStore({ path });
const scheduler = createJobScheduler({ store, jobs: [work], leaseMs: 5000, keepAlive: role !== "background" });
// The scheduler alone must decide whether the process lives on.
process.channel!.unref();
scheduler.on("job:retry", () => process.send!("retry stored"));
await scheduler.start();
await scheduler.schedule("@yearly", work, { id: "yearly" });
if (role === "stops") {
  await scheduler.result((await scheduler.queue(work, { delayMs: 50 })).id);
  await scheduler.stop();
  await store.close();
}
