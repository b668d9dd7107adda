import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { FORMAT_1 } from "./format-1.ts";

it("is the SQL that 0.1.0 ran", () => {
  const hash = createHash("sha256").update(FORMAT_1.join(";\n")).digest("hex");
  expect(hash).toBe("4717f725bc935f7164380f44b9f3b92a2f55049f9d4dca2233ba376dc943d5f5");
});
