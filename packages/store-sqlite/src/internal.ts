export type { Access, Database, SqlValue } from "./sql/database.ts";
export { migrate, SCHEMA_VERSION, storedVersion } from "./sql/migrate.ts";
export { SqlBackend } from "./sql/sql-backend.ts";
