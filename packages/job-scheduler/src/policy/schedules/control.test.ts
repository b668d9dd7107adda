import { SCHEDULE_STATES } from "@belfry/store/internal";
import { expect, it } from "vitest";
import { at, made, scheduleRow } from "../../../tests/world/rows.ts";
import { cancelSchedule, pauseSchedule, removeSchedule, resumeSchedule } from "./control.ts";
import { type Ledger, scheduleStatus } from "./rule.ts";

it.each([
  ["pause", pauseSchedule, ["active"]],
  ["resume", resumeSchedule, ["paused"]],
  ["cancel", cancelSchedule, ["active", "paused"]],
])("%s applies only to some states", (_, decide, states) => {
  expect(SCHEDULE_STATES.filter((state) => decide({ ...scheduleRow(), state }, at(0)))).toEqual(states);
});

it.each<["active" | "paused", Partial<Ledger>, string[]]>([
  ["active", {}, ["missed 1000-3000"]],
  ["paused", {}, ["paused 1000-3000"]],
  ["active", { backoffUntil: 2500 }, ["backoff 1000-2000", "missed 3000-3000"]],
  ["active", { backoffUntil: 9000 }, ["backoff 1000-3000"]],
  ["active", { deferUntil: 3900 }, ["deferred 1000-2000", "deferred 3000-3000"]],
])("ending a schedule that is %s with %j accounts for %j", (state, ledger, jobs) => {
  for (const end of [cancelSchedule, removeSchedule]) {
    expect(made(end({ ...scheduleRow({}, ledger), state }, at(3500)))).toEqual(jobs);
  }
});

it("a resume ends a backoff", () => {
  const paused = pauseSchedule(scheduleRow({}, { backoffUntil: 9000 }), at(1500));
  const resumed = resumeSchedule(paused!.after!, at(2500));
  expect([made(paused), made(resumed)]).toEqual([["backoff 1000-1000"], ["paused 2000-2000"]]);
  expect(resumed!.after!.nextRunAt).toBe(3000);
});

it("a schedule that was paused by an edit of the store shows as paused by hand", () => {
  expect(scheduleStatus({ ...scheduleRow(), state: "paused" }).pauseReason).toBe("manual");
});
