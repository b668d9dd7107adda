import { PermanentError, snooze } from "@belfry/job-scheduler";
import { describe, expect } from "vitest";
import { entries, hangs, probe, statesOf } from "../world/probes.ts";
import { MINUTE, SECOND, START } from "../world/time.ts";
import { itInMemory, itOn, itOnEveryStore } from "../world/world.ts";

/** A payload is a tenant's letter and a number. */
const key = (payload: any) => payload[0];
const list = (...payloads: string[]) => payloads.map((payload) => ({ payload }));
const inOrder = (ordered: true | "strict" = true, group?: string) => ({
  concurrency: { limit: 1, key, ordered, group },
});

function failing(...payloads: string[]) {
  const left = new Set(payloads);
  return ({ payload }: any) => {
    if (left.delete(payload)) throw new PermanentError("no");
  };
}

describe("ordered jobs", () => {
  itOnEveryStore(
    "keep their order through a retry, a snooze and a higher priority, and delay no other key",
    async (world) => {
      const work = probe(({ payload, attempt, clock }) => {
        if (payload === "x1" && attempt === 1) throw new Error("again");
        return payload === "x2" && clock.now() < START + 20 * SECOND ? snooze(20 * SECOND) : undefined;
      }, inOrder());
      const scheduler = await world.start({ jobs: work.jobs });
      await scheduler.queueMany(work.job, [
        ...list("x1", "x2"),
        { payload: "x3", priority: "critical" },
        ...list("y1"),
      ]);
      await world.advance(MINUTE);
      expect(work.payloads()).toEqual(["x1", "y1", "x1", "x2", "x2", "x3"]);
    },
  );

  itOnEveryStore("wait for a delayed or paused job, until it is promoted or resumed", async (world) => {
    const work = probe(undefined, inOrder());
    const scheduler = await world.start({ jobs: work.jobs });
    const [first, second] = await scheduler.queueMany(work.job, [
      { payload: "x1", delayMs: MINUTE },
      ...list("x2", "x3"),
    ]);
    await scheduler.pause(second.id);
    await world.advance(SECOND);
    await scheduler.promote(first.id);
    await world.advance(SECOND);
    await scheduler.resume(second.id);
    await world.advance();
    expect([work.payloads(), work.times()]).toEqual([
      ["x1", "x2", "x3"],
      [1000, 2000, 2000],
    ]);
  });

  itOnEveryStore("follow the order of commits across a group, not the producers' clocks or ids", async (world) => {
    const ran: string[] = [];
    const [a, b] = ["a", "b"].map((name) => probe(({ payload }) => ran.push(payload), { name, ...inOrder(true, "g") }));
    const payloads = Array.from({ length: 8 }, (_, n) => `x${n}`);
    for (const [n, payload] of payloads.entries()) await world.scheduler().queue((n % 3 ? a : b).job, { payload });
    for (const { jobs } of [a, b]) await world.start({ jobs, pollMs: SECOND });
    await world.advance(10 * SECOND);
    expect(ran).toEqual(payloads);
  });

  itOnEveryStore("keep the key through a crash", async (world) => {
    const [dying, work] = [probe(hangs, inOrder()), probe(undefined, inOrder())];
    const first = await world.start({ jobs: dying.jobs, leaseMs: 5 * SECOND });
    await first.queueMany(dying.job, list("x1", "x2"));
    await world.advance();
    world.crash(first);
    await world.start({ jobs: work.jobs, leaseMs: 5 * SECOND, pollMs: SECOND });
    await world.advance(20 * SECOND);
    expect(work.payloads()).toEqual(["x1", "x2"]);
  });

  itOn(
    ["memory", "sqlite"],
    "go on after a final failure, and are requeued oldest first, however many",
    async (world) => {
      const payloads = Array.from({ length: 1100 }, (_, n) => `x${n}`);
      const work = probe(failing(...payloads), inOrder());
      const scheduler = await world.start({ jobs: work.jobs });
      await scheduler.queueMany(
        work.job,
        entries(1100, (n) => ({ payload: payloads[n] })),
      );
      await world.advance();
      expect(await scheduler.requeueMany({ state: "failed" })).toBe(1100);
      await world.advance();
      expect(work.payloads()).toEqual([...payloads, ...payloads]);
    },
  );
});

describe("a strict order", () => {
  itOnEveryStore("holds the key after a final failure, until that job is requeued", async (world) => {
    const work = probe(failing("x1"), inOrder("strict"));
    const scheduler = await world.start({ jobs: work.jobs });
    const [failed] = await scheduler.queueMany(work.job, list("x1", "x2", "y1"));
    await world.advance(5 * MINUTE);
    expect(work.payloads()).toEqual(["x1", "y1"]);
    expect((await scheduler.controls()).items).toMatchObject([
      { type: "hold", scope: { name: "work", key: "x" }, jobId: failed.id },
    ]);
    await scheduler.requeue(failed.id);
    await world.advance();
    expect(work.payloads()).toEqual(["x1", "y1", "x1", "x2"]);
    expect((await scheduler.controls()).items).toEqual([]);
  });

  itOnEveryStore(
    "goes on when the key is released, and another job's requeue does not lift a later hold",
    async (world) => {
      const work = probe(failing("x1", "x2"), inOrder("strict", "g"));
      const scheduler = await world.start({ jobs: work.jobs, retention: { failedMs: Infinity } });
      const jobs = await scheduler.queueMany(work.job, list("x1", "x2", "x3"));
      await world.advance();
      expect(await scheduler.release({ group: "g", key: "x" })).toBe(true);
      await world.advance();
      await scheduler.requeue(jobs[0].id);
      await world.advance();
      expect(await statesOf(scheduler, jobs)).toEqual(["pending", "failed", "pending"]);
      expect((await scheduler.controls()).items).toMatchObject([{ until: null, jobId: jobs[1].id }]);
    },
  );

  itInMemory("goes on when retention removes the job, with or without a key", async (world) => {
    const work = probe(failing("x1"), { concurrency: { limit: 1, ordered: "strict" } });
    const scheduler = await world.start({ jobs: work.jobs, retention: { failedMs: MINUTE } });
    await scheduler.queueMany(work.job, list("x1", "y1"));
    await world.advance(2 * MINUTE);
    expect(work.times()).toEqual([0, MINUTE]);
  });

  itOn(["sqlite", "postgres"], "holds the key of a job that keeps killing its process", async (world) => {
    const work = probe(hangs, inOrder("strict"));
    const operator = world.scheduler();
    const jobs = await operator.queueMany(work.job, list("x1", "x2"));
    for (let deaths = 0; deaths < 6; deaths++) {
      const worker = await world.start({ jobs: work.jobs });
      await world.advance(2 * MINUTE);
      world.crash(worker);
    }
    expect(await statesOf(operator, jobs)).toEqual(["failed", "pending"]);
  });
});
