import type { LimitSetting } from "@belfry/job-scheduler";
import { readScope, type ScopeOptions } from "../arguments/scope.ts";
import { UsageError } from "../base/failures.ts";
import type { Invocation } from "../invocation/invocation.ts";
import { withScheduler } from "../invocation/store.ts";
import { numbersText, scopeText } from "../views/controls.ts";
import { warnOfUnknownName } from "./holds.ts";

export interface SetLimitOptions extends ScopeOptions, LimitSetting {
  clear?: boolean;
}

export async function setLimit(invocation: Invocation<SetLimitOptions>, name: string | undefined): Promise<void> {
  const { concurrency, rate, clear = false } = invocation.options;
  const scope = readScope(name, invocation.options);
  if (clear === ((concurrency ?? rate) !== undefined)) {
    throw new UsageError("set-limit takes either numbers (--concurrency, --rate or both), or --clear");
  }
  const [what, numbers] = [scopeText(scope), numbersText({ concurrency, rate })];
  const [done, notDone] = clear
    ? [`Cleared the setting of ${what}.`, `Nothing to clear: ${what} has no setting of its own.`]
    : [`Set ${numbers} for ${what}.`, `Nothing to change: ${what} already has ${numbers}.`];
  await withScheduler(invocation, async (scheduler) => {
    const changed = await scheduler.setLimit(scope, clear ? null : { concurrency, rate });
    invocation.terminal.print({ json: { scope, changed }, lines: [[changed ? done : notDone]] });
    if (clear && !changed) await warnOfUnknownName(invocation, scheduler, scope);
  });
}
