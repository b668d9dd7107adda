export type { PostgresPool } from "./connection/driver.ts";
export type { MigrationOptions, PostgresStoreOptions } from "./options.ts";
export { migrationSql, postgresStore } from "./postgres-store.ts";
