import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseCron } from "../src/index.ts";
import { nextOrNull, previousOrNull } from "../src/internal.ts";
import { minutesOf, namesDay, runsAmong } from "./oracle.ts";

const DAY = 86_400_000;
const seed = 7;

function field(min: number, max: number, ...extras: fc.Arbitrary<string>[]) {
  const value = fc.integer({ min, max });
  const range = fc.tuple(value, value).map((ends) => ends.sort((a, b) => a - b).join("-"));
  const stepped = fc.tuple(fc.oneof(fc.constant("*"), value, range), fc.integer({ min: 1, max: max + 9 }));
  const item = fc.oneof(
    value.map(String),
    range,
    stepped.map((parts) => parts.join("/")),
    ...extras,
  );
  const list = fc.array(item, { minLength: 1, maxLength: 3 }).map((items) => items.join(","));
  return fc.oneof(fc.constant("*"), list, list);
}

const upTo = (min: number, max: number, write: (n: number) => string) => fc.integer({ min, max }).map(write);
const days = field(
  1,
  31,
  fc.constantFrom("L", "LW"),
  upTo(1, 30, (n) => `L-${n}`),
  upTo(1, 31, (n) => `${n}W`),
);
const weekdays = field(
  0,
  7,
  upTo(0, 7, (n) => `${n}L`),
  upTo(0, 39, (n) => `${n % 8}#${(n % 5) + 1}`),
);
const join = (...fields: fc.Arbitrary<string>[]) => fc.tuple(...fields).map((texts) => texts.join(" "));
const dayFields = join(days, field(1, 12), weekdays);

describe("against a slow reading of the dialect", () => {
  it.each([
    ["UTC", "2024-02-29"],
    ["America/New_York", "2026-03-08"],
    ["America/New_York", "2026-11-01"],
    ["Europe/Berlin", "2071-10-25"],
    ["Australia/Lord_Howe", "2019-10-05"],
    ["Australia/Lord_Howe", "2020-04-04"],
    ["Antarctica/Troll", "2020-10-25"],
    ["America/Sao_Paulo", "2017-10-15"],
    ["America/Sao_Paulo", "2018-02-18"],
    ["America/St_Johns", "2006-10-29"],
    ["America/Boa_Vista", "2000-10-08"],
    ["America/Boa_Vista", "2000-10-15"],
    ["Africa/Cairo", "2010-09-09"],
    ["Africa/Casablanca", "2019-06-09"],
    ["Asia/Kathmandu", "1985-12-31"],
    ["Pacific/Apia", "2011-12-30"],
    ["Pacific/Kwajalein", "1969-09-30"],
  ])("finds the same runs in %s around %s, from either side", async (tz, date) => {
    const [start, end] = [Date.parse(date) - DAY, Date.parse(date) + 2 * DAY];
    const minutes = minutesOf(start, end, tz);
    const oneWeekday = upTo(0, 6, (n) => `* * ${n}`);
    const texts = join(field(0, 59), field(0, 23), fc.oneof(fc.constant("* * *"), fc.constant("? * *"), oneWeekday));
    const probes = minutes.filter((_, i) => i % 10 === 0).flatMap(([instant]) => [instant, instant + 1]);

    await fc.assert(
      fc.property(texts, (text) => {
        const cron = parseCron(text);
        const runs = runsAmong(text, minutes);
        const inWindow = (run: number | null) => (run !== null && run >= start && run < end ? run : undefined);
        const wrong = probes.filter(
          (at) =>
            inWindow(nextOrNull(cron, at, tz)) !== runs.find((run) => run > at) ||
            inWindow(previousOrNull(cron, at, tz)) !== runs.findLast((run) => run < at) ||
            cron.matches(at, tz) !== runs.includes(at),
        );
        expect(wrong).toEqual([]);
      }),
      { seed: seed + start / DAY, numRuns: 15 },
    );
  });

  it("picks the same days over more than a year", async () => {
    await fc.assert(
      fc.property(dayFields, fc.integer({ min: -30_000, max: 60_000 }), (fields, firstDay) => {
        const text = `0 0 ${fields}`;
        const midnights = Array.from({ length: 400 }, (_, i) => (firstDay + i) * DAY);
        const cron = parseCron(text);
        expect(midnights.filter((at) => cron.matches(at))).toEqual(midnights.filter((at) => namesDay(text, at)));
      }),
      { seed, numRuns: 100 },
    );
  });
});

it("walks back over the very runs that it walked forward over", async () => {
  const texts = join(field(0, 59), field(0, 59), field(0, 23), dayFields);
  const zones = fc.constantFrom("UTC", "Europe/London", "America/Santiago", "Australia/Lord_Howe", "Africa/Casablanca");
  await fc.assert(
    fc.property(texts, zones, fc.integer({ min: 0, max: 3e12 }), (text, tz, from) => {
      const cron = parseCron(text);
      const first = nextOrNull(cron, from, tz);
      fc.pre(first !== null);
      expect(cron.previousRun(first, tz)).toBeLessThanOrEqual(from);
      expect(cron.previousRun(cron.nextRun(first, tz), tz)).toBe(first);
      expect(cron.matches(first, tz)).toBe(true);
    }),
    { seed, numRuns: 500 },
  );
});

it("parses any text or refuses it with its own code", async () => {
  const junk = fc.string({ unit: fc.constantFrom(..."0159*?,-/#LWmon\u0000é"), minLength: 1, maxLength: 4 });
  const any = fc.oneof(fc.constant("*"), fc.constant("1"), junk);
  await fc.assert(
    fc.property(join(any, any, any, any, any), (text) => {
      try {
        nextOrNull(parseCron(text), 0, "UTC");
      } catch (error) {
        expect(error).toMatchObject({ code: "CRON.INVALID_EXPRESSION" });
      }
    }),
    { seed, numRuns: 1000 },
  );
});
