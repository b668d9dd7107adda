import { show } from "@belfry/errors/internal";
import type { JobRow, ScheduleRow } from "@belfry/store/internal";
import { aboutEntry, schedulerError } from "../../base/error-codes.ts";
import { cancelled } from "../jobs/transitions.ts";
import { hasEnded, removeSchedule } from "./control.ts";
import type { PolicyContext, ScheduleChange } from "./cursor.ts";
import { declare } from "./declare.ts";
import type { Declaration } from "./rule.ts";

function assertFree(stored: ScheduleRow | undefined, owner: string): void {
  if (!stored || stored.owner === owner || (stored.owner === null && hasEnded(stored))) return;
  const fault =
    stored.owner === null
      ? "the id belongs to a schedule made at run time; cancel that one first, or choose another id"
      : `the id belongs to the owner ${show(stored.owner)}; choose another id`;
  throw schedulerError("INVALID_OPTIONS", fault);
}

/** The changes that make an owner's schedules equal the list. `stored` has the owner's, and any others with a listed id. */
export function planSync(
  owner: string,
  declarations: readonly Declaration[],
  stored: readonly ScheduleRow[],
  context: PolicyContext,
): ScheduleChange[] {
  const undeclared = new Map(stored.map((schedule) => [schedule.id, schedule]));
  const changes = declarations.flatMap((declaration): ScheduleChange | [] => {
    const { id } = declaration.rule.options;
    const current = undeclared.get(id);
    undeclared.delete(id);
    try {
      assertFree(current, owner);
      return declare(current, declaration, context, owner) ?? [];
    } catch (error) {
      throw aboutEntry(`schedule ${show(id)}`, error);
    }
  });
  return [...changes, ...[...undeclared.values()].map((schedule) => removeSchedule(schedule, context))];
}

/** The same changes, each of which also cancels those of the waiting jobs that are its schedule's. */
export function withJobsCancelled(
  changes: readonly ScheduleChange[],
  waiting: readonly JobRow[],
  now: number,
): ScheduleChange[] {
  const bySchedule = new Map<string | null | undefined, JobRow[]>();
  for (const job of waiting.map((row) => cancelled(row, now))) {
    if (!bySchedule.get(job.scheduleId)?.push(job)) bySchedule.set(job.scheduleId, [job]);
  }
  return changes.map((change) => ({ ...change, update: bySchedule.get(change.before?.id) }));
}
