import { runInNewContext } from "node:vm";
import { expect, it } from "vitest";
import { printable, show } from "./show.ts";

const cycle: unknown[] = [];
cycle.push(cycle);

it.each([
  ["a\n\u001b[2J\u009b\u202e", String.raw`"a\n\u001b[2J\u009b\u202e"`],
  ["x".repeat(500), `"${"x".repeat(79)}…"`],
  [["x".repeat(77) + "😀"], `["${"x".repeat(77)}…`],
  ["é😀\u00a0\u200b\u{e0041}", String.raw`"é😀\u00a0\u200b\udb40\udc41"`],
  ["9 \u202fam\u2028", String.raw`"9 \u202fam\u2028"`],
  [null, "null"],
  [5n, "5n"],
  [NaN, "NaN"],
  [Symbol("s"), "Symbol(s)"],
  [() => 1, "a function"],
  [new Date(0), "1970-01-01T00:00:00.000Z"],
  [new Date(NaN), "an invalid Date"],
  [runInNewContext("new Date(0)"), "1970-01-01T00:00:00.000Z"],
  [runInNewContext("({ a: 1 })"), '{"a":1}'],
  [new Map(), "an instance of Map"],
  [Object.create(null), "{}"],
  [{ toJSON: () => undefined }, "an object"],
  [cycle, "an object"],
])("shows any value as one short, harmless line (%#)", (value, shown) => {
  expect(show(value)).toBe(shown);
});

it("escapes the controls in text, and leaves joined emoji and no-break spaces as they are", () => {
  expect(printable("\n\u009b\u2028👩‍💻\u00a0")).toBe("\\u000a\\u009b\\u2028👩‍💻\u00a0");
});
