import { expect, it } from "vitest";
import { FieldScanner } from "./field-scanner.ts";
import { DAY, type Field, HOUR, MINUTE, MONTH, WEEKDAY, YEAR } from "./fields.ts";

function scan(field: Field, text: string) {
  const scanner = new FieldScanner(text);
  scanner.read(field);
  const bits = BigInt(scanner.low) | (BigInt(scanner.high) << 31n);
  return Array.from({ length: 62 }, (_, bit) => bit).flatMap((bit) =>
    (bits >> BigInt(bit)) & 1n ? [bit + field.min] : [],
  );
}

it.each([
  [MINUTE, "29-32,59", [29, 30, 31, 32, 59]],
  [MINUTE, "*/100", [0]],
  [MINUTE, `5/${"9".repeat(400)}`, [5]],
  [MINUTE, "10/20", [10, 30, 50]],
  [MONTH, "Jan-AUGUST/4,may", [1, 5]],
  [WEEKDAY, "mon/2", [1, 3, 5, 7]],
  [WEEKDAY, "SAT-SUN", [6, 7]],
  [WEEKDAY, "SUN-SUN", [0]],
])("reads the values of a field (%#)", (field, text, values) => {
  expect(scan(field, text)).toEqual(values);
});

it.each([
  [HOUR, "1,25,3", 'hour "25" in "1,25,3" must be from 0 to 23'],
  [HOUR, "22-2", 'is a reversed range; ranges run upwards within 0 to 23, as in "22-23,0-2"'],
  [YEAR, "2030-2025", 'as in "2025-2030"'],
  [YEAR, "26", 'year "26" in "26" must be from 1970 to 9999'],
  [MINUTE, "*/0", 'minute "*/0" in "*/0" must have a step of 1 or more'],
  [DAY, "L-31", 'must have a number from 0 to 30 after "L-"'],
  [DAY, "?,1", 'day of month "?" in "?,1" must be from 1 to 31'],
  [WEEKDAY, "1#6", 'must have a number from 1 to 5 after "#"'],
  [WEEKDAY, "MOND", 'day of week "MOND" in "MOND" must be from 0 to 7, or SUN to SAT'],
])("names the field, the value and the rule (%#)", (field, text, message) => {
  expect(() => scan(field, text)).toThrow(message);
});
