import type { RetryPolicy } from "./policy.ts";

/** Gives a number from 0 up to 1, as `Math.random` does. */
export type Random = () => number;

/** The wait, in whole milliseconds, after `attempt` (the first is 1) has failed. */
export function retryDelayMs(policy: RetryPolicy, attempt: number, random: Random = Math.random): number {
  const earlierFailures = Math.max(0, attempt - 1);
  if ("delaysMs" in policy) {
    return Math.round(policy.delaysMs[Math.min(earlierFailures, policy.delaysMs.length - 1)]!);
  }
  // The power overflows in the end, and 0 times Infinity is NaN.
  const grown = policy.baseDelayMs === 0 ? 0 : policy.baseDelayMs * policy.factor ** earlierFailures;
  const delay = Math.min(Math.round(grown), Math.floor(policy.maxDelayMs));
  return policy.jitter ? Math.round((delay * (1 + random())) / 2) : delay;
}
