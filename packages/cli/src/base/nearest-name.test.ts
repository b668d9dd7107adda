import { expect, it } from "vitest";
import { nearestName } from "./nearest-name.ts";

it.each([
  ["send-digets", "send-digest"],
  ["SEND_DIGEST", "send-digest"],
  ["snyc", "sync"],
  ["report", undefined],
])("takes %s for %s", (text, meant) => {
  expect(nearestName(text, ["send-invoice", "send-digest", "sync"])).toBe(meant);
});
