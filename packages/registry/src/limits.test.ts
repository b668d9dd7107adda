import { describe, expect, it } from "vitest";
import { defineJob, JobRegistry } from "./index.ts";

const rate = { limit: 5, perMs: 1000 };

describe("the options for traffic", () => {
  it.each<[object, string]>([
    [{ fair: "yes" }, 'fair of job "a" must be true or false'],
    [{ concurrency: { limit: 2, ordered: true } }, "must be 1, since ordered jobs run one at a time, got 2"],
    [{ concurrency: { limit: 1, ordered: "yes" } }, 'must be true, false or "strict"'],
    [{ concurrency: { limit: 1, cost: () => 1 } }, 'unknown option "concurrency.cost"'],
    [{ concurrency: { limit: 1, group: 5 } }, 'concurrency.group of job "a" must be a string'],
    [{ rateLimit: { ...rate, group: "" } }, 'rateLimit.group of job "a" must not be empty'],
    [{ rateLimit: { ...rate, group: "g".repeat(101) } }, "at most 100 characters"],
    [{ rateLimit: { ...rate, cost: 3 } }, "must be a function of the payload"],
    [{ rateLimit: { ...rate, limit: Infinity } }, "must be a whole number from 1 up, got Infinity"],
  ])("refuse %j", (options, words) => {
    expect(() => defineJob({ name: "a", ...options })).toThrow(words);
  });

  it("take a key with no cap, and ordered: false with any limit", () => {
    const concurrency = { limit: Infinity, key: String, ordered: false };
    expect(defineJob({ name: "a", concurrency, fair: true })).toMatchObject({ concurrency, fair: true });
  });
});

describe("a registry", () => {
  const inGroup = (name: string, limit: number, perMs = 1000) =>
    defineJob({ name, concurrency: { group: "g", limit }, rateLimit: { group: "g", limit: 5, perMs } });

  it("refuses two sets of numbers for one group's limit, and stays as it was", () => {
    const registry = new JobRegistry([inGroup("a", 1), inGroup("b", 1), defineJob({ name: "c", rateLimit: rate })]);
    expect(() => registry.register(inGroup("d", 2))).toThrow(
      'concurrency of group "g" is 1 in job "a", but 2 in job "d"',
    );
    expect(() => registry.register(inGroup("a", 1, 9), { replace: true })).toThrow("5 in 1000 ms");
    expect(registry.revision).toBe(3);
  });

  it("lets a group's only definition be replaced with other numbers", () => {
    const registry = new JobRegistry([inGroup("a", 1)]);
    registry.register(inGroup("a", 2), { replace: true });
    expect(registry.resolve("a")?.concurrency?.limit).toBe(2);
  });
});
