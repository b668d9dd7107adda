import { expect, it } from "vitest";
import { findClockChanges, offsetFormat, SAMPLE_MS } from "./clock-changes.ts";

const HOUR = 3_600_000;
const changes = (tz: string, start: number) => findClockChanges(offsetFormat(tz), start, start + 5 * SAMPLE_MS);

it("finds two changes under a week apart, wherever the samples fall", () => {
  for (let hours = 0; hours < 6 * 24; hours += 5) {
    expect(changes("America/Boa_Vista", Date.parse("2000-10-01") + hours * HOUR)).toEqual([
      { at: Date.parse("2000-10-08T04:00Z"), before: -4 * HOUR, after: -3 * HOUR },
      { at: Date.parse("2000-10-15T03:00Z"), before: -3 * HOUR, after: -4 * HOUR },
    ]);
  }
});

it("reads offsets to the second", () => {
  expect(changes("Africa/Monrovia", Date.parse("1972-01-01"))).toEqual([
    { at: Date.parse("1972-01-07T00:44:30Z"), before: -2_670_000, after: 0 },
  ]);
});

it("gives the steady offset where nothing changes", () => {
  expect(changes("Asia/Kolkata", 0)).toEqual([{ at: 0, before: 5.5 * HOUR, after: 5.5 * HOUR }]);
});
