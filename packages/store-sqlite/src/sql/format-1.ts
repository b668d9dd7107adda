/** The SQL of format 1, as released. It never changes: a later format alters or replaces what it made. */
export const FORMAT_1: readonly string[] = [
  `CREATE TABLE belfry_migrations (
  version INTEGER PRIMARY KEY,
  compatible_from INTEGER NOT NULL
)`,
  // Long texts come last, so that reading the other columns does not walk their overflow pages.
  `CREATE TABLE belfry_jobs (
  seq INTEGER PRIMARY KEY,
  id TEXT NOT NULL,
  name TEXT NOT NULL,
  state TEXT NOT NULL DEFAULT 'pending',
  behind INTEGER NOT NULL DEFAULT 0,
  version INTEGER NOT NULL DEFAULT 1,
  priority INTEGER NOT NULL,
  run_at INTEGER NOT NULL,
  concurrency_key TEXT NOT NULL DEFAULT '',
  rate_key TEXT NOT NULL DEFAULT '',
  schedule_id TEXT,
  unique_key TEXT,
  expires_at INTEGER,
  scheduled_at INTEGER NOT NULL,
  created_at INTEGER NOT NULL,
  attempts INTEGER NOT NULL DEFAULT 0,
  rescues INTEGER NOT NULL DEFAULT 0,
  claimed_at INTEGER,
  lease_until INTEGER,
  started_at INTEGER,
  finished_at INTEGER,
  tags TEXT,
  settings TEXT NOT NULL DEFAULT '{}',
  progress TEXT,
  reason TEXT,
  errors TEXT,
  result TEXT,
  payload TEXT
)`,
  "CREATE UNIQUE INDEX belfry_jobs_id ON belfry_jobs (id)",
  // Every job is in exactly one of the next three. A plain job is in none of those after them.
  `CREATE INDEX belfry_jobs_ready ON belfry_jobs (name, concurrency_key, rate_key, priority, run_at, id)
  WHERE state = 'pending' AND behind = 0`,
  `CREATE INDEX belfry_jobs_running ON belfry_jobs (name, concurrency_key)
  WHERE state = 'running'`,
  `CREATE INDEX belfry_jobs_resting ON belfry_jobs (state, name, finished_at)
  WHERE (state <> 'running' AND (state <> 'pending' OR behind <> 0))`,
  `CREATE INDEX belfry_jobs_expiring ON belfry_jobs (name, expires_at)
  WHERE expires_at IS NOT NULL AND (state = 'pending' OR state = 'paused')`,
  `CREATE UNIQUE INDEX belfry_jobs_holders ON belfry_jobs (name, unique_key, behind)
  WHERE unique_key IS NOT NULL AND (state = 'pending' OR state = 'running' OR state = 'paused')`,
  `CREATE INDEX belfry_jobs_lanes ON belfry_jobs (schedule_id, behind, scheduled_at, id)
  WHERE schedule_id IS NOT NULL AND (state = 'pending' OR state = 'running' OR state = 'paused')`,
  "CREATE INDEX belfry_jobs_fired ON belfry_jobs (schedule_id, id) WHERE schedule_id IS NOT NULL",
  "CREATE INDEX belfry_jobs_tagged ON belfry_jobs (id, tags) WHERE tags IS NOT NULL",
  `CREATE TABLE belfry_heads (
  name TEXT NOT NULL,
  concurrency_key TEXT NOT NULL,
  rate_key TEXT NOT NULL,
  priority INTEGER NOT NULL,
  run_at INTEGER NOT NULL,
  id TEXT NOT NULL,
  PRIMARY KEY (name, concurrency_key, rate_key, priority)
) WITHOUT ROWID`,
  "CREATE INDEX belfry_heads_turn ON belfry_heads (name, priority, run_at, id)",
  "CREATE INDEX belfry_heads_rate ON belfry_heads (name, rate_key)",
  `CREATE TABLE belfry_claims (
  name TEXT NOT NULL,
  rate_key TEXT NOT NULL,
  claimed_at INTEGER NOT NULL,
  ordinal INTEGER NOT NULL,
  counts_until INTEGER NOT NULL
)`,
  "CREATE INDEX belfry_claims_window ON belfry_claims (name, rate_key, claimed_at, ordinal)",
  "CREATE INDEX belfry_claims_closed ON belfry_claims (counts_until)",
  `CREATE TABLE belfry_schedules (
  id TEXT NOT NULL PRIMARY KEY,
  name TEXT NOT NULL,
  type TEXT NOT NULL,
  state TEXT NOT NULL,
  version INTEGER NOT NULL,
  owner TEXT,
  next_run_at INTEGER,
  ended_at INTEGER,
  created_at INTEGER NOT NULL,
  updated_at INTEGER NOT NULL,
  tags TEXT,
  ledger TEXT NOT NULL,
  rule TEXT NOT NULL
)`,
  "CREATE INDEX belfry_schedules_next ON belfry_schedules (next_run_at, id)",
  "CREATE INDEX belfry_schedules_named ON belfry_schedules (name, next_run_at, id)",
  "CREATE INDEX belfry_schedules_owned ON belfry_schedules (owner, next_run_at, id) WHERE owner IS NOT NULL",
  "CREATE INDEX belfry_schedules_ended ON belfry_schedules (ended_at) WHERE ended_at IS NOT NULL",
  `CREATE TABLE belfry_owners (
  id TEXT NOT NULL PRIMARY KEY,
  version INTEGER NOT NULL,
  deploy REAL
) WITHOUT ROWID`,
];
