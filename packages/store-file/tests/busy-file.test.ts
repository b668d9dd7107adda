import type * as fs from "node:fs";
import { scheduler } from "node:timers/promises";
import { afterEach, expect, it, vi } from "vitest";
import { jobRow } from "../../store/tests/conformance/rows.ts";
import { insert } from "../../store/tests/conformance/steps.ts";
import { editByHand, freshPath, openBackend, readJson } from "./folders.ts";

const beforeRename = vi.hoisted(() => vi.fn());

vi.mock("node:fs", async (original) => {
  const real = await original<typeof fs>();
  return { ...real, renameSync: (from: string, to: string) => (beforeRename(), real.renameSync(from, to)) };
});

afterEach(() => {
  beforeRename.mockReset();
  vi.restoreAllMocks();
});

const refusal = (code: string) => () => {
  throw Object.assign(new Error(code), { code });
};

it.each(["EPERM", "EACCES", "EBUSY"])("renames again after %s, as Windows gives for a file in use", async (code) => {
  const path = freshPath();
  beforeRename.mockImplementationOnce(refusal(code)).mockImplementationOnce(refusal(code));
  await insert(openBackend(path), jobRow(1));
  expect(readJson(path).jobs).toHaveLength(1);
});

it("keeps an edit that was saved between two tries", async () => {
  const path = freshPath();
  const backend = openBackend(path);
  await insert(backend, jobRow(1));
  beforeRename.mockImplementationOnce(() => {
    editByHand(path, (root) => (root.jobs[0].name = "b"));
    refusal("EPERM")();
  });
  await insert(backend, jobRow(2));
  expect(readJson(path).jobs).toMatchObject([{ name: "b" }, { name: "a" }]);
});

it("gives up with the cause, before others would take its lock for abandoned", async () => {
  const wait = vi.spyOn(scheduler, "wait").mockResolvedValue();
  beforeRename.mockImplementation(refusal("EPERM"));
  await expect(insert(openBackend(freshPath()), jobRow(1))).rejects.toMatchObject({ cause: { code: "EPERM" } });
  expect(wait.mock.calls.reduce((sum, [ms]) => sum + ms, 0)).toBeLessThan(2500);
});
