import { describe, expect, it } from "vitest";
import { excerpt } from "./errors.ts";

describe("excerpt", () => {
  it("cuts a long value short", () => {
    expect(excerpt("x".repeat(999))).toBe(`"${"x".repeat(79)}...`);
  });

  it("shows what a terminal would hide or obey, and leaves other text as it is", () => {
    expect(excerpt("é😀\n\u001b\u009b\u202e\u{e0041}")).toBe('"é😀\\n\\u001b\\u009b\\u202e\\udb40\\udc41"');
  });
});
