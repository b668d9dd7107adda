import { expect, it } from "vitest";
import { safeJson, safeText } from "./safe-text.ts";

it.each([
  ["a\n\t\x1b[2J\x7f\x9b\u2028\u202e", String.raw`a\n\t\u001b[2J\u007f\u009b\u2028\u202e`],
  ["postgres://app:p@ss/w#rd@db/app", "postgres://app:***@db/app"],
  ["redis://:secret@cache", "redis://:***@cache"],
  [
    "postgresql://db/app?user=app&password=secret&sslpassword=key",
    "postgresql://db/app?user=app&password=***&sslpassword=***",
  ],
  ["https://example.com:8443/users/@ada", "https://example.com:8443/users/@ada"],
  ["naïve 日本 👩‍💻", "naïve 日本 👩‍💻"],
])("makes text safe to print (%#)", (text, safe) => {
  expect(safeText(text)).toBe(safe);
});

it("writes JSON that has no raw control character, and parses to the same value", () => {
  const value = { "key\x9b": ["\x1b\x7f\u202e\n\\n", 1, null] };
  expect(safeJson(value)).toMatch(/^[ -~]+$/);
  expect(JSON.parse(safeJson(value))).toEqual(value);
});
