// Queues `count` jobs from several callers at once, and tells its parent of each one that was acknowledged.
import { createJobScheduler, defineJob } from "@belfry/job-scheduler";
import { fileStore } from "@belfry/store-file";

const [path, label, count] = process.argv.slice(2) as [string, string, string];
const store = fileStore({ path });
const scheduler = createJobScheduler({ store });
const note = defineJob({ name: "note" });

let queued = 0;
async function produce() {
  while (queued < Number(count)) {
    const payload = `${label} ${queued++}`;
    await scheduler.queue(note, { payload });
    process.send!(payload);
  }
}

process.send!("ready");
await new Promise((resolve) => process.once("message", resolve));
await Promise.all([produce(), produce()]);
await store.close();
process.disconnect();
