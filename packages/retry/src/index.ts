export { retryDelayMs, type Random } from "./delay.ts";
export { isPermanentError, PermanentError } from "./permanent-error.ts";
export {
  DEFAULT_RETRY_POLICY,
  resolveRetryPolicy,
  type ExponentialRetryPolicy,
  type ListRetryPolicy,
  type RetryOptions,
  type RetryPolicy,
} from "./policy.ts";
export { retry, type RetryAttempt, type RetryRunOptions } from "./retry.ts";
