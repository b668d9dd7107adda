import { expect, it } from "vitest";
import { findRun } from "./find-run.ts";
import { parsePattern } from "./parse-pattern.ts";

const NEW_YORK = "America/New_York";
const find = (text: string, from: string, direction: 1 | -1) =>
  findRun(parsePattern(text), Date.parse(from), direction, NEW_YORK);

it("runs a 02:30 job once on the night the clocks go forward", () => {
  expect(find("* 15,30 2 * * *", "2026-03-08T00:00Z", 1)).toBe(Date.parse("2026-03-08T07:00Z"));
  expect(find("* 15,30 2 * * *", "2026-03-08T07:00Z", 1)).toBe(Date.parse("2026-03-09T06:15Z"));
});

it("finds the other pass of a repeated hour when no later wall time matches", () => {
  expect(find("0 */30 1 1 11 * 2026", "2026-11-01T05:45Z", 1)).toBe(Date.parse("2026-11-01T06:00Z"));
  expect(find("0 */30 1 1 11 * 2026", "2026-11-01T06:00Z", -1)).toBe(Date.parse("2026-11-01T05:30Z"));
});

it("ends the search when the clocks skip every time that a pattern names", () => {
  expect(find("* 2 * 3 0#2", "2026-01-01", 1)).toBeNull();
  expect(find("* 2 * 3 0#2", "2026-01-01", -1)).toBe(Date.parse("2006-03-12T07:59Z"));
});

it.each(["* * * * *", "0 9 * * *"])("has no run of %s beyond the range of Date", (text) => {
  expect(findRun(parsePattern(text), Number.MAX_SAFE_INTEGER, 1, NEW_YORK)).toBeNull();
  expect(findRun(parsePattern(text), -8.64e15, -1, NEW_YORK)).toBeNull();
});

it("keeps a fractional bound exclusive", () => {
  const pattern = parsePattern("* * * * * *");
  expect([findRun(pattern, 999.5, 1, "UTC"), findRun(pattern, 1000.5, -1, "UTC")]).toEqual([1000, 1000]);
});
