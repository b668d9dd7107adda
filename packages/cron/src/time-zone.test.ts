import { afterEach, expect, it, vi } from "vitest";
import { assertTimeZone, timeZone } from "./time-zone.ts";

const utc = (text: string) => Date.parse(`${text}Z`);
const watchIntl = () => vi.spyOn(Intl.DateTimeFormat.prototype as { format: unknown }, "format", "get");

afterEach(() => void vi.restoreAllMocks());

it("places a skipped or repeated wall time at either end", () => {
  const berlin = timeZone("Europe/Berlin");
  expect(berlin.firstInstantOf(utc("2026-03-29T02:30"))).toBe(utc("2026-03-29T01:00"));
  expect(berlin.lastInstantOf(utc("2026-03-29T02:30"))).toBe(utc("2026-03-29T01:00") - 1);
  expect(berlin.firstInstantOf(utc("2026-10-25T02:30"))).toBe(utc("2026-10-25T00:30"));
  expect(berlin.lastInstantOf(utc("2026-10-25T02:30"))).toBe(utc("2026-10-25T01:30"));
});

it.each(["Mars/Olympus", "", undefined, null, 2])("refuses the zone %s", (tz) => {
  expect(() => assertTimeZone(tz as string)).toThrow(/^CRON\.INVALID_TIME_ZONE: time zone must be an IANA name/);
});

it("asks Intl nothing about decades that it has seen", () => {
  const zone = timeZone("America/Chicago");
  for (let at = 0; at < 2e12; at += 1e9) zone.wallTimeAt(at);
  const intl = watchIntl();
  for (let at = 0; at < 1.9e12; at += 77_777_777) zone.wallTimeAt(at);
  expect(intl).not.toHaveBeenCalled();
});

it("forgets offsets rather than grow without end", () => {
  const zone = timeZone("Asia/Tokyo");
  expect(zone.wallTimeAt(0)).toBe(9 * 3_600_000);
  for (let block = 1; block <= 50_000; block++) zone.wallTimeAt(block * 5e9);
  const intl = watchIntl();
  expect(zone.wallTimeAt(0)).toBe(9 * 3_600_000);
  expect(intl).toHaveBeenCalled();
});

it("forgets spellings of a zone rather than grow without end", () => {
  const first = timeZone("Europe/Oslo");
  expect(timeZone("Europe/Oslo")).toBe(first);
  for (let bits = 0; bits < 1000; bits++) {
    assertTimeZone(
      [..."antarctica/troll"].map((letter, i) => ((bits >> i) & 1 ? letter.toUpperCase() : letter)).join(""),
    );
  }
  expect(timeZone("Europe/Oslo")).not.toBe(first);
});
