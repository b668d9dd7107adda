import type { JobRow, ScheduleRow } from "@belfry/store/internal";
import { LIMITS } from "../jobs/limits.ts";
import type { ScheduleStep } from "../schedules/cursor.ts";
import { fire, postponed } from "../schedules/fire.ts";
import { ruleOf } from "../schedules/rule.ts";
import { handledNamesOf } from "./handledNames.ts";
import { occasionOf, type Runtime } from "./runtime.ts";
import { write } from "./writes.ts";

const PAGE = 256;
const MAX_JOBS_PER_WRITE = 2000;

/** The jobs that `overlap: "replace"` cancels. Those in line for a catch-up or a backfill keep their place. */
async function replaceable({ backend }: Runtime, scheduleId: string): Promise<JobRow[]> {
  const jobs = await backend.listJobs({ scheduleId, states: ["pending", "paused", "running"], limit: LIMITS.page });
  return jobs.filter(({ behind }) => !behind);
}

async function firePage(runtime: Runtime, schedules: readonly ScheduleRow[]): Promise<boolean> {
  const busy = new Set(await runtime.backend.busySchedules(schedules.map(({ id }) => id)));
  const occasion = occasionOf(runtime);
  const steps: ScheduleStep[] = [];
  const faults: [unknown, ScheduleRow][] = [];
  let jobCount = 0;
  for (const schedule of schedules) {
    const rule = ruleOf(schedule);
    const any = busy.has(schedule.id);
    const earlier = any && rule.options.overlap === "replace" ? await replaceable(runtime, schedule.id) : [];
    try {
      const step = fire(schedule, rule, { any, replaceable: earlier }, occasion);
      steps.push(step);
      jobCount += step.insert.length;
    } catch (error) {
      steps.push(postponed(schedule, occasion.now));
      faults.push([error, schedule]);
    }
    if (jobCount >= MAX_JOBS_PER_WRITE) break;
  }
  const announce = (): void => faults.forEach(([error, schedule]) => runtime.announcer.report(error, schedule));
  return write(runtime, { steps }, { background: true, announce });
}

/** Fires the schedules that are due at this moment, and tells whether it fired any. */
export async function fireDueSchedules(runtime: Runtime, isOpen: () => boolean): Promise<boolean> {
  const { backend, time, pacer } = runtime;
  const dueBy = time.now();
  let fired = false;
  // A refusal means that another process is firing too, or has a row locked. Smaller pages get past the latter.
  for (let size = PAGE; size >= 1;) {
    const schedules = await backend.dueSchedules(handledNamesOf(runtime), Math.min(dueBy, time.now()), size);
    if (schedules.length === 0) break;
    if (await firePage(runtime, schedules)) fired = true;
    else size = Math.min(size, schedules.length * 2) >> 1;
    await pacer.pace();
    if (!isOpen()) break;
  }
  return fired;
}
