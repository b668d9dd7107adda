import { show } from "@belfry/errors/internal";
import type { OwnerRow, ScheduleRow, StoreBackend } from "@belfry/store/internal";
import { LIMITS } from "../base/bounds.ts";
import type { AnyScheduleEntry, SyncOptions, SyncResult } from "../base/call-types.ts";
import { aboutEntry, schedulerError } from "../base/error-codes.ts";
import type { CursorWatch } from "../maintenance/cursor-watch.ts";
import { SCHEDULE_ENTRY, SYNC } from "../options/calls.ts";
import { checkBatch, checkOptions, requireOption } from "../options/check.ts";
import { declarationOf } from "../options/declaration.ts";
import { type CallRules, resolveTarget } from "../options/target.ts";
import { type ScheduleChange, storedAfter } from "../policy/schedules/cursor.ts";
import type { Declaration } from "../policy/schedules/rule.ts";
import { planSync, withJobsCancelled } from "../policy/schedules/sync.ts";
import type { Announcer } from "../writes/announcer.ts";
import type { Writer } from "../writes/writer.ts";
import { CONFLICT, type OrConflict, untilStored } from "./contention.ts";
import type { JobChanges } from "./job-changes.ts";
import type { Orphans } from "./orphans.ts";

export interface SyncingParts {
  readonly backend: StoreBackend;
  readonly writer: Writer;
  readonly rules: CallRules;
  readonly jobChanges: JobChanges;
  readonly orphans: Orphans;
  readonly cursorWatch: Pick<CursorWatch, "check">;
  readonly announcer: Announcer;
}

async function declarationsOf(rules: CallRules, entries: readonly AnyScheduleEntry[]): Promise<Declaration[]> {
  const declarations = new Map<string, Declaration>();
  for (const entry of entries) {
    try {
      checkOptions("an entry", entry, SCHEDULE_ENTRY);
      requireOption(entry, "id", SCHEDULE_ENTRY);
      if (declarations.has(entry.id)) throw schedulerError("INVALID_OPTIONS", "its id is in the list twice");
      declarations.set(entry.id, await declarationOf(rules, entry.when, resolveTarget(rules, entry.job), entry));
    } catch (error) {
      const id: unknown = (entry as Partial<AnyScheduleEntry> | undefined)?.id;
      throw aboutEntry(typeof id === "string" ? `schedule ${show(id)}` : `entry ${declarations.size}`, error);
    }
  }
  return [...declarations.values()];
}

/** The owner's schedules, and any others that have a declared id. */
async function affected(
  backend: StoreBackend,
  owner: string,
  declared: readonly Declaration[],
): Promise<ScheduleRow[]> {
  // In one read, since a schedule that fires moves between pages.
  const owned = await backend.listSchedules({ owner, limit: LIMITS.batch });
  const ids = new Set(owned.map(({ id }) => id));
  const others = declared.map(({ rule }) => rule.options.id).filter((id) => !ids.has(id));
  return owned.concat(await backend.getSchedules(others));
}

function resultOf(changes: readonly ScheduleChange[]): SyncResult {
  const result: SyncResult = { applied: true, created: [], updated: [], removed: [] };
  for (const { before, after } of changes) {
    if (after) result[before ? "updated" : "created"].push(after.id);
    else result.removed.push((before as ScheduleRow).id);
  }
  return result;
}

/** Makes an owner's schedules equal a list, in one write. */
export class Syncing {
  readonly #parts: SyncingParts;

  constructor(parts: SyncingParts) {
    this.#parts = parts;
  }

  async syncSchedules(
    entries: readonly AnyScheduleEntry[],
    options: SyncOptions = {} as SyncOptions,
  ): Promise<SyncResult> {
    const { writer, rules, jobChanges, orphans } = this.#parts;
    checkBatch("syncSchedules", entries);
    checkOptions("the options of syncSchedules", options, SYNC);
    requireOption(options, "owner", SYNC);
    const declarations = await declarationsOf(rules, entries);
    await writer.prepare();
    const result = await untilStored(() => this.#syncOnce(declarations, options));
    for (const declaration of declarations) orphans.note(declaration);
    // The write has cancelled the jobs that were stored as waiting. This gets those that wait for a slot here.
    for (const scheduleId of result.removed)
      await jobChanges.cancelMatching({ scheduleId, state: ["pending", "paused"] });
    return result;
  }

  async #syncOnce(
    declarations: readonly Declaration[],
    { owner, version, force }: SyncOptions,
  ): Promise<OrConflict<SyncResult>> {
    const { backend, writer, cursorWatch, announcer } = this.#parts;
    const last = await backend.getOwner(owner);
    const lastDeploy = last?.deploy ?? null;
    const deploy = version ?? lastDeploy;
    if (!force && (deploy ?? 0) < (lastDeploy ?? -Infinity)) {
      const fault = `version ${deploy} is older than the stored ${lastDeploy}; to roll back, pass force: true`;
      announcer.log("warn", { owner, version }, `the schedules of ${show(owner)} were left as they are: ${fault}`);
      return { applied: false, created: [], updated: [], removed: [] };
    }

    const stored = await affected(backend, owner, declarations);
    const changes = planSync(owner, declarations, stored, writer.context());
    cursorWatch.check(storedAfter(stored, changes));
    const ownerRow = { id: owner, version: (last?.version ?? 0) + 1, deploy };
    if (changes.some(({ before }) => before)) return this.#writeLocked(ownerRow, declarations, changes);
    if (changes.length === 0 && deploy === lastDeploy) return resultOf(changes);
    return (await writer.commit({ schedules: changes, owner: ownerRow })) ? resultOf(changes) : CONFLICT;
  }

  /** Workers keep changing live schedules, so the changes are planned again while the store holds those still. */
  async #writeLocked(
    owner: OwnerRow,
    declarations: readonly Declaration[],
    planned: readonly ScheduleChange[],
  ): Promise<OrConflict<SyncResult>> {
    const { writer } = this.#parts;
    const { created, updated, removed } = resultOf(planned);
    const changing = new Set([...created, ...updated]);
    const declared = declarations.filter(({ rule }) => changing.has(rule.options.id));
    let changes: ScheduleChange[] = [];
    const accepted = await writer.commitLocked(
      { scheduleIds: [...updated, ...removed], waitingJobsOf: removed },
      (rows) => {
        const context = writer.context();
        changes = withJobsCancelled(planSync(owner.id, declared, rows.schedules, context), rows.jobs, context.now);
        return { schedules: changes, owner };
      },
    );
    return accepted ? resultOf(changes) : CONFLICT;
  }
}
