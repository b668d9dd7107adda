import type { ScheduleOptions } from "@belfry/job-scheduler";
import { describe, expect } from "vitest";
import { ROOMY_STORES } from "../world/places.ts";
import { entries, givesUp, probe } from "../world/probes.ts";
import { HOUR, SECOND, START } from "../world/time.ts";
import { itInMemory, itOn, itOnEveryStore, type World } from "../world/world.ts";

/** An hourly schedule whose jobs fail until they are requeued, and then take a second each. */
async function failing(world: World, options: ScheduleOptions) {
  const broken = world.scheduler({ jobs: probe(givesUp).jobs });
  await broken.schedule("@hourly", "work", { id: "s", ...options });
  const requeue = async (seconds: number) => {
    await broken.runDue();
    const { jobs, runs } = probe(({ clock }) => clock.sleep(SECOND));
    const began = world.elapsed;
    await (await world.start({ jobs })).requeueMany({ state: "failed" });
    await world.advance(seconds * SECOND);
    return runs.map(({ occurrence, at }) => `${occurrence / HOUR} h at ${(at - began) / SECOND} s`);
  };
  return { broken, requeue };
}

describe("a schedule's requeued jobs", () => {
  const IN_LINE = ["1 h at 0 s", "2 h at 1 s", "3 h at 2 s"];

  for (const overlap of ["skip", "allow"] as const) {
    itOnEveryStore(`from a backfill go back into their line, with the overlap "${overlap}"`, async (world) => {
      const { broken, requeue } = await failing(world, { overlap });
      await broken.backfill("s", { from: START + HOUR, to: START + 3 * HOUR });
      await broken.pause("s");
      world.clock.jump(3 * HOUR);
      expect(await requeue(3)).toEqual(IN_LINE);
    });
  }

  itOnEveryStore("from a catch-up go back into their line", async (world) => {
    const { requeue } = await failing(world, { overlap: "allow", missed: "all" });
    world.clock.jump(3 * HOUR);
    expect(await requeue(3)).toEqual(IN_LINE);
  });

  for (const overlap of ["skip", "queue", "allow"] as const) {
    itOnEveryStore(`that ran on time overlap only if they may, with "${overlap}"`, async (world) => {
      const { broken, requeue } = await failing(world, { overlap });
      for (let hour = 0; hour < 3; hour++) {
        world.clock.jump(HOUR);
        await broken.runDue();
      }
      expect(await requeue(3)).toEqual(overlap === "allow" ? ["1 h at 0 s", "2 h at 0 s", "3 h at 0 s"] : IN_LINE);
    });
  }

  itInMemory("from a backfill keep their line when the schedule is gone", async (world) => {
    const { broken, requeue } = await failing(world, {});
    await broken.backfill("s", { from: START - 2 * HOUR, to: START - HOUR });
    const { backend } = world.tap(broken);
    const [row] = await backend.getSchedules(["s"]);
    await backend.commit({ schedules: [{ id: "s", expected: row!.version, row: null }] });
    expect(await requeue(2)).toEqual(["-2 h at 0 s", "-1 h at 1 s"]);
  });

  itOn(ROOMY_STORES, "start with the oldest, however many pages they fill", async (world) => {
    const { broken, requeue } = await failing(world, {});
    await broken.backfill("s", { from: START - 510 * HOUR, to: START });
    expect(await requeue(1)).toEqual(["-510 h at 0 s", "-509 h at 1 s"]);
  });
});

describe("requeueMany", () => {
  async function finished(world: World) {
    const { job, jobs } = probe(({ payload }) => payload > 0 || givesUp());
    const scheduler = world.scheduler({ jobs });
    await scheduler.queueMany(
      job,
      entries(3, (payload) => ({ payload, tags: [`tag ${payload}`] })),
    );
    await scheduler.runDue();
    return scheduler;
  }
  const warnings = (world: World) => world.logs.filter(({ level }) => level === "warn").map(({ message }) => message);

  itOnEveryStore("with no state runs completed jobs again, and warns once", async (world) => {
    const scheduler = await finished(world);
    for (let call = 0; call < 2; call++) {
      expect(await scheduler.requeueMany({ name: "work" })).toBe(3);
      await scheduler.runDue();
    }
    expect(warnings(world)).toEqual([expect.stringMatching(/completed jobs again.*add state: "failed"/)]);
  });

  itInMemory("does not warn if the state is given, or no job had completed", async (world) => {
    const scheduler = await finished(world);
    expect([
      await scheduler.requeueMany({ tag: "tag 0" }),
      await scheduler.requeueMany({ state: "completed" }),
    ]).toEqual([1, 2]);
    expect(warnings(world)).toEqual([]);
  });
});
