import { createJobScheduler, cron } from "@belfry/job-scheduler";
import { describe, expect, it } from "vitest";
import { probe, refusal } from "../world/probes.ts";
import { HOUR } from "../world/time.ts";
import { itInMemory, itOnEveryStore, type World } from "../world/world.ts";

/** Changes the stored schedule "s" as a process of another release, or with other zone data, would have left it. */
async function rewrite(world: World, change: (stored: { rule: any; ledger: any }) => void) {
  const { backend } = world.tap(world.scheduler());
  const [row] = await backend.getSchedules(["s"]);
  const stored = { rule: JSON.parse(row!.rule), ledger: JSON.parse(row!.ledger) };
  change(stored);
  const texts = { rule: JSON.stringify(stored.rule), ledger: JSON.stringify(stored.ledger) };
  const next = { ...row!, ...texts, nextRunAt: stored.ledger.next, version: row!.version + 1 };
  await backend.commit({ schedules: [{ id: "s", expected: row!.version, row: next }] });
}

describe("an abbreviation that is no IANA id", () => {
  const refused = refusal("CRON.INVALID_TIME_ZONE", 'did you mean "Europe/London"?');

  it("is refused as the zone of a scheduler, and by cron", () => {
    expect(() => createJobScheduler({ tz: "BST" })).toThrow(refused);
    expect(() => cron("@daily", () => {}, { tz: "BST" })).toThrow(refused);
  });

  itInMemory("is refused for a schedule that does not have it yet", async (world) => {
    const { job } = probe();
    const scheduler = world.scheduler();
    await scheduler.schedule("@daily", job, { id: "cron" });
    await scheduler.schedule({ everyMs: HOUR }, job, { id: "interval" });
    for (const id of ["new", "cron", "interval"]) {
      await expect(scheduler.schedule("@daily", job, { id, tz: "BST" })).rejects.toEqual(refused);
    }
    const entry = { id: "synced", job, when: { at: 0, tz: "BST" } };
    await expect(scheduler.syncSchedules([entry], { owner: "app" })).rejects.toEqual(refused);
    expect((await scheduler.schedules()).items).toHaveLength(2);
  });

  itOnEveryStore("goes on in a stored schedule, which its app can declare and edit", async (world) => {
    const { job, jobs, occurrences } = probe();
    const scheduler = world.scheduler({ jobs });
    await scheduler.schedule("0 9 * * *", job, { id: "s", tz: "Asia/Dhaka" });
    await rewrite(world, ({ rule }) => (rule.when.tz = "BST"));
    await scheduler.schedule("0 9 * * *", job, { id: "s", tz: "BST" });
    await scheduler.schedule("0 10 * * *", job, { id: "s", tz: "BST" });
    world.clock.jump(4 * HOUR);
    await scheduler.runDue();
    expect(occurrences()).toEqual([4 * HOUR]);
  });
});
