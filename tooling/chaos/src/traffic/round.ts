import { createJobScheduler, type JobScheduler } from "@belfry/job-scheduler";
import { drained } from "../drained.ts";
import { openStore } from "../open-store.ts";
import { type Site, withSite } from "../site.ts";
import { Crew } from "./crew.ts";
import { seatJobs } from "./definitions.ts";
import { type Line, readJournal, startsIn } from "./journal.ts";
import { AT_ONCE, BINDS_WITHIN_MS, KINDS, LOWERED, nameOf, SEATS } from "./plan.ts";
import { Producer } from "./producer.ts";
import { type Evidence, HELD_KEY, runsAtOnce, type Span, windowCosts } from "./verdict.ts";

/** Whether each name has had jobs claimed after this time, so that no worker passes a check by being idle. */
function allClaimedAfter(journal: readonly Line[], time: number, times = 2): boolean {
  const recent = startsIn(journal).filter(({ claimedAt }) => claimedAt! > time);
  return KINDS.every((kind) =>
    SEATS.every((seat) => recent.filter(({ name }) => name === nameOf(kind, seat)).length >= times),
  );
}

/** Whether the load has gone past the lowered limits, so that lowering them is a test. */
function pressesOnLimits(journal: readonly Line[]): boolean {
  return (
    windowCosts(journal).some(([, cost]) => cost > LOWERED.rate) &&
    runsAtOnce(journal, () => true).some(([, atOnce]) => atOnce >= AT_ONCE - 1)
  );
}

async function play({ address, folder }: Site, scheduler: JobScheduler, crew: Crew): Promise<Evidence> {
  const producer = new Producer(scheduler);
  const produceUntil = (what: string, isDone: (journal: Line[]) => boolean): Promise<void> =>
    crew.until(what, async () => {
      const journal = readJournal(folder);
      await producer.topUp(journal);
      return isDone(journal);
    });

  async function whileSet(set: () => Promise<unknown>[], undo: () => Promise<unknown>[]): Promise<Span> {
    await Promise.all(set());
    const from = Date.now();
    await produceUntil("every name to run under the change", (journal) =>
      allClaimedAfter(journal, from + BINDS_WITHIN_MS + 500),
    );
    const to = Date.now();
    // A claim reads the time before it reads the rules, so those that began by now must be over before the rules change.
    await produceUntil("every name to be claimed again", (journal) => allClaimedAfter(journal, to, 1));
    await Promise.all(undo());
    return { from, to };
  }

  /** Resolves once the worker is dead, and does not wait for the next. */
  async function kill(seat: number): Promise<void> {
    const before = crew.kills;
    producer.planKill(seat);
    await produceUntil(`the death of worker ${seat}`, () => crew.kills > before);
  }

  for (const role of SEATS) crew.hire({ address, folder, role });
  await produceUntil("every name to be busy", (journal) => allClaimedAfter(journal, 0) && pressesOnLimits(journal));

  await kill(0);
  const scopes = KINDS.map((group) => ({ group, key: HELD_KEY }));
  const held = await whileSet(
    () => scopes.map((scope) => scheduler.hold(scope)),
    () => scopes.map((scope) => scheduler.release(scope)),
  );

  await kill(1);
  const lowered = await whileSet(
    () => [
      scheduler.setLimit({ group: "metered" }, { rate: LOWERED.rate }),
      scheduler.setLimit({ group: "capped" }, { concurrency: LOWERED.concurrency }),
    ],
    () => ["metered", "capped"].map((group) => scheduler.setLimit({ group }, null)),
  );

  await kill(2);
  await drained(scheduler, 90_000);
  const { items } = await scheduler.jobs({ state: "completed", limit: 100_000 });
  const results = new Map(items.map(({ id, result }) => [id, result as string]));
  return { journal: readJournal(folder), queued: producer.queued, results, held, lowered };
}

/** Four workers on Postgres share three groups, through three kills, a hold and lowered limits. */
export function playTraffic(): Promise<Evidence> {
  return withSite("postgres", async (site) => {
    const store = await openStore(site.address);
    const crew = new Crew();
    try {
      return await play(
        site,
        createJobScheduler({ store, jobs: SEATS.flatMap((seat) => seatJobs(seat, () => {})) }),
        crew,
      );
    } finally {
      await crew.destroy();
      await store.close();
    }
  });
}
