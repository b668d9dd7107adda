export type { StoreBackend } from "./contract/backend.ts";
export type * from "./contract/requests.ts";
export * from "./contract/rows.ts";
export { backendOf, storeOf } from "./contract/store.ts";
