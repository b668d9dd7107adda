import { it } from "vitest";
import { jobRow, jobRows, handledNamesOf, T } from "../../../store/tests/conformance/rows.ts";
import { expectClaim, expectRest } from "../../../store/tests/conformance/steps.ts";
import { connect, freshPath, opened } from "../../tests/files.ts";

it.each([
  "DELETE FROM belfry_jobs",
  "UPDATE belfry_jobs SET state = 'cancelled'",
  `UPDATE belfry_jobs SET run_at = ${T + 1}`,
])("goes on to the next job of a key after %s on its first", async (edit) => {
  const path = freshPath();
  const backend = opened({ path, synchronous: "off" });
  const handledNames = handledNamesOf([], { a: { concurrency: 5 } });
  await backend.commit({ insert: jobRows(2, () => ({ concurrencyKey: "k" })) });
  connect(path).prepare(`${edit} WHERE id = ?`).run(jobRow(1).id);
  await expectClaim(backend, { handledNames }, [2]);
  await expectRest(backend, handledNames, T);
});
