import { skip } from "@belfry/job-scheduler";
import { describe, expect } from "vitest";
import { givesUp, probe, refusal } from "../world/probes.ts";
import { MINUTE, SECOND } from "../world/time.ts";
import { itInMemory, itOn, itOnEveryStore } from "../world/world.ts";

const uniqueKey = "k";

describe("uniqueForMs", () => {
  const options = { uniqueKey, uniqueForMs: 10 * MINUTE };

  itOnEveryStore("keeps a completed job, and its key, until that long after it was queued", async (world) => {
    const work = probe(() => "done");
    const scheduler = await world.start({ jobs: work.jobs, retention: { completedMs: MINUTE } });
    const first = await scheduler.queue(work.job, { ...options, delayMs: MINUTE });
    await world.advance(10 * MINUTE - 1);
    const kept = { id: first.id, duplicate: true, state: "completed", result: "done" };
    expect(await scheduler.queue(work.job, options)).toMatchObject(kept);
    expect(await scheduler.queueMany(work.job, [{ uniqueKey }])).toMatchObject([kept]);
    await expect(scheduler.queue(work.job, { uniqueKey, onDuplicate: "throw" })).rejects.toEqual(
      refusal("DUPLICATE_JOB", "completed"),
    );
    await world.advance(1);
    const second = await scheduler.queue(work.job, options);
    await world.advance(2 * MINUTE);
    expect(work.runs).toHaveLength(2);
    expect(await scheduler.job(first.id)).toBeUndefined();
    expect(await scheduler.queue(work.job, options)).toMatchObject({ id: second.id });
  });

  itInMemory(
    "holds the key after a skip, but not after a failure, nor against a replace or a requeue",
    async (world) => {
      const work = probe(({ payload }) => (payload === "fail" ? givesUp() : skip()));
      const scheduler = await world.start({ jobs: work.jobs });
      const run = async (more: object) => {
        const job = await scheduler.queue(work.job, { uniqueKey, ...more });
        await world.advance();
        return job;
      };
      await run({ ...options, payload: "fail" });
      const skipped = await run(options);
      expect((await run({})).id).toBe(skipped.id);
      expect((await run({ onDuplicate: "replace" })).duplicate).toBeUndefined();
      await scheduler.requeue(skipped.id);
      await world.advance();
      expect(work.runs).toHaveLength(4);
    },
  );

  for (const [later, keeper] of [
    ["fails", "requeued"],
    ["completes", "later"],
  ] as const) {
    itOnEveryStore(`gives the key to the ${keeper} job, when a later job ${later} before a requeue`, async (world) => {
      const work = probe(({ payload }) => (payload === "fails" ? givesUp() : "done"));
      const scheduler = await world.start({ jobs: work.jobs });
      const requeued = await scheduler.queue(work.job, { ...options, delayMs: MINUTE });
      await scheduler.cancel(requeued.id);
      await world.advance(SECOND);
      const ids = {
        requeued: requeued.id,
        later: (await scheduler.queue(work.job, { ...options, payload: later })).id,
      };
      await world.advance();
      await scheduler.requeue(requeued.id);
      await world.advance();
      expect(work.runs).toHaveLength(2);
      expect(await scheduler.queue(work.job, options)).toMatchObject({ id: ids[keeper], duplicate: true });
    });
  }

  itOn(
    ["sqlite", "postgres"],
    "sees a job that another process queues and finishes between its read and its write",
    async (world) => {
      const work = probe();
      const [slow, quick] = [world.scheduler(), world.scheduler({ jobs: work.jobs })];
      const { backend } = world.tap(slow);
      const commit = backend.commit.bind(backend);
      backend.commit = async (...args) => {
        await quick.queue(work.job, options);
        await quick.runDue();
        return commit(...args);
      };
      expect(await slow.queue(work.job, options)).toMatchObject({ duplicate: true, state: "completed" });
    },
  );
});

describe("maxWaitMs", () => {
  itOnEveryStore("runs a job that is replaced without a pause", async (world) => {
    const work = probe();
    const scheduler = await world.start({ jobs: work.jobs });
    for (let payload = 0; payload < 7; payload++) {
      const options = {
        uniqueKey,
        onDuplicate: "replace",
        delayMs: 2 * SECOND,
        maxWaitMs: 4500,
        ttlMs: SECOND,
      } as const;
      await scheduler.queue(work.job, { ...options, payload });
      await world.advance(SECOND);
    }
    await world.advance(5 * SECOND);
    expect([work.times(), work.payloads()]).toEqual([
      [4500, 8000],
      [4, 6],
    ]);
  });

  itInMemory("also bounds the first job's delay", async (world) => {
    const options = { uniqueKey, onDuplicate: "replace", delayMs: MINUTE, maxWaitMs: SECOND } as const;
    const { runAt, createdAt } = await world.scheduler().queue(() => {}, options);
    expect(runAt - createdAt).toBe(SECOND);
  });
});

itInMemory("uniqueForMs and maxWaitMs say what they need", async (world) => {
  const scheduler = world.scheduler();
  for (const [options, words] of [
    [{ uniqueForMs: 1 }, "needs one"],
    [{ uniqueKey, uniqueForMs: 1, onDuplicate: "replace" }, 'cannot go with "replace"'],
    [{ uniqueKey, uniqueForMs: 0 }, "above 0"],
    [{ uniqueKey, maxWaitMs: 1 }, 'onDuplicate: "replace"'],
    [{ maxWaitMs: 1, onDuplicate: "replace" }, "needs a uniqueKey"],
  ] as const) {
    await expect(scheduler.queue(() => {}, options)).rejects.toEqual(refusal("INVALID_OPTIONS", words));
  }
});
