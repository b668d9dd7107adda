export { type MigrationOptions, migrationSql } from "./sql/migrate.ts";
export { sqliteStore, type SqliteStoreOptions } from "./sqlite-store.ts";
