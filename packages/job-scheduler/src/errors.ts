export { BelfryError, isBelfryError } from "@belfry/errors";
export { PermanentError } from "@belfry/retry";
export { JOB_SCHEDULER_ERROR_CODES, type JobSchedulerErrorCode } from "./base/error-codes.ts";
