import { runInNewContext } from "node:vm";
import { expect, it } from "vitest";
import { toEpochMs } from "./instant.ts";

it("takes a number, or a Date from any realm", () => {
  const times = [5, new Date(5), runInNewContext("new Date(5)") as Date];
  expect(times.map((time) => toEpochMs(time, "at"))).toEqual([5, 5, 5]);
});

it.each([NaN, Infinity, 9e15, new Date(NaN), "2026-01-01", null, undefined, {}])("refuses %s", (time) => {
  expect(() => toEpochMs(time as number, "after")).toThrow(/^CRON\.INVALID_TIME: after must be a valid Date/);
});
