import { describe, expect, it } from "vitest";
import { DEFAULT_RETRY_POLICY, resolveRetryPolicy } from "./index.ts";

describe("resolveRetryPolicy", () => {
  it("lays each layer over the last, field by field", () => {
    const policy = resolveRetryPolicy({ maxAttempts: 2, factor: 2 }, undefined, { maxAttempts: 3, factor: undefined });
    expect(policy).toEqual({ ...DEFAULT_RETRY_POLICY, maxAttempts: 3, factor: 2 });
  });

  it("takes its form from the last layer that chooses one", () => {
    expect(resolveRetryPolicy({ factor: 2 }, { delaysMs: [5] }, { maxAttempts: 2, jitter: false })).toEqual({
      maxAttempts: 2,
      delaysMs: [5],
    });
    expect(resolveRetryPolicy({ delaysMs: [5] }, { factor: 2 })).toEqual({ ...DEFAULT_RETRY_POLICY, factor: 2 });
  });

  it("raises an inherited ceiling to a longer first wait, but not one written beside it", () => {
    expect(resolveRetryPolicy({ baseDelayMs: 3_600_000 })).toMatchObject({ maxDelayMs: 3_600_000 });
    expect(resolveRetryPolicy({ baseDelayMs: 3_600_000, maxDelayMs: 10 })).toMatchObject({ maxDelayMs: 10 });
  });

  it("keeps its own copy of a list", () => {
    const delaysMs = [1];
    const policy = resolveRetryPolicy({ delaysMs });
    delaysMs.pop();
    expect(policy).toMatchObject({ delaysMs: [1] });
  });

  it.each([
    [3, "a retry policy must be an object such as { maxAttempts: 3 }, got 3"],
    [null, "got null"],
    [[1, 2], "got a list of 2"],
    [{ maxAttempts: 0 }, "maxAttempts must be a whole number from 1 up (the first attempt counts), got 0"],
    [{ maxAttempts: Infinity }, "got Infinity"],
    [{ baseDelayMs: "1s" }, 'baseDelayMs must be a number of milliseconds from 0 to 2^53 - 1, got "1s"'],
    [{ maxDelayMs: NaN }, "got NaN"],
    [{ factor: 0.5 }, "factor must be a finite number from 1 up, got 0.5"],
    [{ factor: true }, "got true"],
    [{ jitter: {} }, "jitter must be true or false, got object"],
    [{ delaysMs: [] }, "delaysMs must be a list of at least one wait"],
    [{ delaysMs: [1, -1] }, "delaysMs[1] must be"],
    [{ delaysMs: [1], jitter: true }, "cannot go with jitter; drop one"],
    [{ retries: 3 }, 'unknown field "retries"; a retry policy has maxAttempts'],
  ])("refuses %j", (options, message) => {
    expect(() => resolveRetryPolicy(options as never)).toThrow(
      expect.objectContaining({ code: "RETRY.INVALID_POLICY", message: expect.stringContaining(message) }),
    );
  });
});
