import type { JobScheduler } from "@belfry/job-scheduler";
import type pg from "pg";
import { describe, expect } from "vitest";
import { pool } from "./world/places.ts";
import { hangs, probe, recordEvents, refusal, statesOf } from "./world/probes.ts";
import { HOUR, MINUTE, SECOND } from "./world/time.ts";
import { itOn } from "./world/world.ts";

async function transaction(ending: "COMMIT" | "ROLLBACK", work: (tx: pg.PoolClient) => Promise<unknown>) {
  const tx = await pool.connect();
  try {
    await tx.query("BEGIN");
    await work(tx);
    // An aborted transaction answers a COMMIT with ROLLBACK.
    expect((await tx.query(ending)).command).toBe(ending);
  } finally {
    tx.release(true);
  }
}

describe("a call with a tx", () => {
  itOn(["postgres"], "commits or rolls back with it, and emits no event", async (world) => {
    const { job, jobs, payloads } = probe();
    const scheduler = await world.start({ jobs });
    const events = recordEvents(scheduler);
    const [a, b, c] = await scheduler.queueMany(job, Array(3).fill({ delayMs: HOUR }));
    await scheduler.pause(c!.id);
    await scheduler.schedule("@daily", job, { id: "old" });
    const snapshot = (s: JobScheduler) => Promise.all([s.jobs(), s.schedules()]);
    const before = await snapshot(scheduler);
    const work = async (tx: pg.PoolClient) => {
      await scheduler.queue(job, { payload: 1, tx });
      await scheduler.queueMany(job, [{ payload: 2 }], { tx });
      await scheduler.schedule("@daily", job, { id: "new", tx });
      await scheduler.pause("new", { tx });
      await scheduler.cancel("old", { tx });
      await scheduler.cancel(a!.id, { tx });
      await scheduler.pause(b!.id, { tx });
      await scheduler.resume(c!.id, { tx });
      expect(await snapshot(scheduler)).toEqual(before);
    };

    await transaction("ROLLBACK", work);
    await transaction("COMMIT", work);
    expect(events.names()).toEqual(["job:paused"]);
    await world.advance(MINUTE);
    expect([payloads(), await statesOf(scheduler, [a!, b!, c!])]).toEqual([
      [1, 2],
      ["cancelled", "paused", "pending"],
    ]);
    expect((await scheduler.schedules()).items).toMatchObject([{ state: "paused" }, { state: "cancelled" }]);
  });

  itOn(["postgres"], "aborts a running job only once it has committed", async (world) => {
    const { job, jobs, runs } = probe(hangs);
    const scheduler = await world.start({ jobs });
    const { id } = await scheduler.queue(job);
    await world.advance();
    for (const ending of ["ROLLBACK", "COMMIT"] as const) {
      await transaction(ending, (tx) => scheduler.cancel(id, { tx }));
      await world.advance(2 * SECOND);
      expect(runs[0]!.signal.aborted).toBe(ending === "COMMIT");
    }
  });

  itOn(["postgres"], "does not abort it over a duplicate", async (world) => {
    const { job } = probe();
    const scheduler = world.scheduler();
    const { id } = await scheduler.queue(job, { uniqueKey: "k" });
    await transaction("COMMIT", async (tx) => {
      expect(await scheduler.queue(job, { uniqueKey: "k", tx })).toMatchObject({ id, duplicate: true });
      await expect(scheduler.queue(job, { uniqueKey: "k", onDuplicate: "throw", tx })).rejects.toEqual(
        refusal("DUPLICATE_JOB"),
      );
    });
  });
});
