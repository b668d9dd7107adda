import { describe, expect, it } from "vitest";
import { TIME } from "./columns.ts";

describe("a time", () => {
  it.each([
    ["2030-01-31T09:00:00.250Z", Date.UTC(2030, 0, 31, 9, 0, 0, 250)],
    ["2030-01-31T09:00+02:00", Date.UTC(2030, 0, 31, 7)],
    ["2028-02-29 23:30:00-01:00", Date.UTC(2028, 2, 1, 0, 30)],
    ["+275760-09-13T00:00:00.000Z", 8.64e15],
    ["2030-01-31T09:00:00+0530", Date.UTC(2030, 0, 31, 3, 30)],
    ["2030-01-31t09:00z", Date.UTC(2030, 0, 31, 9)],
    [1893456000000, Date.UTC(2030, 0, 1)],
  ])("is read from %j", (value, time) => {
    expect(TIME.read(value)).toBe(time);
  });

  it.each([
    "2030-01-31T09:00",
    "2030-01-31",
    "2030-02-30T09:00Z",
    "2030-01-01T25:00Z",
    "01/02/2030",
    "1234",
    1893456000,
    1.5,
    true,
  ])("is not guessed from %j", (value) => {
    expect(TIME.read(value)).toBeUndefined();
  });
});
