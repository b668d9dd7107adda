import { describe, expect } from "vitest";
import { history, probe, recordEvents, refusal, takes } from "./world/probes.ts";
import { DAY, HOUR, MINUTE, SECOND, START } from "./world/time.ts";
import { itOnEveryStore } from "./world/world.ts";

const { job } = probe();
const owner = "app";
const hourly = (id: string, options = {}) => ({ id, job, when: { everyMs: HOUR }, ...options });
const UNCHANGED = { applied: true, created: [], updated: [], removed: [] };

describe("syncSchedules", () => {
  itOnEveryStore(
    "keeps the unchanged, re-times the changed, removes the missing, and spares the rest",
    async (world) => {
      const scheduler = world.scheduler();
      const events = recordEvents(scheduler);
      const first = ["same", "edited", "retimed", "gone"];
      const list = first.map((id) => hourly(id));
      expect(await scheduler.syncSchedules(list, { owner })).toEqual({ ...UNCHANGED, created: first });
      await scheduler.syncSchedules([hourly("theirs")], { owner: "other" });
      await scheduler.schedule({ everyMs: HOUR }, job, { id: "user's" });
      await world.advance(MINUTE);
      expect(await scheduler.syncSchedules(list, { owner })).toEqual(UNCHANGED);

      const second = [
        hourly("same"),
        hourly("edited", { payload: 1 }),
        hourly("retimed", { when: "@daily" }),
        hourly("new"),
      ];
      expect(await scheduler.syncSchedules(second, { owner })).toEqual({
        applied: true,
        created: ["new"],
        updated: ["edited", "retimed"],
        removed: ["gone"],
      });
      const { items } = await scheduler.schedules();
      expect(items.map((s) => [s.id, s.owner, s.nextRunAt! - START])).toEqual([
        ["edited", owner, HOUR],
        ["same", owner, HOUR],
        ["theirs", "other", HOUR],
        ["user's", undefined, HOUR],
        ["new", owner, HOUR + MINUTE],
        ["retimed", owner, DAY],
      ]);
      expect(events.all).toMatchObject([{ event: "job:removed", id: "gone" }]);
    },
  );

  itOnEveryStore("changes nothing if one entry is wrong, and names it", async (world) => {
    const scheduler = world.scheduler();
    await scheduler.syncSchedules([hourly("kept")], { owner });
    await scheduler.syncSchedules([hourly("theirs")], { owner: "other" });
    await scheduler.schedule("@daily", job, { id: "user's" });
    const before = await scheduler.schedules();
    const faults = [
      [hourly("bad", { when: "0 25 * * *" }), refusal("CRON.INVALID_EXPRESSION", 'schedule "bad": hour')],
      [hourly("bad", { when: "0 0 30 2 *" }), refusal("CRON.NEXT_RUN_NOT_FOUND", 'schedule "bad": ')],
      [hourly("bad", { job: "nobody" }), refusal("JOB_NOT_FOUND", 'schedule "bad": ')],
      [hourly("bad", { when: new Date(), deleteAfterRun: true }), refusal("INVALID_OPTIONS", "deleteAfterRun")],
      [hourly("new"), refusal("INVALID_OPTIONS", 'schedule "new": its id is in the list twice')],
      [hourly("theirs"), refusal("INVALID_OPTIONS", 'belongs to the owner "other"')],
      [hourly("user's"), refusal("INVALID_OPTIONS", "made at run time")],
      [{ job, when: "@daily" }, refusal("INVALID_OPTIONS", "entry 1: id is missing")],
      [undefined, refusal("INVALID_OPTIONS", "entry 1: ")],
    ];
    for (const [entry, error] of faults) {
      await expect(scheduler.syncSchedules([hourly("new"), entry], { owner })).rejects.toEqual(error);
    }
    expect(await scheduler.schedules()).toEqual(before);
  });

  itOnEveryStore("takes over the id of a run-time schedule that was cancelled", async (world) => {
    const scheduler = world.scheduler();
    await scheduler.schedule({ everyMs: HOUR }, job, { id: "s" });
    await scheduler.cancel("s");
    await scheduler.syncSchedules([hourly("s")], { owner });
    expect(await scheduler.getSchedule("s")).toMatchObject({ owner, state: "active" });
  });

  itOnEveryStore("keeps an operator's pause and cancel, even past retention", async (world) => {
    const scheduler = world.scheduler();
    const declared = (when: string) => ["cancelled", "paused"].map((id) => hourly(id, { when }));
    await scheduler.syncSchedules(declared("@daily"), { owner });
    await scheduler.pause("paused");
    await scheduler.cancel("cancelled");
    world.clock.jump(30 * DAY);
    await scheduler.runDue();
    for (const when of ["@daily", "@weekly"]) await scheduler.syncSchedules(declared(when), { owner });
    expect((await scheduler.schedules()).items).toMatchObject([
      { id: "cancelled", state: "cancelled", when: { cron: "@weekly" } },
      { id: "paused", state: "paused", when: { cron: "@weekly" } },
    ]);
    expect(await scheduler.schedule("@weekly", job, { id: "cancelled" })).toMatchObject({ owner, state: "active" });
  });

  itOnEveryStore("spares the running job of a removed schedule, and cancels the waiting one", async (world) => {
    const scheduler = await world.start({ jobs: probe(takes(2 * SECOND)).jobs });
    await scheduler.syncSchedules([hourly("s", { when: { everyMs: SECOND }, overlap: "queue" })], { owner });
    await world.advance(2500);
    await scheduler.syncSchedules([], { owner });
    await world.advance(MINUTE);
    expect(await history(scheduler, "s")).toEqual([
      ["completed", 1000],
      ["cancelled", 2000],
    ]);
    expect(await scheduler.getSchedule("s")).toBeUndefined();
  });
});

describe("a version", () => {
  const v1 = [hourly("kept"), hourly("dropped")];
  const v2 = [hourly("kept")];

  itOnEveryStore(
    "keeps an old process from bringing back what a deploy removed, unless it is forced",
    async (world) => {
      const deploy = async (list: typeof v1, options: object) => {
        const scheduler = world.scheduler();
        const result = await scheduler.syncSchedules(list, { owner, ...options });
        await world.exit(scheduler);
        return result;
      };
      await deploy(v1, { version: 1 });
      expect(await deploy(v2, { version: 2 })).toMatchObject({ removed: ["dropped"] });
      expect(await deploy(v1, { version: 1 })).toEqual({ ...UNCHANGED, applied: false });
      expect(world.logs).toMatchObject([{ level: "warn", message: expect.stringContaining("version 1 is older") }]);
      expect(await deploy(v2, {})).toEqual(UNCHANGED);
      expect(await deploy(v1, { version: 1 })).toMatchObject({ applied: false });

      expect(await deploy(v1, { version: 1, force: true })).toMatchObject({ created: ["dropped"] });
      expect(await deploy(v1, { version: 1 })).toEqual(UNCHANGED);
    },
  );

  itOnEveryStore("is stored even when the list is the same, or empty", async (world) => {
    const scheduler = world.scheduler();
    await scheduler.syncSchedules([], { owner, version: 2 });
    expect(await scheduler.syncSchedules(v1, { owner, version: 1.5 })).toMatchObject({ applied: false });
  });

  itOnEveryStore("decides between two deploys that race", async (world) => {
    const [old, current] = [world.scheduler(), world.scheduler()];
    const resume = world.tap(old).stall("commit");
    const late = old.syncSchedules(v1, { owner, version: 1 });
    await world.advance();
    await current.syncSchedules(v2, { owner, version: 2 });
    resume();
    expect(await late).toMatchObject({ applied: false });
    expect((await current.schedules()).items).toMatchObject([{ id: "kept" }]);
  });
});
