import { once } from "node:events";
import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { createJobScheduler } from "@belfry/job-scheduler";
import { fileStore } from "@belfry/store-file";
import { fileAway, scan } from "./jobs.ts";

const WEEK_MS = 7 * 24 * 3_600_000;

const [given] = process.argv.slice(2);
if (!given || !statSync(given, { throwIfNoEntry: false })?.isDirectory()) {
  console.error("Give the folder to keep tidy: npm run example -- desktop-daemon <folder>");
  process.exit(2);
}
const folder = resolve(given);
const path = join(folder, ".tidy", "jobs.json");

const store = fileStore({ path, maxFinished: 200 });
const scheduler = createJobScheduler({ store, jobs: [scan, fileAway] });
scheduler.on("job:complete", ({ name, job }) => {
  if (name === fileAway.name) console.log(`Filed ${JSON.stringify(job.result)}`);
});

// Only the first run declares the schedule, so that what the user makes of it in the file stands. However many scans
// are missed while the computer sleeps, one runs when it wakes.
if (!(await scheduler.getSchedule("tidy"))) {
  await scheduler.schedule("*/15 * * * *", scan, { id: "tidy", payload: { folder, restMs: WEEK_MS } });
  await scheduler.runNow("tidy");
}

const told = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
await scheduler.start();
console.log(`Tidying ${folder}. The jobs are in ${path}; Ctrl+C stops.`);

await told;
await scheduler.stop();
await store.close();
