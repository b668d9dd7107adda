import { expect, it } from "vitest";
import { withCauses } from "./error-text.ts";

it.each([
  [undefined, "the disk is full"],
  [[{ message: "full" }], "the disk is full"],
  [[{ message: "closed", code: "E1" }], "the disk is full (caused by: E1: closed)"],
  [[{ message: "E1: a", code: "E1" }, { message: "b" }, { message: "b" }], "the disk is full (caused by: E1: a; b)"],
])("follows a message with the causes %j, saying nothing twice", (causes, text) => {
  expect(withCauses({ message: "the disk is full", ...(causes && { causes }) })).toBe(text);
});
