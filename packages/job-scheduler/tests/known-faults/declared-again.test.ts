import { describe, expect } from "vitest";
import { history, probe } from "../world/probes.ts";
import { DAY, HOUR, MINUTE, START } from "../world/time.ts";
import { itInMemory, itOnEveryStore } from "../world/world.ts";

describe("a finished schedule that is declared at each start", () => {
  for (const changes of [false, true]) {
    itOnEveryStore(`never runs again, if its options ${changes ? "change" : "stay the same"}`, async (world) => {
      const { job, jobs, runs } = probe();
      const scheduler = world.scheduler({ jobs });
      for (let week = 0; week < 7; week++) {
        const meta = { deploy: changes ? week : 0 };
        await scheduler.schedule({ at: START + HOUR }, job, { id: "launch", meta });
        await scheduler.schedule("0 9 * * *", job, { id: "twice", maxRuns: 2, meta });
        world.clock.jump(7 * DAY);
        await scheduler.runDue();
      }
      expect(runs.map(({ scheduleId }) => scheduleId)).toEqual(["launch", "twice", "twice"]);
      world.clock.jump(7 * DAY);
      await scheduler.runDue();
      expect((await scheduler.schedules()).items).toEqual([]);
    });
  }
});

describe("a new one-shot with a time older than retention", () => {
  const at = START - 14 * DAY;

  itOnEveryStore("is recorded as missed if it has an id", async (world) => {
    const { job, jobs } = probe();
    const scheduler = world.scheduler({ jobs });
    const status = await scheduler.schedule({ at }, job, { id: "called" });
    expect(await scheduler.schedule({ at }, job, { id: "called" })).toEqual(status);
    await scheduler.syncSchedules([{ id: "synced", when: { at }, job }], { owner: "app" });
    expect([status.state, (await scheduler.runDue()).ran]).toEqual(["finished", 0]);
    for (const id of ["called", "synced"])
      expect(await history(scheduler, id)).toEqual([["missed", -14 * DAY, -14 * DAY]]);
  });

  itInMemory("runs if it has no id, as does one that is younger", async (world) => {
    const { job, jobs } = probe();
    const scheduler = world.scheduler({ jobs });
    await scheduler.schedule({ at }, job);
    await scheduler.schedule({ at: at + 1 }, job, { id: "younger" });
    expect((await scheduler.runDue()).ran).toBe(2);
  });

  itInMemory("runs if it is still on time", async (world) => {
    const { job, jobs } = probe();
    const scheduler = world.scheduler({ jobs, retention: { failedMs: 0 } });
    await scheduler.schedule({ at: START - MINUTE }, job, { id: "s" });
    expect((await scheduler.runDue()).ran).toBe(1);
  });
});
