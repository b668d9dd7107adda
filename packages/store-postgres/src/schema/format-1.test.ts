import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { format1 } from "./format-1.ts";
import { schemaNamed } from "./base/quoting.ts";

it.each([
  ["belfry", "bcc13e3b3cb28a5213536cb9fce9dbccbd450ae5b310ea49637f396c04d8737a"],
  [`it's "odd" $belfry$`, "9d4b72027ef508a0fcdfc1cb659cb3109955523315e58b3c33b036075c13521a"],
])("is the SQL that 0.1.0 ran for the schema %j", (name, hash) => {
  expect(
    createHash("sha256")
      .update(format1(schemaNamed(name)))
      .digest("hex"),
  ).toBe(hash);
});
