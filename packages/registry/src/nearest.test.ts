import { expect, it } from "vitest";
import { nearest } from "./nearest.ts";

it.each([
  ["delay_ms", "delayMs"],
  ["timezone", "tz"],
  ["retries", "retry"],
  ["priorty", "priority"],
  ["pirority", "priority"],
  ["uniq", "uniqueKey"],
  ["priorityLevel", "priority"],
  ["constructor", undefined],
  ["status", undefined],
  ["t", undefined],
])("takes %s to mean %s", (word, meant) => {
  expect(nearest(word, ["delayMs", "tz", "retry", "priority", "uniqueKey"])).toBe(meant);
});
