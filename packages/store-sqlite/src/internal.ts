export type { Access, Database, SqlValue } from "./sql/database.ts";
export { migrate, SCHEMA_VERSION, storedVersion } from "./sql/migrate.ts";
export { SqlBackend, type Work } from "./sql/sql-backend.ts";
