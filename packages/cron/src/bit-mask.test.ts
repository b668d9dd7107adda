import { expect, it } from "vitest";
import { bitRange, NONE, seek, seekWide } from "./bit-mask.ts";

it("sets both ends of a range", () => {
  expect([bitRange(1, 3), bitRange(30, 30), bitRange(0, 30)]).toEqual([0b1110, 2 ** 30, 2 ** 31 - 1]);
});

it("finds the nearest bit each way, from inside or outside the mask", () => {
  const starts = [-1, 2, 3, 6, 40];
  expect(starts.map((from) => seek(0b100100, from, 1))).toEqual([2, 2, 5, NONE, NONE]);
  expect(starts.map((from) => seek(0b100100, from, -1))).toEqual([NONE, 2, 2, 5, 5]);
});

it("crosses between the halves of a wide mask", () => {
  expect([seekWide(1, 1, 1, 1), seekWide(1, 2, 31, -1), seekWide(1, 1, 32, 1)]).toEqual([31, 0, NONE]);
});
