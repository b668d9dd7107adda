// Runs "note" jobs and tells its parent of each. With "hang", it never finishes one.
import { createJobScheduler, defineJob } from "@belfry/job-scheduler";
import { fileStore } from "@belfry/store-file";

const [path, mode] = process.argv.slice(2) as [string, string?];
const note = defineJob({
  name: "note",
  handler: ({ payload }) => {
    process.send!(payload);
    return mode === "hang" ? new Promise(() => {}) : undefined;
  },
});

const leaseMs = mode === "hang" ? 300 : 60_000;
await createJobScheduler({ store: fileStore({ path }), jobs: [note], pollMs: 20, leaseMs }).start();
