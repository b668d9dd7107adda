import type { StoreBackend } from "./backend.ts";

const BACKEND = Symbol.for("belfry.store");

/** Where a scheduler keeps its jobs and schedules. It opens on first use, and whoever made it closes it. */
export interface Store {
  /** Frees the store's files and connections. Stop its schedulers first. */
  close(): Promise<void>;
}

/** Wraps a backend in the opaque handle that users hold. */
export function storeOf(backend: StoreBackend): Store {
  const store = { close: () => backend.close(), [BACKEND]: backend };
  return store;
}

/** The backend behind a handle, or undefined if the value is not a store. */
export function backendOf(store: Store): StoreBackend;
export function backendOf(store: unknown): StoreBackend | undefined;
export function backendOf(store: unknown): StoreBackend | undefined {
  return (store as { [BACKEND]?: StoreBackend } | null | undefined)?.[BACKEND];
}
