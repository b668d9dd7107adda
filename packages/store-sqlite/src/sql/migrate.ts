import { BelfryError } from "@belfry/errors";
import { checkStoreOptions } from "@belfry/store/internal";
import type { Database } from "./database.ts";
import { FORMAT_1 } from "./format-1.ts";
import { FORMAT_2 } from "./format-2.ts";

interface Migration {
  /** The oldest schema version whose code can still use the store after this step. */
  readonly compatibleFrom: number;
  readonly statements: readonly string[];
}

/** Step `n` makes version `n + 1`. */
const MIGRATIONS: readonly Migration[] = [
  { compatibleFrom: 1, statements: FORMAT_1 },
  { compatibleFrom: 1, statements: FORMAT_2 },
];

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

/** Whether the store has had this migration. One that was opened with `create: false` may lack the latest. */
export function hasVersion(db: Database, version: number): boolean {
  return (db.all(VERSIONS, [])[0] as [number])[0] >= version;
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

/** The options of `migrationSql`. */
export interface MigrationOptions {
  /** The version that the database has now: the highest in `belfry_migrations`. The default, 0, is no tables. */
  readonly from?: number | undefined;
}

/** The SQL that creates Belfry's tables, for those who run their own migrations. */
export function migrationSql(): string;
/** With `from`, the SQL that brings existing tables up to date. */
export function migrationSql(options?: MigrationOptions): string;
export function migrationSql(given?: MigrationOptions): string {
  // As a callback, it may be given a value that is not meant for it.
  const options = typeof given === "object" ? { ...given } : {};
  const accepts = (value: unknown): boolean =>
    [undefined, ...MIGRATIONS.keys(), SCHEMA_VERSION].includes(value as number);
  checkStoreOptions("migrationSql", options, { from: { expected: `a version from 0 to ${SCHEMA_VERSION}`, accepts } });
  return statementsAfter(options.from ?? 0)
    .map((statement) => `${statement};\n`)
    .join("\n");
}
