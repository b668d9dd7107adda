import type { JobRow, ScheduleRow } from "@belfry/store/internal";
import { readSettings } from "../jobs/settings.ts";
import { ON_TIME_MS } from "./fire.ts";
import { ruleOf } from "./rule.ts";

function wasMadeInLine({ settings, createdAt, scheduledAt }: JobRow): boolean {
  // 0.1.0 left no mark, but only its backfills and catch-ups made jobs this late.
  return readSettings(settings).inLine === true || createdAt - scheduledAt > ON_TIME_MS;
}

/**
 * A schedule's requeued job waits for its other jobs, unless it was free to overlap them the first time. It also takes
 * back the bare function that it let go of. `schedule` is undefined if it has been removed.
 */
export function rejoined(job: JobRow, schedule: ScheduleRow | undefined): JobRow {
  const mayOverlap = !schedule || ruleOf(schedule).options.overlap === "allow";
  return {
    ...job,
    behind: !mayOverlap || wasMadeInLine(job),
    fn: schedule?.name === job.name ? schedule.fn : job.fn,
  };
}
