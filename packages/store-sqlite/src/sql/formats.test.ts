import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { FORMAT_1 } from "./format-1.ts";
import { FORMAT_2 } from "./format-2.ts";

it.each([
  ["0.1.0", FORMAT_1, "4717f725bc935f7164380f44b9f3b92a2f55049f9d4dca2233ba376dc943d5f5"],
  ["0.2.0", FORMAT_2, "f0c6016f1ff44560fce0f8c7a092727f32aaad78f5112fbc8825d4daea4551ab"],
])("has the SQL that %s ran", (_release, statements, hash) => {
  expect(createHash("sha256").update(statements.join(";\n")).digest("hex")).toBe(hash);
});
