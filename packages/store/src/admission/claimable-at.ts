import { PRIORITIES } from "../contract/rows.ts";
import { KINDS, type Limits } from "../contract/traffic.ts";
import { Checks } from "./checks.ts";
import { type AdmissionTables, GATE_BATCH, gateOf, type Head, NEVER } from "./lines.ts";
import { Rules } from "./rules.ts";

/** Spares a claim that would only do this. A file store has to do it again whenever another process has written. */
function shutBlockedLines<Job extends Head>(
  tables: AdmissionTables<Job>,
  rules: Rules,
  checks: Checks<Job>,
  now: number,
): void {
  tables.openDue(rules.name, now, Infinity, GATE_BATCH);
  for (const priority of PRIORITIES.keys()) {
    for (let head; (head = tables.firstOpen(rules.name, priority, now));) {
      const found = checks.look(rules, head);
      if (!("gate" in found) || found.reserve) break;
      tables.shut(head, found.gate, found.until, now);
    }
  }
}

/** When a claim could next take a job of a name, or should look at one of its lines. Infinity is never. */
export function claimableAt<Job extends Head>(
  tables: AdmissionTables<Job>,
  name: string,
  limits: Limits | undefined,
  now: number,
): number {
  const rules = new Rules(tables, name, limits);
  const checks = new Checks(tables, now);
  if (tables.shutsOnRead && rules.arePublished()) shutBlockedLines(tables, rules, checks, now);
  const times = [tables.firstGateAt(name)];
  const sharedKeyHasRoom = tables.hasGate(name, gateOf("concurrency", "")) && !checks.isFull(rules, "");
  if (sharedKeyHasRoom || (times[0] !== Infinity && !rules.arePublished())) times.push(now);

  for (const priority of PRIORITIES.keys()) {
    const heads = [tables.firstOpen(name, priority, NEVER), tables.firstSentBack(name, priority)?.head];
    for (const head of heads) times.push(head?.runAt ?? Infinity);
    const keyless = tables.firstKeyless(name, priority);
    if (!keyless) continue;
    const found = limits && keyless.runAt <= now ? checks.look(rules, keyless) : keyless;
    times.push("gate" in found ? found.until : found.runAt);
  }
  // A gate that was woken has no time of its own.
  const first = Math.min(...times.map((time) => (time === -NEVER ? now : time)));
  return afterHold(first, rules.heldUntil(""));
}

export function afterHold(time: number, heldUntil: number): number {
  const later = Math.max(time, heldUntil);
  return later >= NEVER ? Infinity : later;
}

/** When the hold on a name that has no limits ends, which may be past. */
export function heldUntil(tables: AdmissionTables<Head>, name: string): number {
  return tables.hasRecords(KINDS.hold) ? new Rules(tables, name, undefined).heldUntil("") : -Infinity;
}
