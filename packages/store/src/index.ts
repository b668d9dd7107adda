export type { Store } from "./contract/store.ts";
export { memoryStore, type MemoryStoreOptions } from "./memory-store.ts";
