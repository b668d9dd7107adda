import { expect, it } from "vitest";
import { parsePattern } from "./parse-pattern.ts";

it("reads five fields as second 0 of any year", () => {
  expect(parsePattern("5 4 * * *")).toEqual(parsePattern("0 5 4 * * * *"));
});

it("takes 1,000 characters and no more", () => {
  expect(parsePattern("* * * * *".padEnd(1000))).toEqual(parsePattern("* * * * *"));
  expect(() => parsePattern("* * * * *".padEnd(1001))).toThrow("1000 characters at most; got 1001");
});

it.each([
  [undefined, "must be text"],
  [5, "got 5"],
  ["* * *", "it has 3"],
  ["constructor", "it has 1"],
  ["@reboot", '"@reboot" must be one of @hourly, @daily'],
])("says what is wrong with %s", (text, message) => {
  expect(() => parsePattern(text as string)).toThrow(message);
});
