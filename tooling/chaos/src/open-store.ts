import { memoryStore, type Store } from "@belfry/store";

/** Opens "memory", a Postgres URL or a SQLite path with default settings. It loads only the driver that it needs. */
export async function openStore(address: string): Promise<Store> {
  if (address === "memory") return memoryStore();
  if (!address.startsWith("postgres://")) return (await import("@belfry/store-sqlite")).sqliteStore({ path: address });
  return (await import("@belfry/store-postgres")).postgresStore({ connectionString: address });
}
