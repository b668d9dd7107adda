export type { StoreBackend } from "./contract/backend.ts";
export * from "./contract/records.ts";
export type * from "./contract/requests.ts";
export * from "./contract/rows.ts";
export { backendOf, storeOf } from "./contract/store.ts";
export { checkStoreOptions, MAX_FINISHED_RULE, type OptionRule } from "./store-options.ts";
export { TablesBackend } from "./tables-backend.ts";
export type { RateLog } from "./tables/rate-logs.ts";
export { type Contents, Tables } from "./tables/tables.ts";
