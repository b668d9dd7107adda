import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DEFAULT_RETRY_POLICY, retryDelayMs, type RetryPolicy } from "./index.ts";

const seeded = { seed: 11, numRuns: 500 };
const ms = fc.oneof(fc.constant(0), fc.double({ min: 0, max: 1e7, noNaN: true }), fc.maxSafeNat());
const exact = fc.record({
  maxAttempts: fc.constant(5),
  baseDelayMs: ms,
  factor: fc.double({ min: 1, max: 100, noNaN: true }),
  maxDelayMs: ms,
  jitter: fc.constant(false),
});
const attempt = fc.oneof(fc.integer({ min: 1, max: 10 }), fc.integer({ min: 1 }));

const waits = (policy: RetryPolicy) => [1, 2, 3, 4, 5, 6].map((attempt) => retryDelayMs(policy, attempt));

describe("retryDelayMs", () => {
  it("by default waits 1 s times 4, up to 5 min", () => {
    expect(waits({ ...DEFAULT_RETRY_POLICY, jitter: false })).toEqual([1000, 4000, 16_000, 64_000, 256_000, 300_000]);
  });

  it("follows a list, and repeats its last wait", () => {
    expect(waits({ maxAttempts: 9, delaysMs: [50, 0, 7] })).toEqual([50, 0, 7, 7, 7, 7]);
  });

  it("gives whole milliseconds that never shrink and never pass the ceiling", async () => {
    await fc.assert(
      fc.property(exact, attempt, (policy, attempt) => {
        const delay = retryDelayMs(policy, attempt);
        const next = retryDelayMs(policy, attempt + 1);
        return Number.isSafeInteger(delay) && delay >= 0 && delay <= next && next <= policy.maxDelayMs;
      }),
      seeded,
    );
  });

  it("keeps a jittered wait from half to the whole of the exact one", async () => {
    await fc.assert(
      fc.property(
        exact,
        attempt,
        fc.double({ min: 0, max: 1, maxExcluded: true, noNaN: true }),
        (policy, attempt, draw) => {
          const whole = retryDelayMs(policy, attempt);
          const delay = retryDelayMs({ ...policy, jitter: true }, attempt, () => draw);
          return Number.isSafeInteger(delay) && delay >= whole / 2 && delay <= whole;
        },
      ),
      seeded,
    );
  });

  it("spreads jittered waits by the draw", () => {
    expect([0, 0.5, 0.9999].map((draw) => retryDelayMs(DEFAULT_RETRY_POLICY, 1, () => draw))).toEqual([500, 750, 1000]);
  });
});
