import type { Store } from "@belfry/job-scheduler";

/** Where a store is and how to open it, in a form that can be sent to another process. */
export type Address = { readonly create?: boolean } & (
  | { readonly kind: "file" | "sqlite"; readonly path: string }
  | { readonly kind: "postgres"; readonly connectionString: string; readonly schema: string }
);

/** The packages are imported late, so that `useBuild` decides which build they come from. */
export async function openStore(address: Address): Promise<Store> {
  if (address.kind === "postgres") {
    const { kind, ...options } = address;
    return (await import("@belfry/store-postgres")).postgresStore(options);
  }
  const { kind, ...options } = address;
  if (kind === "sqlite") return (await import("@belfry/store-sqlite")).sqliteStore(options);
  return (await import("@belfry/store-file")).fileStore(options);
}
