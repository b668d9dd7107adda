import { expect, it, vi } from "vitest";
import { BelfryError, isBelfryError } from "./index.ts";

it("carries its code in the message, and its cause", () => {
  const cause = new Error("disk full");
  const error = new BelfryError("STORE.UNAVAILABLE", "cannot write", { cause });
  expect(error).toBeInstanceOf(Error);
  expect(error).toMatchObject({ name: "BelfryError", code: "STORE.UNAVAILABLE", cause });
  expect(error.message).toBe("STORE.UNAVAILABLE: cannot write");
});

it("narrows by code", () => {
  const error = new BelfryError("A.B", "text");
  expect([isBelfryError(error), isBelfryError(error, "A.B"), isBelfryError(error, "A.C")]).toEqual([true, true, false]);
});

it.each([null, undefined, "A.B", new Error("A.B"), { name: "BelfryError", code: "A.B" }])("rejects %o", (value) => {
  expect(isBelfryError(value)).toBe(false);
});

it("recognises an error from another copy of the package", async () => {
  vi.resetModules();
  const copy = await import("./belfry-error.ts");
  expect(copy.BelfryError).not.toBe(BelfryError);
  expect(isBelfryError(new copy.BelfryError("A.B", "text"))).toBe(true);
  expect(new copy.BelfryError("A.B", "text") instanceof BelfryError).toBe(true);
});

it("keeps subclasses apart", () => {
  class Special extends BelfryError {}
  expect(new Special("A.B", "text") instanceof Special).toBe(true);
  expect(new BelfryError("A.B", "text") instanceof Special).toBe(false);
});
