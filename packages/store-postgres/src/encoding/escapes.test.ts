import * as fc from "fast-check";
import { expect, it } from "vitest";
import { escaped, unescaped } from "./escapes.ts";

const pieces = ["\\", "u", "00e9", "d83d", "\ud83d", "\ude00", "😀", "é", "日", "\0", "\x7f", "\x80", '"', "\uffff"];

it("stores the same value in ASCII, and reads back the very text", async () => {
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces)), (parts) => {
      const json = JSON.stringify(parts.join(""));
      const stored = escaped(json, () => false);
      expect(Buffer.byteLength(stored)).toBe(stored.length);
      expect(JSON.parse(stored)).toBe(parts.join(""));
      expect(unescaped(stored)).toBe(json);
    }),
    { numRuns: 2000 },
  );
});
