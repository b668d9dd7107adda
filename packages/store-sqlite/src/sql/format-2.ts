/** The SQL that leads from format 1 to format 2. */
export const FORMAT_2: readonly string[] = [
  `CREATE TABLE belfry_records (
  kind TEXT NOT NULL,
  scope TEXT NOT NULL,
  key TEXT NOT NULL,
  version INTEGER NOT NULL,
  expires_at INTEGER,
  value TEXT NOT NULL,
  PRIMARY KEY (kind, scope, key)
)`,
  "CREATE INDEX belfry_records_expiring ON belfry_records (expires_at) WHERE expires_at IS NOT NULL",
];
