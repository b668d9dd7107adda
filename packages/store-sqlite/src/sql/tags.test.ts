import { expect, it } from "vitest";
import { jobRow, jobRows } from "../../../store/tests/conformance/rows.ts";
import { claim } from "../../../store/tests/conformance/steps.ts";
import { connect, freshPath, opened } from "../../tests/files.ts";

it.each(['["x"', "7"])("reads the damaged tags %s as none, and harms no other job", async (damage) => {
  const path = freshPath();
  const backend = opened({ path, synchronous: "off" });
  await backend.commit({ insert: jobRows(2, () => ({ tags: ["x"] })) });
  connect(path).prepare("UPDATE belfry_jobs SET tags = ? WHERE id = ?").run(damage, jobRow(1).id);
  expect(await backend.listJobs({ tag: "x", limit: 9 })).toEqual([jobRow(2, { tags: ["x"] })]);
  expect(await claim(backend)).toMatchObject([{ tags: [] }, { tags: ["x"] }]);
});
