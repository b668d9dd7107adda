import type { Ledger, Rule } from "./rule.ts";
import { timelineOf } from "./timeline.ts";

/** Times a repeating schedule from now on, after a person has edited its rule in the store. */
export function timeAfresh(ledger: Ledger, rule: Rule, now: number): void {
  const { next, anchor } = ledger;
  ledger.edited = undefined;
  // A run that is due is still owed if the new rule has it too.
  if (next !== null && next <= now && timelineOf(rule, anchor).atOrBefore(next) === next) return;
  ledger.anchor = "everyMs" in rule.when ? (rule.options.startAt ?? now) : undefined;
  ledger.deferUntil = ledger.backoffUntil = undefined;
  ledger.next = timelineOf(rule, ledger.anchor).after(now);
}
