import { expect, it } from "vitest";
import { jobRow } from "../../../tests/world/rows.ts";
import type { OnDuplicate } from "../../base/job-types.ts";
import { planAdmissions } from "./unique.ts";

const keyed = (id: string, columns = {}) => jobRow({ id, uniqueKey: "k", payload: id, ...columns });
const HOLDERS = {
  none: [],
  "another name's": [keyed("old", { name: "other" })],
  waiting: [keyed("old")],
  running: [keyed("old", { state: "running" })],
  retrying: [keyed("old", { startedAt: 1 })],
  "running, with a successor": [keyed("next", { behind: true }), keyed("old", { state: "running" })],
  "only a successor": [keyed("next", { behind: true })],
  "past its time to live": [keyed("old", { expiresAt: 10 })],
  "claimed in time": [keyed("old", { state: "running", claimedAt: 4, expiresAt: 5 })],
  "claimed too late": [keyed("old", { state: "running", claimedAt: 5, expiresAt: 5 })],
  "past its time, with a successor": [keyed("old", { expiresAt: 5 }), keyed("next", { behind: true })],
};

it.each<[keyof typeof HOLDERS, OnDuplicate[], string[], string[]]>([
  ["none", ["throw"], ["new a"], ["insert a of a"]],
  ["another name's", ["throw"], ["new a"], ["insert a of a"]],
  ["none", ["keep", "replace"], ["new a", "duplicate a"], ["insert a of b"]],
  ["waiting", ["keep", "throw"], ["duplicate old", "refused old"], []],
  ["waiting", ["replace", "replace"], ["duplicate old", "duplicate old"], ["update old of b"]],
  ["running", ["replace", "replace"], ["new a", "duplicate a"], ["insert a of b behind"]],
  ["retrying", ["replace", "keep"], ["new a", "duplicate old"], ["insert a of a behind"]],
  ["running, with a successor", ["replace"], ["duplicate next"], ["update next of a behind"]],
  ["only a successor", ["throw"], ["refused next"], []],
  ["past its time to live", ["keep", "keep"], ["new a", "duplicate a"], ["insert a of a", "update old of old"]],
  ["claimed in time", ["keep"], ["duplicate old"], []],
  ["claimed too late", ["throw", "keep"], ["new a", "duplicate a"], ["insert a of a behind"]],
  ["past its time, with a successor", ["keep"], ["duplicate next"], ["update old of old"]],
])("with the holder %s, %j is answered %j", (holders, modes, verdicts, writes) => {
  const admissions = modes.map((onDuplicate, index) => ({ job: keyed("ab"[index]!), onDuplicate }));
  const plan = planAdmissions(admissions, HOLDERS[holders], 10);
  const written = (["insert", "update"] as const).flatMap((kind) =>
    plan[kind].map(({ id, payload, behind }) => `${kind} ${id} of ${payload}${behind ? " behind" : ""}`),
  );
  expect(plan.verdicts.map(({ outcome, job }) => `${outcome} ${job.id}`)).toEqual(verdicts);
  expect(written).toEqual(writes);
  expect(plan.update.every(({ version }) => version === 2)).toBe(true);
});
