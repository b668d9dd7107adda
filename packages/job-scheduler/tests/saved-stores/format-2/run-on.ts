import { FakeClock } from "@belfry/job-scheduler";
import { HOUR, MINUTE, SAVED_AT } from "../scene.ts";
import { definitions } from "./definitions.ts";
import { type Host, QUIET } from "./host.ts";
import { readAll, takeStock } from "./reads.ts";
import { STAGED_AT } from "./scene.ts";

const MOST_WAKES = 200;

/** Reads a saved store, then runs all that it holds to its end, and tells what happened. It also runs in workerd. */
export async function runOn(host: Host, kinds: readonly string[]) {
  const [shown, stock] = [await readAll(host.store), await takeStock(host.store, kinds)];

  const clock = new FakeClock(SAVED_AT);
  const calls: [what: string, minute: number][] = [];
  const did = (what: string) => void calls.push([what, Math.floor((clock.now() - STAGED_AT) / MINUTE)]);
  const scheduler = host.schedulerOf({ ...QUIET, clock, jobs: definitions({ did, isDown: false, inStep() {} }) });
  const errors: string[] = [];
  scheduler.on("scheduler:error", ({ error }) => errors.push(String(error)));
  const runUntil = async (endAt: number) => {
    for (let wakes = 0; wakes < MOST_WAKES; wakes++) {
      const { ran, nextDueAt } = await scheduler.runDue();
      if (ran > 0 && nextDueAt !== null && nextDueAt <= clock.now()) continue;
      if (clock.now() === endAt) return;
      const dueAt = nextDueAt ?? endAt;
      clock.jump(Math.max(0, Math.min(endAt, dueAt) - clock.now()));
    }
    throw new Error(`the scheduler woke ${MOST_WAKES} times, and still has work`);
  };
  const idOf = (name: string, state: string) => shown.jobs.find((job) => job.name === name && job.state === state)!.id;
  const isTaken = async () => {
    const again = { payload: { what: "unique again" }, uniqueKey: "window" };
    return (await scheduler.queue("plain", again)).duplicate === true;
  };
  const ear = { name: "listener", uniqueKey: "ear" };

  const uniqueKeyIsTaken = [await isTaken()];
  await runUntil(STAGED_AT + MINUTE);
  // Its long result makes the file store slow.
  const book = (await scheduler.job(idOf("book", "pending")))!;
  await scheduler.remove(book.id);
  await runUntil(STAGED_AT + 4 * HOUR);
  uniqueKeyIsTaken.push(await isTaken());
  const messages = [
    await scheduler.sendMessage(ear, "awaited", "wrong", { key: "read before" }),
    await scheduler.sendMessage(ear, "awaited", "wrong", { key: "not read yet" }),
    await scheduler.sendMessage(ear, "awaited", "two"),
    await scheduler.sendMessage(idOf("restarted", "pending"), "go", "second life", { key: "go" }),
  ];
  await scheduler.requeue(idOf("resumable", "failed"));
  await scheduler.release({ group: "crm é", key: "held" });
  await scheduler.release({ name: "strict", key: "a" });
  await runUntil(STAGED_AT + 5 * HOUR);
  const jobs = [book, ...(await scheduler.jobs({ limit: 1000 })).items.reverse()];
  const controls = (await scheduler.controls()).items;
  const workers = await scheduler.workers();

  // Far enough for the calendars to pass a short month, and the change of the clocks in two zones.
  await runUntil(Date.UTC(2027, 3, 2));
  const schedules = (await scheduler.schedules()).items;
  return { shown, stock, calls, uniqueKeyIsTaken, messages, jobs, controls, workers, schedules, errors };
}
