import { show } from "@belfry/registry/internal";
import type { ScheduleRow } from "@belfry/store/internal";
import { aboutEntry, schedulerError } from "../errors/codes.ts";
import { hasEnded, removeSchedule } from "./control.ts";
import type { Occasion, ScheduleStep } from "./cursor.ts";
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

/** The steps that make an owner's schedules equal the list. `stored` has the owner's, and any others with a listed id. */
export function planSync(
  owner: string,
  declarations: readonly Declaration[],
  stored: readonly ScheduleRow[],
  occasion: Occasion,
): ScheduleStep[] {
  const undeclared = new Map(stored.map((schedule) => [schedule.id, schedule]));
  const steps = declarations.flatMap((declaration): ScheduleStep | [] => {
    const { id } = declaration.rule.options;
    const current = undeclared.get(id);
    undeclared.delete(id);
    try {
      assertFree(current, owner);
      return declare(current, declaration, occasion, owner) ?? [];
    } catch (error) {
      throw aboutEntry(`schedule ${show(id)}`, error);
    }
  });
  return [...steps, ...[...undeclared.values()].map((schedule) => removeSchedule(schedule, occasion))];
}
