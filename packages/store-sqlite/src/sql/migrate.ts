import { BelfryError } from "@belfry/errors";
import type { Database } from "./database.ts";
import { MIGRATIONS } from "./schema.ts";

const HAS_SCHEMA = "SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = 'belfry_migrations'";
const VERSIONS = "SELECT ifnull(max(version), 0), ifnull(max(compatible_from), 0) FROM belfry_migrations";

export const SCHEMA_VERSION = MIGRATIONS.length;

/** The stored schema's version, or 0 for none. Throws if this code is too old for it; `place` names the store. */
export function storedVersion(db: Database, place: string): number {
  if (db.all(HAS_SCHEMA, []).length === 0) return 0;
  const [version, compatibleFrom] = db.all(VERSIONS, [])[0] as [number, number];
  if (compatibleFrom <= SCHEMA_VERSION) return version;
  throw new BelfryError(
    "STORE.VERSION_TOO_NEW",
    `${place} has schema version ${version}, which needs a Belfry that knows version ${compatibleFrom} or later, ` +
      `and this one knows ${SCHEMA_VERSION}; upgrade the @belfry packages. Nothing was changed`,
  );
}

function statementsAfter(version: number): string[] {
  return MIGRATIONS.map(({ statements, compatibleFrom }, step) => [
    ...statements,
    `INSERT INTO belfry_migrations (version, compatible_from) VALUES (${step + 1}, ${compatibleFrom})`,
  ])
    .slice(version)
    .flat();
}

/** Brings the schema up to date. The version is read under the write lock, as another process may just have done so. */
export function migrate(db: Database, place: string): void {
  db.transaction("write", () => {
    for (const statement of statementsAfter(storedVersion(db, place))) db.run(statement, []);
  });
}

/** The SQL that creates Belfry's tables in a database that has none, for those who run their own migrations. */
export function migrationSql(): string {
  return statementsAfter(0)
    .map((statement) => `${statement};\n`)
    .join("\n");
}
