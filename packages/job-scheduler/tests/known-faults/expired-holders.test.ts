import { describe, expect } from "vitest";
import { pool } from "../world/places.ts";
import { probe, recordEvents, refusal, statesOf } from "../world/probes.ts";
import { SECOND } from "../world/time.ts";
import { itInMemory, itOn, itOnEveryStore, type World } from "../world/world.ts";

const uniqueKey = "k";

/** No worker is running, so the holder of the key is still stored as waiting. The key's job before it was cancelled. */
async function pastItsTime(world: World) {
  const work = probe();
  const scheduler = world.scheduler({ jobs: work.jobs });
  const cancelled = await scheduler.queue(work.job, { uniqueKey, payload: "cancelled" });
  await scheduler.cancel(cancelled.id);
  const holder = await scheduler.queue(work.job, { uniqueKey, payload: "holder", ttlMs: SECOND });
  world.clock.jump(SECOND);
  const events = recordEvents(scheduler);
  const outcome = async () => {
    await scheduler.runDue();
    return [...(await statesOf(scheduler, [holder])), work.payloads(), events.of("job:expired").length];
  };
  return { ...work, scheduler, cancelled, holder, outcome };
}

describe("a holder that is past its ttlMs", () => {
  for (const onDuplicate of ["keep", "throw", "replace"] as const) {
    itOnEveryStore(`gives way to a new job with "${onDuplicate}"`, async (world) => {
      const { scheduler, job, outcome } = await pastItsTime(world);
      expect((await scheduler.queue(job, { uniqueKey, onDuplicate, payload: "new" })).duplicate).toBeUndefined();
      expect(await outcome()).toEqual(["expired", ["new"], 1]);
    });
  }

  itOnEveryStore("gives way in a list, as does an entry of that list", async (world) => {
    const { scheduler, job, holder, outcome } = await pastItsTime(world);
    await scheduler.pause(holder.id);
    await scheduler.queueMany(job, [
      { uniqueKey, payload: "stale", runAt: 0, ttlMs: 1 },
      { uniqueKey, payload: "new", onDuplicate: "throw" },
      { uniqueKey, payload: "repeat" },
    ]);
    expect(await outcome()).toEqual(["expired", ["new"], 2]);
  });

  itInMemory("is left alone by a list that is refused", async (world) => {
    const { scheduler, job, holder } = await pastItsTime(world);
    const queueing = scheduler.queueMany(job, [{ uniqueKey }, { uniqueKey, onDuplicate: "throw" }]);
    await expect(queueing).rejects.toEqual(refusal("DUPLICATE_JOB"));
    expect(await statesOf(scheduler, [holder])).toEqual(["pending"]);
  });

  itOn(["postgres"], "gives way in a transaction", async (world) => {
    const { scheduler, job, outcome } = await pastItsTime(world);
    const tx = await pool.connect();
    await tx.query("BEGIN");
    await scheduler
      .queue(job, { uniqueKey, payload: "new", tx })
      .finally(() => tx.query("COMMIT").finally(() => tx.release()));
    expect(await outcome()).toEqual(["expired", ["new"], 0]);
  });

  itOnEveryStore("gives way to a requeued job", async (world) => {
    const { scheduler, cancelled, outcome } = await pastItsTime(world);
    world.tap(scheduler).intercept("commit", () => Promise.resolve(false), 1);
    await scheduler.requeue(cancelled.id);
    expect(await outcome()).toEqual(["expired", ["cancelled"], 1]);
  });

  itOnEveryStore("gives way when a worker has just claimed it", async (world) => {
    const { scheduler, job, jobs, outcome } = await pastItsTime(world);
    const worker = world.scheduler({ jobs });
    world.tap(worker).intercept("overdueJobs", () => Promise.resolve([]));
    world
      .tap(worker)
      .intercept("claim", (call) => call().finally(() => scheduler.queue(job, { uniqueKey, payload: "new" })), 1);
    await worker.runDue();
    expect(await outcome()).toEqual(["expired", ["new"], 0]);
  });
});
