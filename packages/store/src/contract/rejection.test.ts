import { expect, it } from "vitest";
import { rejectionOf, withRejection } from "./rejection.ts";

it("marks an error without showing in its fields", () => {
  const error = withRejection(new Error("no"), "locked");
  expect([rejectionOf(error), rejectionOf(new Error("no")), rejectionOf(undefined)]).toEqual([
    "locked",
    undefined,
    undefined,
  ]);
  expect({ ...error }).toEqual({});
});
