import { expect, it } from "vitest";
import { beforeLastDay, daysPicked, lastWeekday, lastWorkday, nearestWorkday, nthWeekday } from "./day-rules.ts";

// Thirty days, from a Saturday to a Sunday.
const JUNE_2024 = [30, 6] as const;

it.each([
  ["L-2", beforeLastDay(2), 28],
  ["1W", nearestWorkday(1), 3],
  ["8W", nearestWorkday(8), 7],
  ["9W", nearestWorkday(9), 10],
  ["LW", lastWorkday, 28],
  ["7#5", nthWeekday(7, 5), 30],
  ["1L", lastWeekday(1), 24],
])("finds %s within the month", (_, rule, day) => {
  expect(rule(...JUNE_2024)).toBe(day);
});

it("picks nothing where the month has no such day", () => {
  expect(daysPicked([nearestWorkday(31), nthWeekday(1, 5), beforeLastDay(30)], ...JUNE_2024)).toBe(0);
});
