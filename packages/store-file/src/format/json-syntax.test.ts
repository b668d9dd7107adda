import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { checkSyntax } from "./json-syntax.ts";

function findSyntaxFault(text: string) {
  try {
    checkSyntax(text, (offset, problem) => {
      throw { offset, problem };
    });
    return undefined;
  } catch (fault) {
    return fault as { offset: number; problem: string };
  }
}

function parses(text: string) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

describe("checkSyntax", () => {
  it.each([
    ["", 0, "expected a value, but found the end of the file"],
    ['{"a": 1,}', 8, 'expected a key in double quotes, but found "}"'],
    ['{"a" 1}', 5, 'expected ":", but found "1}"'],
    ["[1 2]", 3, 'expected "," or "]", but found "2]"'],
    ["{} {}", 3, 'expected the end of the file, but found "{}"'],
    ['{"a\n": 1}', 1, "text must have a closing quote on the same line"],
    ['"C:\\Users"', 0, "a backslash in text must be doubled"],
    ['"C:\\users"', 0, "a backslash in text must be doubled"],
    ['["a\tb"]', 1, "a tab or another control character in text must be escaped, as in \\t"],
    ["[1.]", 1, "a number must end with a digit"],
    ["[1,]", 3, 'expected a value, but found "]"'],
    ['[{"a": 1]', 8, 'expected "," or "}", but found "]"'],
    ['{"a": [1', 8, 'expected "," or "]", but found the end of the file'],
    ["[1] // one", 4, "comments are not allowed, since the next write would drop them"],
    ["[/* none */]", 1, "comments are not allowed, since the next write would drop them"],
    ['{"a": 1, "a": 2}', 9, 'the key "a" appears twice in one object'],
    ['{"a": {"a": 1}, "\\u0061": 2}', 16, 'the key "a" appears twice in one object'],
    ['{"a":'.repeat(100_000), 5005, "values are nested more than 1000 deep"],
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
