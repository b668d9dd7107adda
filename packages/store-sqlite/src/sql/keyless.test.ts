import { byTurn } from "@belfry/store/internal";
import { expect, it } from "vitest";
import { jobRows, repertoireOf, T } from "../../../store/tests/conformance/rows.ts";
import { expectClaim, serials } from "../../../store/tests/conformance/steps.ts";
import { opened } from "../../tests/files.ts";

const NAMES = [..."abcde"];

it.each<[string, (serial: number) => number]>([
  ["in turn", (n) => n % 5],
  ["in blocks", (n) => 4 - Math.floor((n - 1) / 40)],
  ["unevenly", (n) => (n % 10 ? 0 : (n / 10) % 5)],
])("claims in exact order from names that were queued %s", async (_, nameOf) => {
  const backend = opened({ path: ":memory:" });
  const jobs = jobRows(200, (n) => ({ name: NAMES[nameOf(n)]!, runAt: T - ((n * 7) % 3) }));
  await backend.commit({ insert: jobs });
  const expected = serials(jobs.toSorted(byTurn));
  for (const count of [1, 5, 7, 20, 50, 99, 99]) {
    await expectClaim(backend, { repertoire: repertoireOf(NAMES), count }, expected.splice(0, count));
  }
  expect(expected).toEqual([]);
});
