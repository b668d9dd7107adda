import { expect, it } from "vitest";
import { dateTime, duration, isoWithOffset, relative } from "./format.ts";

it.each([
  [0, "0ms"],
  [999.6, "1s"],
  [1401, "1s 401ms"],
  [3_605_000, "1h"],
  [90_061_000, "1d 1h"],
])("writes %d ms as %s", (ms, text) => {
  expect(duration(ms)).toBe(text);
});

it("writes a time from now in whole seconds", () => {
  expect([1500, -61_000, -400].map((at) => relative(at, 0))).toEqual(["in 1s", "1m 1s ago", "0s ago"]);
});

it("follows an offset that has seconds", () => {
  expect(dateTime(0, "Africa/Monrovia")).toBe("1969-12-31 23:15:30");
});

it.each([
  ["UTC", "1970-01-01T00:00:00+00:00"],
  ["Asia/Kolkata", "1970-01-01T05:30:00+05:30"],
  ["Africa/Monrovia", "1969-12-31T23:15:30-00:44:30"],
])("writes the offset of %s", (tz, text) => {
  expect(isoWithOffset(0, tz)).toBe(text);
});

it("writes the last time that a job can be due", () => {
  expect(dateTime(8.64e15, "UTC")).toBe("+275760-09-13 00:00:00");
});
