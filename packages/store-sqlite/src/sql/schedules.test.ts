import { expect, it } from "vitest";
import { scheduleRow } from "../../../store/tests/conformance/rows.ts";
import { declare } from "../../../store/tests/conformance/steps.ts";
import { opened } from "../../tests/files.ts";

it("removes a schedule that is expected to be absent only if it is", async () => {
  const backend = opened({ path: ":memory:" });
  const schedules = [{ id: "s", expected: null, row: null }];
  expect(await backend.commit({ schedules })).toBe(true);
  await declare(backend, scheduleRow("s"));
  expect(await backend.commit({ schedules })).toBe(false);
});
