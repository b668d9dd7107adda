import { withRejection } from "@belfry/store/internal";
import { describe, expect, it } from "vitest";
import { SHARED_STORES } from "../world/places.ts";
import { hangs, probe, recordEvents } from "../world/probes.ts";
import { MINUTE, SECOND } from "../world/time.ts";
import { itOn, type World } from "../world/world.ts";

const LEASE = 6 * SECOND;

/** A worker that runs a job, and an idle one beside it. */
async function pair(world: World) {
  const { job, jobs, runs } = probe(hangs);
  const options = { jobs, leaseMs: LEASE, pollMs: SECOND };
  const busy = await world.start(options);
  await busy.queue(job);
  await world.advance();
  return { busy, idle: await world.start(options), runs };
}

describe("a healthy worker keeps its job through a write lock", () => {
  for (const endsAt of [LEASE - 1, LEASE, LEASE + 50, 3 * LEASE]) {
    itOn(
      SHARED_STORES,
      `that ends ${endsAt - LEASE} ms after its lease, and lets the other in first`,
      async (world) => {
        const { busy, idle, runs } = await pair(world);
        const [letIdleIn, letBusyIn] = [idle, busy].map((scheduler) => world.tap(scheduler).stall("renew"));
        await world.advance(endsAt);
        letIdleIn!();
        await world.advance(100);
        letBusyIn!();
        await world.advance(2 * LEASE);
        expect(runs).toMatchObject([{ signal: { aborted: false } }]);
      },
    );
  }

  itOn(SHARED_STORES, "that comes twice, with a gap that only the other gets through", async (world) => {
    const { busy, idle, runs } = await pair(world);
    const letBusyIn = world.tap(busy).stall("renew");
    for (const ms of [LEASE + SECOND, LEASE / 2 + 50]) {
      const letIdleIn = world.tap(idle).stall("renew");
      await world.advance(ms);
      letIdleIn();
      await world.advance(100);
    }
    letBusyIn();
    await world.advance(2 * LEASE);
    expect(runs).toMatchObject([{ signal: { aborted: false } }]);
  });
});

itOn(SHARED_STORES, "a failure to renew that is long over delays no later rescue", async (world) => {
  const { busy, idle, runs } = await pair(world);
  const recoveries = [busy, idle].map((scheduler) => world.tap(scheduler).fail("renew"));
  await world.advance(LEASE - SECOND);
  recoveries[0]!();
  await world.advance(LEASE);
  recoveries[1]!();
  await world.advance(LEASE);
  world.crash(busy);
  await world.advance(LEASE);
  expect(runs).toHaveLength(2);
});

itOn(SHARED_STORES, "a lease that the store refuses to extend, as a bad row, delays no rescue", async (world) => {
  const { busy, idle, runs } = await pair(world);
  world.crash(busy);
  await world.advance(LEASE - SECOND);
  world.tap(idle).intercept("renew", () => Promise.reject(withRejection(new Error("no"), "bad row")), 1);
  await world.advance(SECOND);
  expect(runs).toHaveLength(2);
});

itOn(SHARED_STORES, "an idle worker writes nothing while the other's leases are healthy", async (world) => {
  const { idle } = await pair(world);
  await world.advance(MINUTE);
  expect(world.tap(idle).count("renew")).toBe(0);
});

itOn(SHARED_STORES, "a stale outcome gives way to its successor in the same batch", async (world) => {
  const work = probe(() => work.runs.length);
  const plain = probe(() => {}, { name: "plain" }).job;
  const worker = await world.start({ jobs: [work.job, plain], pollMs: SECOND });
  const events = recordEvents(worker);
  const answer = world.tap(worker).stall("settle");
  await worker.queue(plain);
  await world.advance();
  await worker.schedule({ everyMs: 10 * SECOND }, work.job, { id: "s" });
  await world.advance(10 * SECOND);
  const { id } = work.runs[0]!;
  const other = world.scheduler();
  await other.cancel(id);
  await other.requeue(id);
  await world.advance(2 * SECOND);
  expect(work.runs).toHaveLength(2);

  answer();
  await world.advance(SECOND);
  expect(await other.job(id)).toMatchObject({ state: "completed", result: 2 });
  expect(events.of("job:complete").map(({ name }) => name)).toEqual(["plain", "work"]);
  expect([await other.getSchedule("s"), world.logs]).toMatchObject([{ runs: 1 }, []]);
});
