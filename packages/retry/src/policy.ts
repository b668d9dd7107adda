import { checkRetryOptions } from "./check-options.ts";

/** Waits that grow by a factor. */
export interface ExponentialRetryPolicy {
  /** Attempts in all, counting the first. */
  readonly maxAttempts: number;
  /** The wait after the first failure. */
  readonly baseDelayMs: number;
  /** What each further failure multiplies the wait by. */
  readonly factor: number;
  /** No wait is longer. */
  readonly maxDelayMs: number;
  /** Draws each wait from half to the whole of its length, so that jobs which failed together come back apart. */
  readonly jitter: boolean;
}

/** Waits that are spelled out. */
export interface ListRetryPolicy {
  /** Attempts in all, counting the first. */
  readonly maxAttempts: number;
  /** The exact wait after each failure. The last one repeats. */
  readonly delaysMs: readonly number[];
}

/** A complete policy. It is plain data, so it can be stored with a job. */
export type RetryPolicy = ExponentialRetryPolicy | ListRetryPolicy;

/** Any of the fields of either form of policy. */
export type RetryOptions =
  | (Partial<ExponentialRetryPolicy> & { readonly delaysMs?: undefined })
  | (Partial<ListRetryPolicy> & {
      readonly baseDelayMs?: undefined;
      readonly factor?: undefined;
      readonly maxDelayMs?: undefined;
      readonly jitter?: false;
    });

/** Five attempts, waiting 1 s times 4 up to 5 min, with jitter. */
export const DEFAULT_RETRY_POLICY: ExponentialRetryPolicy = /* @__PURE__ */ Object.freeze({
  maxAttempts: 5,
  baseDelayMs: 1000,
  factor: 4,
  maxDelayMs: 300_000,
  jitter: true,
});

/**
 * Lays options over the default policy. Later layers win field by field, and the last to choose a form (list or
 * exponential) decides it. Throws `RETRY.INVALID_POLICY`.
 */
export function resolveRetryPolicy(...layers: (RetryOptions | undefined)[]): RetryPolicy {
  let { maxAttempts, baseDelayMs, factor, maxDelayMs, jitter } = DEFAULT_RETRY_POLICY;
  let delaysMs: readonly number[] | undefined;
  for (const layer of layers) {
    if (layer === undefined) continue;
    const form = checkRetryOptions(layer);
    if (form !== "either") delaysMs = layer.delaysMs;
    maxAttempts = layer.maxAttempts ?? maxAttempts;
    baseDelayMs = layer.baseDelayMs ?? baseDelayMs;
    factor = layer.factor ?? factor;
    // Whoever asks for an hour's wait does not mean it to be cut by a ceiling that they never wrote.
    maxDelayMs = layer.maxDelayMs ?? Math.max(maxDelayMs, layer.baseDelayMs ?? 0);
    jitter = layer.jitter ?? jitter;
  }
  return delaysMs ? { maxAttempts, delaysMs: [...delaysMs] } : { maxAttempts, baseDelayMs, factor, maxDelayMs, jitter };
}
