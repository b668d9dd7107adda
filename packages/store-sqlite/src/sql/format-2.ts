/** The SQL that leads from format 1 to format 2, as released. It never changes. */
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
  // A trigger, so that a job takes its records along even when a process of format 1 removes it. No line inside it
  // ends with a semicolon, since people split the text of a migration there.
  `CREATE TRIGGER belfry_jobs_removed AFTER DELETE ON belfry_jobs
  BEGIN DELETE FROM belfry_records WHERE kind IN ('step', 'message', 'ended', 'run', 'log') AND scope = OLD.id; END`,
  // A row of `belfry_heads` is a line. A process of format 1 replaces the row whenever it writes a job of that line,
  // and with these defaults that opens it.
  "ALTER TABLE belfry_heads ADD COLUMN gate TEXT NOT NULL DEFAULT ''",
  "ALTER TABLE belfry_heads ADD COLUMN sent_back INTEGER NOT NULL DEFAULT 0",
  "CREATE INDEX belfry_heads_gate ON belfry_heads (name, gate, priority, sent_back, run_at, id)",
  `CREATE TABLE belfry_gates (
  gate TEXT NOT NULL,
  name TEXT NOT NULL,
  opens_at INTEGER NOT NULL,
  PRIMARY KEY (gate, name)
) WITHOUT ROWID`,
  "CREATE INDEX belfry_gates_due ON belfry_gates (name, opens_at)",
  // With costs, `ordinal` is the running total of its key, up to and including the claim.
  "ALTER TABLE belfry_claims ADD COLUMN cost INTEGER NOT NULL DEFAULT 1",
  `CREATE INDEX belfry_jobs_ordered ON belfry_jobs (
  (CASE WHEN substr(settings, 11, 1) = '"' THEN 'name:' || name ELSE substr(settings, 11, instr(substr(settings, 11), '"') - 1) END),
  concurrency_key, (state <> 'running' AND started_at IS NULL)
) WHERE settings <> '{}' AND substr(settings, 1, 10) = '{"order":"' AND (state = 'pending' OR state = 'running' OR state = 'paused')
  AND (behind = 0 OR schedule_id IS NULL)`,
  `CREATE INDEX belfry_jobs_children ON belfry_jobs (
  substr(substr(settings, instr(settings, '"parent":{"id":"job_') + 16, 64), 1, instr(substr(settings, instr(settings, '"parent":{"id":"job_') + 16, 64), '"') - 1),
  id
) WHERE settings <> '{}' AND instr(settings, '"parent":{"id":"job_') > 0`,
  "CREATE INDEX belfry_jobs_by_unique_key ON belfry_jobs (unique_key, id) WHERE unique_key IS NOT NULL",
];
