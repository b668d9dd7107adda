// A worker process whose handlers write the journal.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createJobScheduler, type JobContext } from "@belfry/job-scheduler";
import { backendOf } from "@belfry/store/internal";
import { openStore } from "../open-store.ts";
import { fairJobs, seatJobs } from "./definitions.ts";
import { note } from "./journal.ts";
import { type Payload, SLOTS, type WorkerSettings } from "./plan.ts";

const TICK_MS = 50;

const { address, folder, role } = JSON.parse(process.argv[2]!) as WorkerSettings;
const { pid } = process;
const store = await openStore(address);
let runs = 0;

/** A killed attempt keeps its number, so a file tells the next run that the kill has happened. */
function dieOnce(id: string): void {
  const marker = join(folder, `${id}.killed`);
  if (existsSync(marker)) return;
  writeFileSync(marker, "");
  process.kill(pid, "SIGKILL");
}

async function handler({ id, name, payload, attempt }: JobContext): Promise<string> {
  const [run, at, given] = [`${pid}.${++runs}`, Date.now(), payload as Payload];
  const [row] = await backendOf(store).getJobs([id]);
  note(folder, { type: "start", run, pid, id, name, at, claimedAt: row!.claimedAt, ...given });
  await sleep(name.startsWith("capped") ? 60 : 10);
  if (given.fault === "kills") dieOnce(id);
  const hasThrown = given.fault === "throws" && attempt === 1;
  note(folder, { type: "end", run, id, hasThrown });
  if (hasThrown) throw new Error(run);
  return run;
}

let lastTick = Date.now();
setInterval(() => {
  const at = Date.now();
  if (at - lastTick > 2 * TICK_MS) note(folder, { type: "starved", pid, at, ms: at - lastTick - TICK_MS });
  lastTick = at;
}, TICK_MS);

const jobs = role === "fair" ? fairJobs(handler) : seatJobs(role, handler);
const scheduler = createJobScheduler({ store, jobs, concurrency: SLOTS, leaseMs: 2000 });
scheduler.on("scheduler:error", ({ error }) => note(folder, { type: "error", message: String(error) }));
process.on("disconnect", () => process.exit(1));
await scheduler.start();
