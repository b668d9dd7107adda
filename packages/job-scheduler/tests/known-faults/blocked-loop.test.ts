import type { Clock, JobContext, JobSchedulerOptions } from "@belfry/job-scheduler";
import { describe, expect } from "vitest";
import { SHARED_STORES } from "../world/places.ts";
import { probe, statesOf, takes } from "../world/probes.ts";
import { MINUTE, SECOND } from "../world/time.ts";
import { itInMemory, itOn, itOnEveryStore, type World } from "../world/world.ts";

const warnings = (world: World) => world.logs.map(({ message }) => message).filter((line) => line.includes("blocked"));

/** A worker whose handler can `block`: time passes for it, and none of its timers fires. */
async function blockable(
  world: World,
  handler: (block: (ms: number) => void, context: JobContext) => unknown,
  options: JobSchedulerOptions = {},
) {
  let blockedMs = 0;
  const clock: Clock = {
    now: () => world.clock.now(),
    monotonic: () => world.clock.monotonic() + blockedMs,
    setTimeout: (callback, ms) => world.clock.setTimeout(callback, ms),
    clearTimeout: (timer) => world.clock.clearTimeout(timer),
    sleep: (ms, signal) => world.clock.sleep(ms, signal),
    nextTurn: () => world.clock.nextTurn(),
  };
  const block = (ms: number) => {
    blockedMs += ms;
    world.clock.jump(ms);
  };
  const work = probe((context) => handler(block, context));
  const bystander = probe(takes(MINUTE), { name: "bystander" }).job;
  const worker = await world.start({ jobs: [work.job, bystander], clock, ...options });
  const run = async () => {
    const queued = await worker.queue(work.job);
    await world.advance(10 * SECOND);
    return queued;
  };
  return { ...work, worker, run };
}

describe("a handler that blocks the event loop past its lease", () => {
  itOnEveryStore("completes when it is alone, with one warning that names it and the remedy", async (world) => {
    const { worker, run, runs } = await blockable(world, (block) => block(20 * SECOND));
    const queued = [await run(), await run()];
    expect([await statesOf(worker, queued), runs.length]).toEqual([["completed", "completed"], 2]);
    expect(warnings(world)).toEqual([
      expect.stringMatching(`"work" \\(${queued[0]!.id}\\) ran\\. .* thread, or raise leaseMs`),
    ]);
  });

  itInMemory("is named with the jobs beside it, if it blocks between two waits", async (world) => {
    const { worker, run } = await blockable(world, async (block, { clock }) => {
      await clock.sleep(SECOND);
      block(20 * SECOND);
      await clock.sleep(8 * SECOND);
    });
    await worker.queue("bystander");
    await run();
    expect(warnings(world)).toEqual([expect.stringMatching(/"bystander".* beside "work"/)]);
  });

  itOn(SHARED_STORES, "loses its job to another worker, and still warns", async (world) => {
    const { worker, run } = await blockable(world, (block) => block(20 * SECOND));
    const wake = world.tap(worker).stall("settle");
    world.tap(worker).stall("renew");
    const { id } = await run();
    const other = await world.start({ jobs: probe(() => "second").jobs });
    wake();
    await world.advance();
    expect([(await other.job(id))!.result, warnings(world).length]).toEqual(["second", 1]);
  });
});

itInMemory("a block that ends within the lease gets no warning", async (world) => {
  const { run } = await blockable(world, (block) => block(14 * SECOND));
  await run();
  expect(warnings(world)).toEqual([]);
});

itInMemory("a lease that an outage kept from being renewed is not taken for a block", async (world) => {
  const { worker } = await blockable(world, () => {});
  await worker.queue("bystander");
  world.tap(worker).fail("renew");
  await world.advance(2 * MINUTE);
  expect(warnings(world)).toEqual([]);
});
