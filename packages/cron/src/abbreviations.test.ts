import { expect, it } from "vitest";
import { ianaName } from "./abbreviations.ts";
import { nextOrNull, parseCron } from "./cron-expression.ts";
import { assertKnownZone, assertTimeZone } from "./time-zone.ts";

const daily = parseCron("0 9 * * *");

it.each([
  ["BST", "Europe/London"],
  ["bst", "Europe/London"],
  ["ART", "America/Buenos_Aires"],
  ["PST", "America/Los_Angeles"],
  ["JST", "Asia/Tokyo"],
])("refuses %s in every method, and suggests %s", (tz, meant) => {
  for (const method of ["nextRun", "previousRun", "matches", "runs"] as const) {
    expect(() => daily[method](0, tz)).toThrow(
      new RegExp(`^CRON.INVALID_TIME_ZONE: .*"${tz}"; did you mean "${meant}"`),
    );
  }
});

const SHORT_IDS = "CET EET EST GMT HST MET MST PRC ROC ROK UCT UTC WET".split(" ");

it.each([...SHORT_IDS, "GB", "NZ", "Zulu", "EST5EDT", "US/Eastern", "Etc/GMT+5", "SystemV/EST5", "+05:30", "-08"])(
  "accepts %s in any letter case",
  (id) => {
    for (const tz of [id, id.toLowerCase(), id.toUpperCase()]) {
      assertTimeZone(tz);
      expect(ianaName(tz)).toBe(tz);
    }
  },
);

it("goes on reading a stored abbreviation as the runtime does", () => {
  for (const tz of ["BST", "UTC"]) assertKnownZone(tz);
  expect(ianaName("BST")).toBe("Asia/Dhaka");
  expect(nextOrNull(daily, 0, "BST")).toBe(daily.nextRun(0, "Asia/Dhaka"));
});
