import { byTurn } from "@belfry/store/internal";
import { expect, it } from "vitest";
import { jobRows, handledNamesOf, T } from "../../../store/tests/conformance/rows.ts";
import { expectClaim, serials } from "../../../store/tests/conformance/steps.ts";
import { opened } from "../../tests/files.ts";

const NAMES = [..."abcdefgh"];
const scattered = (serial: number) => T - ((serial * 7) % 3);
const rising = (serial: number) => T - 200 + (serial >> 1);

it.each<[string, (serial: number) => number, (serial: number) => number]>([
  ["in turn", (n) => n % 8, rising],
  ["in turn, for scattered times", (n) => n % 8, scattered],
  ["in blocks", (n) => 7 - Math.floor((n - 1) / 25), rising],
  ["in blocks, for scattered times", (n) => 7 - Math.floor((n - 1) / 25), scattered],
  ["unevenly", (n) => (n % 10 ? 0 : (n / 10) % 8), rising],
])("claims in exact order from names that were queued %s", async (_, nameOf, timeOf) => {
  const backend = opened({ path: ":memory:" });
  const jobs = jobRows(200, (n) => ({ name: NAMES[nameOf(n)]!, runAt: timeOf(n) }));
  await backend.commit({ insert: jobs });
  const expected = serials(jobs.toSorted(byTurn));
  for (const count of [1, 5, 7, 20, 50, 99, 99]) {
    await expectClaim(backend, { handledNames: handledNamesOf(NAMES), count }, expected.splice(0, count));
  }
  expect(expected).toEqual([]);
});
