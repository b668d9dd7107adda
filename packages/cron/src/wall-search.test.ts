import { expect, it } from "vitest";
import { parsePattern } from "./parse-pattern.ts";
import { findWallTime } from "./wall-search.ts";

it.each([
  ["0 0 29 2 */7", "2088-03-01", 1, "2128-02-29"],
  ["0 0 29 2 */7", "2128-02-28", -1, "2088-02-29"],
  ["0 0 * 2 1#5", "2072-03-01", 1, "2112-02-29"],
  ["0 0 0 1 1 * 9000", "2026-01-01", 1, "9000-01-01"],
  ["0 0 0 1 1 * 2020/7", "2028-01-01", 1, "2034-01-01"],
  ["0 0 0 1 1 * 1999,2001", "5000-01-01", -1, "2001-01-01"],
  ["0 0 1 1 *", "-000500-01-01", 1, "0001-01-01"],
  ["0 0 1 1 *", "+020000-01-01", -1, "9999-01-01"],
] as const)("finds %s from %s however far off it is", (text, from, direction, found) => {
  expect(findWallTime(parsePattern(text), Date.parse(`${from}T00:00Z`), direction)).toBe(Date.parse(`${found}T00:00Z`));
});

it.each([
  ["0 0 30 2 *", "2026-01-01", 1],
  ["0 0 30 2 *", "2026-01-01", -1],
  ["0 0 1 1 *", "9999-06-01", 1],
  ["0 0 * * MON", "9999-12-28", 1],
  ["0 0 * * SUN", "0001-01-06", -1],
  ["* * * * *", "+020000-01-01", 1],
  ["* * * * *", "-000500-01-01", -1],
] as const)("gives up on %s from %s", (text, from, direction) => {
  expect(findWallTime(parsePattern(text), Date.parse(`${from}T00:00Z`), direction)).toBeNull();
});
