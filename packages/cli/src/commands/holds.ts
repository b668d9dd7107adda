import { nearest } from "@belfry/registry/internal";
import type { ControlStatus, HoldStatus, JobScheduler, Page, Scope, Store } from "@belfry/job-scheduler";
import { backendOf, fieldsOf, groupScope, KINDS, type Limits, nameScope, scopesOf } from "@belfry/store/internal";
import { readScope, type ScopeOptions } from "../arguments/scope.ts";
import { UsageError } from "../base/failures.ts";
import type { Invocation } from "../invocation/invocation.ts";
import { withScheduler } from "../invocation/store.ts";
import { moment } from "../time/format.ts";
import { readTime } from "../time/read-time.ts";
import { holdLines, scopeText, untilText } from "../views/controls.ts";

export interface HoldOptions extends ScopeOptions {
  until?: string;
  reason?: string;
}

const PAGE = 1000;
const MAX_NAMES = 100_000;

export async function hold(invocation: Invocation<HoldOptions>, name: string | undefined): Promise<void> {
  const { terminal, options } = invocation;
  const { reason, tz = "UTC" } = options;
  const scope = readScope(name, options);
  const until = options.until === undefined ? undefined : await readEnd(options.until, tz);
  await withScheduler(invocation, async (scheduler) => {
    const changed = await scheduler.hold(scope, { until, reason });
    const what = `${scopeText(scope)} ${untilText(until ?? null, { now: Date.now(), tz })}`;
    const line = changed ? `Holding ${what}. Running jobs will finish.` : `Already holding ${what}.`;
    terminal.print({ json: { scope, changed, until: until ?? null }, lines: [[line]] });
    // After the hold, since this may read every job.
    await warnOfUnknownName(invocation, scheduler, scope);
  });
}

export async function release(invocation: Invocation<ScopeOptions>, name: string | undefined): Promise<void> {
  const scope = readScope(name, invocation.options);
  await withScheduler(invocation, async (scheduler, store) => {
    const changed = await scheduler.release(scope);
    const stillHeld = (await allHolds(scheduler)).filter(await sharesJobsWith(scope, store));
    const what = scopeText(scope);
    const lines = [[changed ? `Released ${what}.` : `Nothing to release: ${what} has no hold of its own.`]];
    const others = stillHeld.length > 0 ? [[], ["Other holds still apply:"], ...holdLines(stillHeld, Date.now())] : [];
    invocation.terminal.print({ json: { scope, changed, stillHeld }, lines: [...lines, ...others] });
    if (!changed) await warnOfUnknownName(invocation, scheduler, scope);
  });
}

export async function allHolds(scheduler: JobScheduler): Promise<HoldStatus[]> {
  const holds: HoldStatus[] = [];
  let cursor: string | null = null;
  do {
    const page: Page<ControlStatus> = await scheduler.controls({ cursor, limit: PAGE });
    holds.push(...page.items.filter((control) => control.type === "hold"));
    cursor = page.nextCursor;
  } while (cursor !== null);
  return holds;
}

async function readEnd(text: string, tz: string): Promise<number> {
  const until = await readTime(text, { flag: "--until", tz });
  const now = Date.now();
  if (until > now) return until;
  throw new UsageError(`--until must be in the future, but "${text}" is ${moment(until, tz, now)}`);
}

/** Tells whether a hold covers any job of the scope, under the groups that workers have published. */
async function sharesJobsWith(scope: Scope, store: Store): Promise<(hold: HoldStatus) => boolean> {
  const stored = ({ name, group }: Scope): string => (name === undefined ? groupScope(group) : nameScope(name));
  const published = await backendOf(store).listRecords({ kind: KINDS.limits, limit: MAX_NAMES });
  const scopesByName = published.map((record) => scopesOf(record.scope, fieldsOf<Limits>(record) as Limits));
  const related = new Set([stored(scope), ...scopesByName.filter((some) => some.includes(stored(scope))).flat()]);
  return ({ scope: held }) =>
    related.has(stored(held)) && (scope.key === undefined || held.key === undefined || held.key === scope.key);
}

/** It is no error, since the name's jobs may be yet to come. */
export async function warnOfUnknownName(
  { terminal }: Invocation,
  scheduler: JobScheduler,
  { name }: Scope,
): Promise<void> {
  if (name === undefined || (await scheduler.jobs({ name, limit: 1 })).items.length > 0) return;
  const meant = nearest(name, Object.keys(await scheduler.stats()));
  terminal.warn(`no job named "${name}" is stored${meant ? `; did you mean "${meant}"?` : ""}`);
}
