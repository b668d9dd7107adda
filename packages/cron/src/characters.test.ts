import { expect, it } from "vitest";
import { codeAt, isBlank, sharedLength } from "./characters.ts";

it("takes pasted white space and the end of the text for blanks", () => {
  const blanks = [0, 1, 2, 3, 4, 5].map((position) => isBlank(codeAt("\t\u00a0\ufeff\0é", position)));
  expect(blanks).toEqual([true, true, true, false, false, true]);
});

it("compares a name in any case", () => {
  expect(sharedLength("0 MoNdo", 2, "monday")).toBe(4);
});
