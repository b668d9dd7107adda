import type { ScheduleRow } from "@belfry/store/internal";
import type { EventName } from "../events/announcer.ts";
import type { ScheduleStep } from "../schedules/cursor.ts";
import { ledgerOf } from "../schedules/rule.ts";
import type { Runtime } from "./runtime.ts";

function eventOf(before: ScheduleRow | undefined, after: ScheduleRow): EventName | undefined {
  if (before?.state === after.state) return undefined;
  if (after.state === "paused" || after.state === "cancelled") return `job:${after.state}`;
  return before?.state === "paused" && after.state === "active" ? "job:resumed" : undefined;
}

/** Emits the events of a schedule's step that has been stored. */
export function announceStep({ announcer, telemetry }: Runtime, step: ScheduleStep): void {
  for (const job of step.update ?? []) announcer.job("job:cancelled", job);
  for (const job of step.insert) {
    if (job.state !== "pending") announcer.job(job.state === "skipped" ? "job:skip" : "job:expired", job);
  }
  const { before, after } = step;
  if (!after) return announcer.schedule("job:removed", before as ScheduleRow);
  const event = eventOf(before, after);
  if (event) announcer.schedule(event, after);
  if (event === "job:paused" && ledgerOf(after).pauseReason === "failures") {
    const { id, name } = after;
    announcer.log("warn", { id, name }, `schedule ${JSON.stringify(id)} is paused, as its jobs keep failing`);
  }
  if (step.exhausted) {
    telemetry.recordCronExhausted();
    announcer.schedule("job:scheduling_exhausted", after);
  }
}
