import { isBelfryError } from "@belfry/errors";
import { isFinal, type JobRow, type ScheduleRow, type Transaction } from "@belfry/store/internal";
import { occasionOf } from "../engine/runtime.ts";
import { write } from "../engine/writes.ts";
import { JOB_SCHEDULER_ERROR_CODES } from "../errors/codes.ts";
import { cancelled, deferred, paused, resumed } from "../jobs/transitions.ts";
import { CANCEL, TRANSACTION } from "../options/calls.ts";
import { checkOptions, checkValue, epochMs } from "../options/check.ts";
import { TIME } from "../options/fields.ts";
import type { CancelOptions, TransactionOptions } from "../scheduler/types.ts";
import { cancelSchedule, deferSchedule, pauseSchedule, resumeSchedule } from "../schedules/control.ts";
import type { Occasion, ScheduleStep } from "../schedules/cursor.ts";
import { cancelJobs } from "./bulk.ts";
import { beginWrite, CONFLICT, untilStored } from "./contention.ts";
import { changeJobs, type JobChange, withholding } from "./job-changes.ts";
import { checkId, isJobId, requireJob, requireSchedule } from "./lookup.ts";
import type { Parts } from "./parts.ts";

type Decision = (schedule: ScheduleRow, occasion: Occasion) => ScheduleStep | undefined;

function changeJob(parts: Parts, id: string, change: JobChange): Promise<boolean> {
  const { runtime } = parts;
  const isIt = (job: JobRow): boolean => job.id === id;
  return withholding(parts, isIt, change.tx, async () => {
    await beginWrite(runtime, change.tx);
    return (await untilStored(async () => changeJobs(parts, [await requireJob(runtime, id, change.tx)], change))) > 0;
  });
}

async function changeSchedule({ runtime }: Parts, id: string, decide: Decision, tx?: Transaction): Promise<boolean> {
  await beginWrite(runtime, tx);
  return untilStored(async () => {
    const step = decide(await requireSchedule(runtime, id, tx), occasionOf(runtime));
    return step !== undefined && ((await write(runtime, { steps: [step] }, { tx })) || CONFLICT);
  });
}

function cancelScheduleAndJobs(parts: Parts, id: string, { abort, tx }: CancelOptions): Promise<boolean> {
  const isItsJob = (job: JobRow): boolean => job.scheduleId === id;
  return withholding(parts, isItsJob, tx, async () => {
    // The schedule goes first, so that it makes no job behind the sweep. One that has ended may still have jobs.
    const changed = await changeSchedule(parts, id, cancelSchedule, tx);
    const state = abort ? undefined : (["pending", "paused"] as const);
    return (await cancelJobs(parts, { scheduleId: id, state }, tx)) > 0 || changed;
  });
}

export async function cancel(parts: Parts, id: string, options: CancelOptions = {}): Promise<boolean> {
  checkId(id);
  checkOptions("the options of cancel", options, CANCEL);
  const next: JobChange["next"] = (job, now) => (isFinal(job.state) ? undefined : cancelled(job, now));
  try {
    return await (isJobId(id)
      ? changeJob(parts, id, { next, event: "job:cancelled", tx: options.tx })
      : cancelScheduleAndJobs(parts, id, options));
  } catch (error) {
    if (isBelfryError(error, JOB_SCHEDULER_ERROR_CODES.JOB_NOT_FOUND)) return false;
    throw error;
  }
}

export async function pause(parts: Parts, id: string, options: TransactionOptions = {}): Promise<boolean> {
  checkId(id);
  checkOptions("the options of pause", options, TRANSACTION);
  if (isJobId(id)) return changeJob(parts, id, { next: paused, event: "job:paused", tx: options.tx });
  return changeSchedule(parts, id, pauseSchedule, options.tx);
}

export async function resume(parts: Parts, id: string, options: TransactionOptions = {}): Promise<boolean> {
  checkId(id);
  checkOptions("the options of resume", options, TRANSACTION);
  if (isJobId(id)) return changeJob(parts, id, { next: resumed, event: "job:resumed", tx: options.tx });
  return changeSchedule(parts, id, resumeSchedule, options.tx);
}

export async function defer(parts: Parts, id: string, notBefore: number | Date): Promise<boolean> {
  checkId(id);
  checkValue("notBefore", notBefore, TIME);
  const at = epochMs(notBefore);
  if (isJobId(id)) return changeJob(parts, id, { next: (job) => deferred(job, at) });
  return changeSchedule(parts, id, (schedule, occasion) => deferSchedule(schedule, at, occasion));
}
