import { expect, it } from "vitest";
import { dateOf, DAY_MS, daysInMonth, epochDayOf, weekdayOf } from "./calendar.ts";

it("agrees with Date at both ends of every month from year 1 to 9999", () => {
  const wrong = [];
  for (let year = 1; year <= 9999; year++) {
    for (let month = 1; month <= 12; month++) {
      const last = new Date(new Date(0).setUTCFullYear(year, month, 0));
      const length = last.getUTCDate();
      const lastDay = last.getTime() / DAY_MS;
      const found = dateOf(lastDay);
      const agrees =
        daysInMonth(year, month) === length &&
        epochDayOf(year, month, length) === lastDay &&
        weekdayOf(lastDay) === last.getUTCDay() &&
        found.year === year &&
        found.month === month &&
        found.day === length &&
        dateOf(lastDay + 1).day === 1;
      if (!agrees) wrong.push(last);
    }
  }
  expect(wrong).toEqual([]);
});
