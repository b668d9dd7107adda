import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { at, jobRow, made, scheduleRow } from "../../../tests/world/rows.ts";
import { fire, postponed } from "./fire.ts";
import { type Ledger, type Rule, ruleOf } from "./rule.ts";

type Given = Partial<Rule["options"]> & { now: number; busy?: boolean; ledger?: Partial<Ledger> };

function fired({ now, busy = false, ledger, ...options }: Given) {
  const schedule = scheduleRow(options, ledger);
  return fire(schedule, ruleOf(schedule), { any: busy, replaceable: busy ? [jobRow()] : [] }, at(now));
}

describe("an every-second schedule", () => {
  it.each<[Given, string[], number | null]>([
    [{ now: 999 }, [], 1000],
    [{ now: 1000 }, ["pending 1000"], 2000],
    [{ now: 1000, busy: true }, ["overlap 1000"], 2000],
    [{ now: 1000, busy: true, overlap: "queue" }, ["behind 1000"], 2000],
    [{ now: 2000 }, ["missed 1000-1000", "pending 2000"], 3000],
    [{ now: 30_500 }, ["missed 1000-29000", "pending 30000"], 31_000],
    [{ now: 2000, busy: true }, ["overlap 1000", "overlap 2000"], 3000],
    [{ now: 4000, ttlMs: 2500 }, ["expired 1000", "missed 2000-3000", "pending 4000"], 5000],
    [{ now: 99_500, missed: "skip" }, ["missed 1000-98000", "pending 99000"], 100_000],
    [
      { now: 62_000, endAt: 3000, missed: "skip", overlap: "allow" },
      ["missed 1000-1000", "pending 2000", "pending 3000"],
      null,
    ],
    [{ now: 2000, missed: "all" }, ["pending 1000", "behind 2000"], 3000],
    [{ now: 2000, missed: "all", busy: true }, ["overlap 1000", "overlap 2000"], 3000],
    [{ now: 2000, missed: "all", endAt: 1000 }, ["pending 1000"], null],
    [{ now: 9000, missed: "all", endAt: 2000, ledger: { backoffUntil: 9000 } }, ["backoff 1000-2000"], null],
    [{ now: 2000, overlap: "allow" }, ["pending 1000", "pending 2000"], 3000],
    [{ now: 2000, overlap: "replace" }, ["missed 1000-1000", "pending 2000"], 3000],
    [{ now: 2000, ttlMs: 500 }, ["expired 1000", "pending 2000"], 3000],
    [{ now: 99_500 }, ["missed 1000-98000", "pending 99000"], 100_000],
    [{ now: 99_500, endAt: 5000 }, ["missed 1000-4000", "pending 5000"], null],
    [{ now: 99_500, endAt: 5000, busy: true }, ["missed 1000-4000", "behind 5000"], null],
    [{ now: 99_500, endAt: 5000, missed: "skip" }, ["missed 1000-5000"], null],
    [{ now: 65_000, endAt: 5000, missed: "skip" }, ["missed 1000-4000", "pending 5000"], null],
    [{ now: 99_500, missed: "all", maxRuns: 2 }, ["pending 1000", "behind 2000"], null],
    [{ now: 99_500, missed: "all", maxCatchUp: 2 }, ["missed 1000-97000", "pending 98000", "behind 99000"], 100_000],
    [{ now: 3000, ledger: { backoffUntil: 2500 } }, ["backoff 1000-2000", "pending 3000"], 4000],
    [{ now: 3500, ledger: { deferUntil: 3500 } }, ["deferred 1000-2000", "pending 3000"], 4000],
    [{ now: 9000, endAt: 2000, ledger: { backoffUntil: 9000 } }, ["backoff 1000-2000"], null],
  ])("given %j makes %j", (given, jobs, nextRunAt) => {
    const change = fired(given);
    expect(made(change)).toEqual(jobs);
    expect(change.after).toMatchObject({ nextRunAt, state: nextRunAt === null ? "finished" : "active" });
  });

  it('catches up exactly the last maxCatchUp with "all", whatever the overlap policy', async () => {
    const overlaps = fc.constantFrom("skip", "queue", "replace", "allow");
    const [downtimes, counts] = [fc.integer({ min: 62, max: 10_000 }), fc.integer({ min: 1, max: 200 })];
    const property = fc.property(downtimes, counts, overlaps, (seconds, maxCatchUp, overlap) => {
      const jobs = made(fired({ now: seconds * 1000, missed: "all", maxCatchUp, overlap }));
      const kept = Math.min(seconds, maxCatchUp);
      const line = Array.from(
        { length: kept },
        (_, n) => `${n ? "behind" : "pending"} ${(seconds - kept + 1 + n) * 1000}`,
      );
      expect(jobs.filter((job) => !job.startsWith("missed"))).toEqual(line);
    });
    await fc.assert(property, { seed: 1 });
  });

  it("replaces the earlier job only with one that will run", () => {
    const given = { now: 1500, busy: true, overlap: "replace" } as const;
    expect(fired(given).update).toMatchObject([{ state: "cancelled" }]);
    expect(fired({ ...given, ttlMs: 100 }).update).toEqual([]);
  });

  it("accounts for a cursor that an edit by hand has left outside its rule", () => {
    const ledger = { next: 1000, deferUntil: 2000 };
    expect(made(fired({ now: 99_000, startAt: 500_000, ledger }))).toEqual(["deferred 1000-1000"]);
    expect(fired({ now: 99_000, startAt: 500_000, ledger: { next: 1000 } }).after!.nextRunAt).toBe(500_000);
  });
});

it.each([
  [1000, 60_000],
  [600_000, 600_000],
  [86_400_000, 3_600_000],
])("a schedule that has been broken for %i ms is looked at again in %i ms", (now, waitMs) => {
  const schedule = scheduleRow();
  expect(postponed(schedule, now).after).toMatchObject({ nextRunAt: now + waitMs, ledger: schedule.ledger });
});
