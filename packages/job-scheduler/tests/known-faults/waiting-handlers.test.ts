import type { JobContext } from "@belfry/job-scheduler";
import { describe, expect } from "vitest";
import { SHARED_STORES } from "../world/places.ts";
import { entries, probe, takes } from "../world/probes.ts";
import { MINUTE, SECOND } from "../world/time.ts";
import { itInMemory, itOn, itOnEveryStore, type World } from "../world/world.ts";

const warning = expect.stringMatching(/all 3 slots are taken.*deadlock: raise concurrency/);
const logged = (world: World) => world.logs.map(({ message }) => message);
const child = probe(takes(20 * SECOND), { name: "child" }).job;

/** Starts `count` handlers that each queue children and await them, on a worker with three slots. */
async function parents(world: World, { count = 3, children = [{}] } = {}) {
  const { job } = probe(async ({ scheduler, signal }: JobContext) => {
    const queued = await scheduler.queueMany(child, children);
    await Promise.all(queued.map(({ id }) => scheduler.result(id, { signal })));
  });
  const worker = await world.start({ jobs: [job, child], concurrency: 3, pollMs: SECOND });
  await worker.queueMany(job, entries(count));
  await world.advance();
  return worker;
}

describe("handlers that await their children in every slot", () => {
  itOnEveryStore("get one warning that names the way out", async (world) => {
    const worker = await parents(world);
    await world.advance(30 * SECOND);
    expect([logged(world), worker.health().running]).toEqual([[warning], 3]);
  });

  itInMemory("get it later where they wait for each other too", async (world) => {
    const nest = async ({ scheduler, signal }: JobContext): Promise<unknown> =>
      scheduler.result((await scheduler.queue(nest)).id, { signal });
    await (await world.start({ concurrency: 3 })).queue(nest);
    await world.advance(4 * MINUTE);
    expect(logged(world)).toEqual([]);
    await world.advance(5 * MINUTE);
    expect(logged(world)).toEqual([warning]);
  });

  itInMemory("get it while an outcome of their worker waits to be stored", async (world) => {
    const quick = probe(() => {}, { name: "quick" }).job;
    const { job } = probe(async ({ scheduler, signal }) =>
      scheduler.result((await scheduler.queue(child)).id, { signal }),
    );
    const worker = await world.start({ jobs: [quick, job, child], concurrency: 3 });
    world.tap(worker).stall("settle");
    await worker.queue(quick);
    await world.advance();
    await worker.queueMany(job, entries(3));
    await world.advance(30 * SECOND);
    expect(logged(world)).toEqual([warning]);
  });

  itInMemory("get it after a read has failed", async (world) => {
    const worker = await parents(world);
    world.tap(worker).fail("getJobs", 1);
    await world.advance(30 * SECOND);
    expect(logged(world)).toEqual([warning]);
  });

  itOn(SHARED_STORES, "get none while another process runs the children, however slowly", async (world) => {
    await world.start({ jobs: [child], concurrency: 1, pollMs: SECOND });
    await parents(world, { children: [{}, {}, {}] });
    await world.advance(45 * SECOND);
    expect(logged(world)).toEqual([]);
  });

  itInMemory("get none for children that are not due, or that only another process can run", async (world) => {
    await parents(world, { children: [{ delayMs: 9 * MINUTE }] });
    const { job } = probe(
      async ({ scheduler, signal }) => scheduler.result((await scheduler.queue(child)).id, { signal }),
      { name: "other" },
    );
    await (await world.start({ jobs: [job], concurrency: 1 })).queue(job, { priority: "high" });
    await world.advance(8 * MINUTE);
    expect(logged(world)).toEqual([]);
  });
});

itInMemory("handlers that leave a slot for their children get no warning", async (world) => {
  await parents(world, { count: 2, children: [{ delayMs: MINUTE }] });
  await world.advance(3 * MINUTE);
  expect(logged(world)).toEqual([]);
});

itInMemory("a caller that awaits a backlog of slow jobs gets no warning", async (world) => {
  const { job, jobs } = probe(takes(2 * MINUTE));
  const worker = await world.start({ jobs, concurrency: 3 });
  const queued = await worker.queueMany(job, entries(9));
  await world.advance();
  const results = Promise.all(queued.map(({ id }) => worker.result(id)));
  await world.advance(6 * MINUTE);
  expect([(await results).length, logged(world)]).toEqual([9, []]);
});
