// One process that does all there is to do with a great many schedules, and reports after each step.
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { createJobScheduler, defineJob, type ScheduleEntry } from "@belfry/job-scheduler";
import { waitFor } from "@belfry/testing/processes";
import { settings, store } from "../child.ts";
import { type Findings, megabytes, PATIENTLY, unmet } from "../scenario.ts";

const DAY_MS = 86_400_000;
const ZONES = ["UTC", "Europe/Berlin", "America/New_York", "Asia/Tokyo"];

const { address, size } = settings as typeof settings & { readonly size: number };
const [tenth, hundredth] = [Math.ceil(size / 10), Math.ceil(size / 100)];
const IDLE_MS = Math.max(1200, size / 100);
const began = Date.now();
const fired = new Set<unknown>();
let runs = 0;
let errors = 0;

const remind = defineJob({ name: "remind", handler: ({ payload }) => void fired.add(payload) });
const other = defineJob({ name: "other", handler() {} });
const scheduler = createJobScheduler({ store, jobs: [remind, other], concurrency: 50 });
scheduler.on("job:complete", ({ name }) => name === remind.name && runs++);
scheduler.on("scheduler:error", () => errors++);

/** Crons, intervals and one-shots in turn. None is due within a day. */
function entry(number: number): ScheduleEntry {
  const startAt = began + DAY_MS;
  const cron = { cron: `${number % 59} ${number % 23} * * *`, tz: ZONES[number % ZONES.length] };
  const when = [cron, { everyMs: DAY_MS + number }, { at: startAt + number }][number % 3]!;
  return { id: `user ${number}`, when, job: remind, payload: number, ...(!("at" in when) && { startAt }) };
}

function sync(length: number, entryOf = entry) {
  const entries = Array.from({ length }, (_, number) => entryOf(number));
  return scheduler.syncSchedules(entries, { owner: "app" });
}

async function timed<Result>(what: string, step: () => Promise<Result>): Promise<Result> {
  const delays = monitorEventLoopDelay();
  delays.enable();
  await sleep(25);
  const from = performance.now();
  const result = await step();
  const ms = Math.round(performance.now() - from);
  await sleep(25);
  delays.disable();
  const took = `${ms} (the event loop was held for up to ${Math.round(delays.max / 1e6)})`;
  process.send?.({ measured: { [`ms to ${what}`]: took } });
  return result;
}

function heapInUse(): number {
  gc?.();
  return process.memoryUsage().heapUsed;
}

async function countByPages(): Promise<number> {
  const ids = new Set<string>();
  let cursor: string | null = null;
  do {
    const page = await scheduler.schedules({ limit: 1000, cursor });
    for (const { id } of page.items) ids.add(id);
    cursor = page.nextCursor;
  } while (cursor !== null);
  return ids.size;
}

async function declareOneByOne(): Promise<void> {
  for (let number = size; number < size + hundredth; number++) {
    const { when, job, ...options } = entry(number);
    await scheduler.schedule(when, job, options);
  }
}

/** The share of a core that a started scheduler uses. Time on the CPU does not depend on how busy the machine is. */
async function idleShare(): Promise<number> {
  await scheduler.start();
  await sleep(IDLE_MS / 4);
  const before = process.cpuUsage();
  await sleep(IDLE_MS);
  const { user, system } = process.cpuUsage(before);
  await scheduler.stop();
  return (user + system) / 1000 / IDLE_MS;
}

async function fireAll(): Promise<void> {
  await scheduler.start();
  await timed("run another job meanwhile", async () => scheduler.result((await scheduler.queue(other)).id));
  await waitFor(() => runs >= tenth || errors > 0, PATIENTLY);
  await scheduler.stop();
}

const emptyHeap = heapInUse();
const created = await timed("create them with one sync", async () => (await sync(size)).created.length);
const again = await timed("sync them unchanged", () => sync(size));
await timed(`declare ${hundredth} more, one by one`, declareOneByOne);
const listed = await timed("list them in pages of 1,000", countByPages);
const heldBytes = heapInUse() - emptyHeap;
await timed("find when the next is due", () => scheduler.nextDueAt());
const idle = await idleShare();
const runsWhileIdle = runs;

const dueNow = (number: number): ScheduleEntry => ({ ...entry(number), when: { at: began }, startAt: undefined });
const changed = await timed(`sync ${tenth} changes and ${hundredth} removals`, () =>
  sync(size - hundredth, (number) => (number < tenth ? dueNow(number) : entry(number))),
);
await timed(`fire ${tenth} that are due together`, fireAll);

process.send?.({
  measured: {
    "idle CPU, % of a core": Math.round(idle * 1000) / 10,
    "MB of heap that they hold": megabytes(heldBytes),
    "most MB of memory": megabytes(process.resourceUsage().maxRSS * 1024),
  },
  failures: unmet({
    "a sync creates each schedule": created === size,
    "the same list changes nothing": again.created.length + again.updated.length + again.removed.length === 0,
    "a new list changes just what differs": changed.updated.length === tenth && changed.removed.length === hundredth,
    "the pages hold every schedule": listed === size + hundredth,
    "a stored schedule takes no heap": address === "memory" || heldBytes < 20e6,
    "nothing runs before it is due": runsWhileIdle === 0,
    "each schedule that is due runs once": runs === tenth && fired.size === tenth,
    "no call fails": errors === 0,
  }),
  tooSlow: unmet({ "an idle scheduler does next to nothing": idle < 0.1 }),
} satisfies Findings);
