import { describe, expect, it } from "vitest";
import { ended, jobRow, revised, scheduleRow, T } from "../../store/tests/conformance/rows.ts";
import { allJobs, claim, declare, insert, stored, update } from "../../store/tests/conformance/steps.ts";
import { editByHand, freshPath, openBackend, readJson } from "../tests/folders.ts";

describe("an edit by hand", () => {
  it("is seen by the next call, and survives later writes", async () => {
    const path = freshPath();
    const backend = openBackend(path);
    await insert(backend, jobRow(1, { payload: '{"to":"ann"}' }));
    editByHand(path, (root) => (root.jobs[0].payload.to = "bob"));
    expect((await stored(backend, 1)).payload).toBe('{"to":"bob"}');
    await insert(backend, jobRow(2));
    expect(readJson(path).jobs[0].payload).toEqual({ to: "bob" });
  });

  it("refuses a write that was prepared before it", async () => {
    const path = freshPath();
    const backend = openBackend(path);
    await insert(backend, jobRow(1));
    await declare(backend, scheduleRow("s"));
    editByHand(path, (root) => (root.jobs[0].state = root.schedules[0].state = "paused"));
    expect(await backend.commit({ update: [revised(jobRow(1))] })).toBe(false);
    const fired = [{ id: "s", expected: 1, row: scheduleRow("s", { version: 2 }) }];
    expect(await backend.commit({ schedules: fired })).toBe(false);

    const edited = await stored(backend, 1);
    editByHand(path, (root) => (root.schedules[0].tags = ["unrelated"]));
    expect(await backend.commit({ update: [revised(jobRow(1))] })).toBe(false);
    await update(backend, revised(edited, { attempts: 1 }));
    expect(readJson(path).jobs[0]).toMatchObject({ state: "paused", attempts: 1 });
  });

  it("ends the lease of a running job whose state it changes, and no other", async () => {
    const path = freshPath();
    const backend = openBackend(path);
    await insert(backend, jobRow(1), jobRow(2));
    const leases = await claim(backend);
    editByHand(path, (root) => {
      root.jobs[0].state = "cancelled";
      root.jobs[1].tags = ["watched"];
    });
    expect(await backend.renew({ now: T, storeClock: false, leases, leaseMs: null })).toEqual([leases[0]]);
    expect(await backend.commit({ update: [ended(leases[0]!)] })).toBe(false);
    expect(await backend.settle([ended(leases[1]!)])).toEqual([]);
    expect(await allJobs(backend)).toMatchObject([{ state: "cancelled" }, { state: "completed", tags: ["watched"] }]);
  });
});
