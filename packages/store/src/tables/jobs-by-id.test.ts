import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { jobId, jobRow, revised } from "../../tests/conformance/rows.ts";
import { sortedById } from "../../tests/conformance/steps.ts";
import type { JobRow } from "../contract/rows.ts";
import { JobsById } from "./jobs-by-id.ts";

describe("JobsById", () => {
  it("agrees with a Map, whichever way the ids are walked", async () => {
    const walk = fc.record({
      removes: fc.boolean(),
      from: fc.integer({ min: 400, max: 800 }),
      length: fc.nat(400),
      step: fc.constantFrom(1, -1, 2, 0),
    });
    const property = fc.property(fc.array(walk), (walks) => {
      const jobs = new JobsById();
      const model = new Map<string, JobRow>();
      for (const { removes, from, length, step } of walks) {
        for (const serial of Array.from({ length }, (_, n) => from + n * step)) {
          const old = model.get(jobId(serial));
          if (jobs.get(jobId(serial)) !== old) return false;
          if (!removes) {
            const next = old ? revised(old) : jobRow(serial);
            jobs[old ? "replace" : "add"](next);
            model.set(next.id, next);
          } else if (old) {
            jobs.delete(old);
            model.delete(old.id);
          }
        }
      }
      expect(jobs.toArray()).toEqual(sortedById([...model.values()]));
    });
    await fc.assert(property, { seed: 1, numRuns: 50 });
  });
});
