import type { Store } from "@belfry/store";
import { storeOf } from "@belfry/store/internal";
import { postgresBackend } from "./backend.ts";
import { type MigrationOptions, type PostgresStoreOptions, schemaOf, settingsOf } from "./options.ts";
import { migration } from "./schema/migration.ts";

const MIGRATION_PATIENCE_MS = 10_000;

/** A store on Postgres 14 or later, which any number of processes can share. It connects on first use. */
export function postgresStore(options: PostgresStoreOptions): Store {
  return storeOf(postgresBackend(settingsOf(options)));
}

/**
 * One SQL statement that creates the store's schema or brings it up to date, for applications that open it with
 * `create: false`. Running it again changes nothing.
 */
export function migrationSql(options: MigrationOptions = {}): string {
  return migration(schemaOf(options), MIGRATION_PATIENCE_MS);
}
