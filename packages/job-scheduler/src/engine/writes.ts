import type { CommitOptions, JobRow, OwnerRow, ScheduleRow, ScheduleWrite, Transaction } from "@belfry/store/internal";
import { afterRuns, type FinishedRun, isFinishedRun } from "../schedules/after-run.ts";
import type { ScheduleStep } from "../schedules/cursor.ts";
import { announceStep } from "./announce-step.ts";
import { occasionOf, type Runtime } from "./runtime.ts";

/** One atomic write, in the terms of policy. */
export interface Write {
  readonly insert?: readonly JobRow[];
  readonly update?: readonly JobRow[];
  readonly steps?: readonly ScheduleStep[];
  readonly owner?: OwnerRow;
}

const NONE: readonly never[] = [];

export function publish(runtime: Runtime, jobs: readonly JobRow[], schedules: readonly ScheduleRow[] = NONE): void {
  for (const listener of runtime.listeners) listener(jobs, schedules);
}

function scheduleWrite({ before, after }: ScheduleStep): ScheduleWrite {
  return { id: ((after ?? before) as ScheduleRow).id, expected: before?.version ?? null, row: after };
}

export interface WriteOptions extends CommitOptions {
  /** Announces `insert` and `update`, before the steps, which announce themselves. */
  readonly announce?: () => void;
}

/** Commits a write and, unless it is part of the caller's transaction, makes it known. False if it was refused. */
export async function write(runtime: Runtime, change: Write, options: WriteOptions = {}): Promise<boolean> {
  const { steps = NONE, owner } = change;
  const insert = [...(change.insert ?? NONE)];
  const update = [...(change.update ?? NONE)];
  const schedules: ScheduleRow[] = [];
  for (const step of steps) {
    for (const job of step.insert) insert.push(job);
    for (const job of step.update ?? NONE) update.push(job);
    if (step.after) schedules.push(step.after);
  }
  const { tx, background, announce } = options;
  const stored = { insert, update, schedules: steps.map(scheduleWrite), owner };
  if (!(await runtime.backend.commit(stored, { tx, background }))) return false;
  if (tx) return true;
  publish(runtime, update.concat(insert), schedules);
  announce?.();
  for (const step of steps) announceStep(runtime, step);
  return true;
}

/** The steps that must be stored together with these jobs, for their schedules to know how they ended. */
export async function stepsAfter(runtime: Runtime, jobs: readonly JobRow[], tx?: Transaction): Promise<ScheduleStep[]> {
  const runs = new Map<string, FinishedRun[]>();
  for (const job of jobs.filter(isFinishedRun)) {
    if (!runs.get(job.scheduleId)?.push(job)) runs.set(job.scheduleId, [job]);
  }
  if (runs.size === 0) return [];
  const schedules = await runtime.backend.getSchedules([...runs.keys()], tx);
  const occasion = occasionOf(runtime);
  return schedules.flatMap((schedule) => {
    try {
      return afterRuns(schedule, runs.get(schedule.id) as FinishedRun[], occasion);
    } catch (error) {
      runtime.announcer.report(error, schedule);
      return [];
    }
  });
}
