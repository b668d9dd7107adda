import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findSyntaxFault } from "./json-syntax.ts";

function parses(text: string) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

describe("findSyntaxFault", () => {
  it.each([
    ["", 0, "expected a value, but found the end of the file"],
    ['{"a": 1,}', 8, 'expected a key in double quotes, but found "}"'],
    ['{"a" 1}', 5, 'expected ":", but found "1}"'],
    ["[1 2]", 3, 'expected "," or "]", but found "2]"'],
    ["{} {}", 3, 'expected the end of the file, but found "{}"'],
    ['{"a\n": 1}', 3, 'expected a closing quote, but found "\\n\\": 1}"'],
    ['"C:\\Users"', 3, "a backslash in text must be doubled"],
    ['{"a": 1, "a": 2}', 12, 'the key "a" appears twice in one object'],
    ["[\u00a0\u009b]", 1, 'expected a value, but found "\\u00a0\\u009b]"'],
    ["[".repeat(5000), 1001, "values are nested more than 1000 deep"],
  ])("places fault %#", (text, offset, problem) => {
    expect(findSyntaxFault(text)).toEqual({ offset, problem });
  });

  it("takes text with a million escapes", () => {
    expect(findSyntaxFault(JSON.stringify("\n".repeat(1_000_000)))).toBeUndefined();
  });

  it("agrees with JSON.parse on JSON with a slip in it", async () => {
    const slip = fc.constantFrom("", ...'{}[]",:\\ \n\t\f0-.eu/');
    const property = fc.property(fc.json({ stringUnit: "binary" }), fc.nat(), fc.nat(2), slip, (json, at, cut, put) => {
      const place = at % json.length;
      const text = json.slice(0, place) + put + json.slice(place + cut);
      const fault = findSyntaxFault(text);
      expect(findSyntaxFault(json)).toBeUndefined();
      if (!fault?.problem.includes("twice")) expect(fault === undefined).toBe(parses(text));
    });
    await fc.assert(property, { seed: 1, numRuns: 3000 });
  });
});
