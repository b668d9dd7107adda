export type { IdSource } from "./engine/ids.ts";
export { LIMITS } from "./jobs/limits.ts";
export { DEFAULT_RETENTION, ID_SOURCE, SCHEDULER_OPTIONS } from "./scheduler/options.ts";
export { schedulerError } from "./errors/codes.ts";
export { checkOptions, checkValue, type Fields } from "./options/check.ts";
export * as field from "./options/fields.ts";
