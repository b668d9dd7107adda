import { expect, it } from "vitest";
import { describeRule } from "./rule.ts";

it.each([
  ["0 9 * january MONDAY-Friday", "At 09:00, Monday through Friday, only in January"],
  ["0 0 * * 3/2", "At 00:00, only on Wednesday, Friday, and Sunday"],
  ["@midnight", "At 00:00"],
  ["0 0 1 * MON", "At 00:00, on day 1 of the month, and on Monday"],
  ["0 0 0 */2 * MON", "At 00:00, every 2 days in a month, only on Monday"],
  ["0 0 1,15W * *", "On the cron rule 0 0 1,15W * *"],
])("puts %s in English", (cron, english) => {
  expect(describeRule({ cron, tz: "UTC" })).toBe(english);
});
