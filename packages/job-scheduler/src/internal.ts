export type { IdSource } from "./engine/ids.ts";
export { LIMITS } from "./jobs/limits.ts";
export { DEFAULT_RETENTION, ID_SOURCE } from "./scheduler/options.ts";
