export { type Access, allOrNothing, type Database, type SqlValue } from "./sql/database.ts";
export { lapseLeases } from "./sql/leases.ts";
export { migrate, storedVersion } from "./sql/migrate.ts";
export { firstRecordExpiry, oldestRetained } from "./sql/retention.ts";
export { SqlBackend, type Work } from "./sql/sql-backend.ts";
export { waitingNames } from "./sql/waiting-names.ts";
