import type { ScheduleRow } from "@belfry/store/internal";
import { occasionOf } from "../engine/runtime.ts";
import { write } from "../engine/writes.ts";
import { schedulerError } from "../errors/codes.ts";
import { type JobStatus, jobStatus } from "../jobs/status.ts";
import { BACKFILL } from "../options/calls.ts";
import { checkOptions, epochMs, requireOption } from "../options/check.ts";
import type { BackfillRange } from "../scheduler/types.ts";
import * as policy from "../schedules/control.ts";
import type { ScheduleStep } from "../schedules/cursor.ts";
import { beginWrite, CONFLICT, untilStored } from "./contention.ts";
import { checkId, requireSchedule } from "./lookup.ts";
import type { Parts } from "./parts.ts";

type Decision = (schedule: ScheduleRow) => ScheduleStep | Promise<ScheduleStep>;

async function addJobs({ runtime, orphans }: Parts, id: string, decide: Decision): Promise<JobStatus[]> {
  checkId(id);
  await beginWrite(runtime);
  return untilStored(async () => {
    const schedule = await requireSchedule(runtime, id);
    const step = await decide(schedule);
    if (!(await write(runtime, { steps: [step] }))) return CONFLICT;
    orphans.note(schedule);
    return step.insert.map(jobStatus);
  });
}

export async function runNow(parts: Parts, id: string): Promise<JobStatus> {
  const [job] = await addJobs(parts, id, (schedule) => policy.runNow(schedule, occasionOf(parts.runtime)));
  return job as JobStatus;
}

export async function backfill(parts: Parts, id: string, range: BackfillRange): Promise<JobStatus[]> {
  const { runtime } = parts;
  checkOptions("the range of backfill", range, BACKFILL);
  requireOption(range, "from", BACKFILL);
  requireOption(range, "to", BACKFILL);
  if (range.from > range.to) throw schedulerError("INVALID_OPTIONS", "from is after to; swap them");
  const bounds = { from: epochMs(range.from), to: Number(range.to) };
  return addJobs(parts, id, async (schedule) => {
    const busy = (await runtime.backend.busySchedules([id])).length > 0;
    return policy.backfill(schedule, bounds, busy, occasionOf(runtime));
  });
}
