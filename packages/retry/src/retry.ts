import { systemClock, type Clock } from "@belfry/clock";
import { retryDelayMs, type Random } from "./delay.ts";
import { isPermanentError } from "./permanent-error.ts";
import { resolveRetryPolicy, type RetryOptions } from "./policy.ts";

/** What `retry` hands to each call of its function. */
export interface RetryAttempt {
  /** The first is 1. */
  attempt: number;
  signal: AbortSignal | undefined;
}

/** The options of `retry`, beside its policy. */
export interface RetryRunOptions {
  /** Ends the waiting and the retrying, with its reason. A call in progress is left to notice it. */
  signal?: AbortSignal;
  clock?: Clock;
  random?: Random;
}

/** Calls `fn` until it succeeds, throws a `PermanentError` or has no attempts left. Then its last error is rethrown. */
export async function retry<Result>(
  fn: (attempt: RetryAttempt) => Result | PromiseLike<Result>,
  policy?: RetryOptions,
  { signal, clock = systemClock, random }: RetryRunOptions = {},
): Promise<Result> {
  if (typeof fn !== "function") throw new TypeError(`retry needs a function to call, got ${typeof fn}`);
  const resolved = resolveRetryPolicy(policy);
  for (let attempt = 1; ; attempt++) {
    signal?.throwIfAborted();
    try {
      return await fn({ attempt, signal });
    } catch (error) {
      if (attempt >= resolved.maxAttempts || isPermanentError(error)) throw error;
    }
    await clock.sleep(retryDelayMs(resolved, attempt, random), signal);
  }
}
