import type { Schema } from "./quoting.ts";
import {
  CLAIMABLE,
  EXPIRING,
  FINISHED,
  INNER_KEY,
  IS_COMPLETED,
  OUTER_KEY,
  QUEUE,
  SCHEDULE_TURN,
  UNFINISHED,
} from "./terms.ts";

/** Claims step over dead index entries until a vacuum, so one is due long before a fifth of a large table is dead. */
const VACUUM_OFTEN = `WITH (
  autovacuum_vacuum_scale_factor = 0.01, autovacuum_vacuum_threshold = 1000, autovacuum_vacuum_cost_delay = 1,
  vacuum_index_cleanup = on
)`;

/** Times are epoch milliseconds. JSON is kept as text, since jsonb refuses NUL and lone surrogates and reorders keys. */
export function tables({ id: schema }: Schema): string {
  return `
CREATE TYPE ${schema}.job_state AS ENUM (
  'pending', 'paused', 'running', 'completed', 'failed', 'cancelled', 'skipped', 'expired'
);

CREATE TYPE ${schema}.packed_job AS (id text, name text, state text, payload text, numbers text, rest text);

CREATE TABLE ${schema}.jobs (
  run_at bigint NOT NULL,
  scheduled_at bigint NOT NULL,
  created_at bigint NOT NULL,
  expires_at bigint,
  claimed_at bigint,
  lease_until bigint,
  started_at bigint,
  finished_at bigint,
  version integer NOT NULL,
  attempts integer NOT NULL,
  rescues integer NOT NULL,
  state ${schema}.job_state NOT NULL,
  priority smallint NOT NULL,
  behind boolean NOT NULL,
  id text COLLATE "C" PRIMARY KEY,
  name text COLLATE "C" NOT NULL,
  schedule_id text COLLATE "C",
  unique_key text COLLATE "C",
  concurrency_key text COLLATE "C" NOT NULL,
  rate_key text COLLATE "C" NOT NULL,
  tags jsonb,
  settings text NOT NULL,
  payload text,
  progress text,
  result text,
  reason text,
  errors text
) ${VACUUM_OFTEN};
CREATE INDEX jobs_by_turn ON ${schema}.jobs (${QUEUE}, run_at, id) WHERE ${CLAIMABLE};
CREATE INDEX jobs_by_limit_keys ON ${schema}.jobs (${QUEUE}, ${OUTER_KEY}, ${INNER_KEY}, run_at, id)
  WHERE ${CLAIMABLE};
CREATE INDEX jobs_running ON ${schema}.jobs (name, lease_until) WHERE state = 'running';
CREATE INDEX jobs_expiring ON ${schema}.jobs (name, expires_at) WHERE ${EXPIRING};
CREATE INDEX jobs_finished ON ${schema}.jobs (${IS_COMPLETED}, finished_at) WHERE ${FINISHED};
CREATE UNIQUE INDEX jobs_unique ON ${schema}.jobs (name, unique_key, behind)
  WHERE unique_key IS NOT NULL AND ${UNFINISHED};
CREATE INDEX jobs_in_schedule_lane ON ${schema}.jobs (schedule_id, behind, scheduled_at, id)
  WHERE schedule_id IS NOT NULL AND ${UNFINISHED};
CREATE INDEX jobs_by_schedule ON ${schema}.jobs (schedule_id, id) WHERE schedule_id IS NOT NULL;
CREATE INDEX jobs_by_rare_state ON ${schema}.jobs (state, id) WHERE state NOT IN ('pending', 'running', 'completed');
CREATE INDEX jobs_by_tag ON ${schema}.jobs USING gin (tags jsonb_path_ops) WHERE tags IS NOT NULL;

CREATE TABLE ${schema}.schedules (
  version bigint NOT NULL,
  next_run_at bigint,
  ended_at bigint,
  created_at bigint NOT NULL,
  updated_at bigint NOT NULL,
  id text COLLATE "C" PRIMARY KEY,
  name text COLLATE "C" NOT NULL,
  type text COLLATE "C" NOT NULL,
  state text COLLATE "C" NOT NULL,
  owner text COLLATE "C",
  tags jsonb,
  rule text NOT NULL,
  ledger text NOT NULL
) ${VACUUM_OFTEN};
CREATE INDEX schedules_by_turn ON ${schema}.schedules (${SCHEDULE_TURN}, id);
CREATE INDEX schedules_by_name ON ${schema}.schedules (name, next_run_at) WHERE next_run_at IS NOT NULL;
CREATE INDEX schedules_by_owner ON ${schema}.schedules (owner) WHERE owner IS NOT NULL;
CREATE INDEX schedules_ended ON ${schema}.schedules (ended_at) WHERE ended_at IS NOT NULL;

CREATE TABLE ${schema}.owners (
  id text COLLATE "C" PRIMARY KEY,
  version integer NOT NULL,
  deploy numeric
);

CREATE TABLE ${schema}.rate_log (
  claimed_at bigint NOT NULL,
  closes_at bigint NOT NULL,
  name text COLLATE "C" NOT NULL,
  rate_key text COLLATE "C" NOT NULL
) ${VACUUM_OFTEN};
CREATE INDEX rate_log_by_key ON ${schema}.rate_log (name, rate_key, claimed_at);
CREATE INDEX rate_log_closed ON ${schema}.rate_log (closes_at);

CREATE TABLE ${schema}.lane_checks (
  name text COLLATE "C" NOT NULL,
  unique_key text COLLATE "C",
  schedule_id text COLLATE "C"
) ${VACUUM_OFTEN};`;
}
