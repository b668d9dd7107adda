import { expect, it } from "vitest";
import { show } from "./errors.ts";

it.each([
  ["a\n\u001b[2J\u009b\u202e", '"a\\n\\u001b[2J\\u{9b}\\u{202e}"'],
  ["x".repeat(500), `"${"x".repeat(120)}..."`],
  [NaN, "NaN"],
  [null, "null"],
  [undefined, "undefined"],
  [new Date(0), "a Date"],
  [new Date(NaN), "an invalid Date"],
  [Symbol("s"), "a value of type symbol"],
])("shows a value safely (%#)", (value, shown) => {
  expect(show(value)).toBe(shown);
});
