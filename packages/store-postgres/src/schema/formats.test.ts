import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { schemaNamed } from "./base/quoting.ts";
import { format1 } from "./format-1.ts";
import { format2 } from "./format-2.ts";

const ODD = `it's "odd" $belfry$`;

it.each([
  ["0.1.0", "belfry", format1, "bcc13e3b3cb28a5213536cb9fce9dbccbd450ae5b310ea49637f396c04d8737a"],
  ["0.1.0", ODD, format1, "9d4b72027ef508a0fcdfc1cb659cb3109955523315e58b3c33b036075c13521a"],
  ["0.2.0", "belfry", format2, "a0c7e37bb0f4def77788a4bd49a8f530f1b5042159afca5a4098176d32f085d2"],
  ["0.2.0", ODD, format2, "695b37852e73dbce3edff215f20fca22ac16aa0fe413ee75d0483a23a052c856"],
])("has the SQL that %s ran for the schema %j", (_release, name, format, hash) => {
  const sql = format(schemaNamed(name), 10_000);
  expect(createHash("sha256").update(sql).digest("hex")).toBe(hash);
});
