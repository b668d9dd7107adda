import { show } from "@belfry/registry/internal";
import type { ScheduleRow } from "@belfry/store/internal";
import { occasionOf, type Runtime } from "../engine/runtime.ts";
import { write } from "../engine/writes.ts";
import { aboutEntry, schedulerError } from "../errors/codes.ts";
import { LIMITS } from "../jobs/limits.ts";
import { SCHEDULE_ENTRY, SYNC } from "../options/calls.ts";
import { checkBatch, checkOptions, requireOption } from "../options/check.ts";
import type { ScheduleEntry, SyncOptions, SyncResult } from "../scheduler/types.ts";
import type { Declaration } from "../schedules/rule.ts";
import { planSync } from "../schedules/sync.ts";
import { cancelJobs } from "./bulk.ts";
import { beginWrite, CONFLICT, type OrConflict, untilStored } from "./contention.ts";
import { declarationOf } from "./declaration.ts";
import type { Parts } from "./parts.ts";
import { resolveTarget } from "./target.ts";

async function declarationsOf(runtime: Runtime, entries: readonly ScheduleEntry[]): Promise<Declaration[]> {
  const declarations = new Map<string, Declaration>();
  for (const entry of entries) {
    try {
      checkOptions("an entry", entry, SCHEDULE_ENTRY);
      requireOption(entry, "id", SCHEDULE_ENTRY);
      if (declarations.has(entry.id)) throw schedulerError("INVALID_OPTIONS", "its id is in the list twice");
      declarations.set(entry.id, await declarationOf(runtime, entry.when, resolveTarget(runtime, entry.job), entry));
    } catch (error) {
      const id: unknown = (entry as Partial<ScheduleEntry> | undefined)?.id;
      throw aboutEntry(typeof id === "string" ? `schedule ${show(id)}` : `entry ${declarations.size}`, error);
    }
  }
  return [...declarations.values()];
}

/** The owner's schedules, and any others that have a declared id. */
async function affected({ backend }: Runtime, owner: string, declared: readonly Declaration[]): Promise<ScheduleRow[]> {
  // In one read, since a schedule that fires moves between pages.
  const owned = await backend.listSchedules({ owner, limit: LIMITS.batch });
  const ids = new Set(owned.map(({ id }) => id));
  const others = declared.map(({ rule }) => rule.options.id).filter((id) => !ids.has(id));
  return owned.concat(await backend.getSchedules(others));
}

async function syncOnce(
  runtime: Runtime,
  declarations: readonly Declaration[],
  { owner, version, force }: SyncOptions,
): Promise<OrConflict<SyncResult>> {
  const last = await runtime.backend.getOwner(owner);
  const lastDeploy = last?.deploy ?? null;
  const deploy = version ?? lastDeploy;
  if (!force && (deploy ?? 0) < (lastDeploy ?? -Infinity)) {
    const fault = `version ${deploy} is older than the stored ${lastDeploy}; to roll back, pass force: true`;
    runtime.announcer.log(
      "warn",
      { owner, version },
      `the schedules of ${show(owner)} were left as they are: ${fault}`,
    );
    return { applied: false, created: [], updated: [], removed: [] };
  }

  const steps = planSync(owner, declarations, await affected(runtime, owner, declarations), occasionOf(runtime));
  const change = { steps, owner: { id: owner, version: (last?.version ?? 0) + 1, deploy } };
  if ((steps.length > 0 || deploy !== lastDeploy) && !(await write(runtime, change))) return CONFLICT;
  const result: SyncResult = { applied: true, created: [], updated: [], removed: [] };
  for (const { before, after } of steps) {
    if (after) result[before ? "updated" : "created"].push(after.id);
    else result.removed.push((before as ScheduleRow).id);
  }
  return result;
}

export async function syncSchedules(
  parts: Parts,
  entries: readonly ScheduleEntry[],
  options: SyncOptions = {} as SyncOptions,
): Promise<SyncResult> {
  const { runtime, orphans } = parts;
  checkBatch("syncSchedules", entries);
  checkOptions("the options of syncSchedules", options, SYNC);
  requireOption(options, "owner", SYNC);
  const declarations = await declarationsOf(runtime, entries);
  await beginWrite(runtime);
  const result = await untilStored(() => syncOnce(runtime, declarations, options));
  for (const declaration of declarations) orphans.note(declaration);
  for (const scheduleId of result.removed) await cancelJobs(parts, { scheduleId, state: ["pending", "paused"] });
  return result;
}
