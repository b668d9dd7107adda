import type { JobRow, JobState } from "@belfry/store/internal";
import { tagsOf } from "./decode.ts";

/** A job as it is selected. The driver's cost is by the field, so its numbers share one, and its seldom-set columns another. */
export interface PackedJob {
  readonly id: string;
  readonly name: string;
  readonly state: JobState;
  readonly payload: string | null;
  readonly numbers: string;
  readonly rest: string | null;
}

type Time = number | null;
type Text = string | null;
type Numbers = [number, number, number, number, number, number, number, number, Time, Time, Time, Time, Time];
type Rest = [string, string, string, Text, Text, Text, Text, Text, Text, Text];

const OPTIONAL = "tags::text, schedule_id, unique_key, progress, result, reason, errors";
const USUAL_REST: Rest = ["{}", "", "", null, null, null, null, null, null, null];

export const PACKED_JOB = `id, name, state::text, payload,
  to_json(ARRAY[
    priority, behind::integer, version, attempts, rescues, scheduled_at, created_at, run_at,
    expires_at, claimed_at, lease_until, started_at, finished_at
  ])::text AS numbers,
  CASE WHEN settings <> '{}' OR concurrency_key <> '' OR rate_key <> '' OR coalesce(${OPTIONAL}) IS NOT NULL
    THEN to_json(ARRAY[settings, concurrency_key, rate_key, ${OPTIONAL}])::text END AS rest`;

export function jobOf(packed: PackedJob): JobRow {
  const { id, name, state, payload } = packed;
  const rest = packed.rest === null ? USUAL_REST : (JSON.parse(packed.rest) as Rest);
  const [
    priority,
    behind,
    version,
    attempts,
    rescues,
    scheduledAt,
    createdAt,
    runAt,
    expiresAt,
    claimedAt,
    leaseUntil,
    startedAt,
    finishedAt,
  ] = JSON.parse(packed.numbers) as Numbers;
  const [settings, concurrencyKey, rateKey, tags, scheduleId, uniqueKey, progress, result, reason, errors] = rest;
  return {
    id,
    name,
    priority,
    payload,
    settings,
    tags: tagsOf(tags),
    scheduleId,
    uniqueKey,
    behind: behind === 1,
    concurrencyKey,
    rateKey,
    scheduledAt,
    createdAt,
    fn: undefined,
    state,
    version,
    runAt,
    expiresAt,
    attempts,
    rescues,
    claimedAt,
    leaseUntil,
    startedAt,
    finishedAt,
    progress,
    result,
    reason,
    errors,
  };
}
