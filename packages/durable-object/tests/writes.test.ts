import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { Workerd } from "./workerd/runtime.ts";

const workerd = new Workerd("meter-worker.ts", { Meter: { useSQLite: true } });
beforeAll(() => workerd.start());
afterAll(() => workerd.remove());

describe("in workerd", () => {
  it("a plain job costs the row writes that the README states", async () => {
    const costOf = (count: number) => workerd.call("Meter", "cost", "costOf", count);
    // The first job pays for the tables.
    await costOf(1);
    for (const count of [1, 100]) {
      expect(await costOf(count)).toEqual({
        queue: { rows: 3 * count, alarms: 1 },
        run: { rows: 4 * count, alarms: 2 },
        remove: { rows: count, alarms: 2 },
      });
    }
  });

  it("a row that is too large or breaks a constraint is marked as a bad row", async () => {
    expect(await workerd.call("Meter", "marks", "rejections")).toEqual(["bad row", "bad row", "unmarked"]);
  });

  it("a row that cannot be claimed or deleted harms only itself", async () => {
    const states = await workerd.call("Meter", "refused", "withRefusedRows");
    expect(states).toEqual(["pending,completed,completed", "pending,completed"]);
  });
});
