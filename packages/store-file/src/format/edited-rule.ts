import { parseCron } from "@belfry/cron";
import { nextOrNull, previousOrNull } from "@belfry/cron/internal";
import { show } from "@belfry/errors/internal";
import type { ScheduleRow } from "@belfry/store/internal";
import { TIME } from "./columns.ts";
import { type Entry, isEntry } from "./entry.ts";

/** The parts of a schedule's rule and ledger that decide its times. Other keys are kept as they are. */
interface Timing {
  readonly when: { cron?: unknown; tz?: unknown; everyMs?: unknown; at?: unknown };
  readonly options: { startAt?: unknown; endAt?: unknown };
  readonly ledger: { next?: unknown; anchor?: unknown; deferUntil?: unknown; edited?: true };
}

function mustBe(key: string, expected: string, value: unknown): Error {
  return new Error(`"rule.${key}" must be ${expected}, but is ${show(value)}`);
}

/** Turns the rule's times into epoch milliseconds. A number that a program may have written is not questioned. */
function readTimes({ when, options, ledger }: Timing, isEdited: boolean): void {
  const places: [string, Entry, string][] = [
    ["when", when, "at"],
    ["options", options, "startAt"],
    ["options", options, "endAt"],
  ];
  for (const [name, part, key] of places) {
    const given = (part[key] ??= undefined);
    if (given === undefined || given === ledger.next || (typeof given === "number" && !isEdited)) continue;
    part[key] = TIME.read(given);
    if (part[key] === undefined) throw mustBe(`${name}.${key}`, TIME.expected, given);
  }
}

/** The rule's first occurrence after a time, whatever its bounds. Throws if the rule cannot be used. */
function occurrenceAfter({ when, ledger }: Timing, time: number): number | null {
  const { cron, tz, everyMs, at } = when;
  if (cron !== undefined) {
    const expression = parseCron(cron as string);
    const next = nextOrNull(expression, time, tz as string);
    if ((next ?? previousOrNull(expression, time + 1, tz as string)) !== null) return next;
    throw new Error(`${show(cron)} names a date that never comes`);
  }
  if (everyMs === undefined) {
    if (at === undefined) throw mustBe("when", 'an object with "cron", "everyMs" or "at"', when);
    return at as number;
  }
  if (!Number.isSafeInteger(everyMs) || Number(everyMs) < 1) {
    throw mustBe("when.everyMs", "a whole number from 1 up", everyMs);
  }
  const [anchor, step] = [Number(ledger.anchor ?? 0), everyMs as number];
  return anchor + (Math.floor((time - anchor) / step) + 1) * step;
}

/** Whether the cursor is where this rule would have put it: on an occurrence, with none left out since the last write. */
function cursorFits(timing: Timing, { nextRunAt, updatedAt }: ScheduleRow): boolean {
  const { startAt = -Infinity, endAt = Infinity } = timing.options as { startAt?: number; endAt?: number };
  const next = Number(timing.ledger.next ?? nextRunAt);
  const first = occurrenceAfter(timing, Math.max(Math.min(next - 1, updatedAt), startAt - 1));
  return timing.ledger.next !== null && first === next && next <= endAt;
}

function objectOf(value: unknown): Entry {
  return isEntry(value) ? value : {};
}

/**
 * Brings a schedule in line with a rule that a person may have edited, or throws what is wrong with the rule. A one-shot
 * moves here. A repeating schedule is timed from the present, which only the engine knows, so its ledger gets a mark.
 */
export function followRule(row: ScheduleRow, entry: Entry, isKnownEdit: boolean): ScheduleRow {
  const rule = objectOf(entry.rule);
  const timing: Timing = { when: objectOf(rule.when), options: objectOf(rule.options), ledger: objectOf(entry.ledger) };
  const { when, ledger } = timing;
  readTimes(timing, isKnownEdit);
  const type = when.cron === undefined ? (when.everyMs === undefined ? "once" : "interval") : "cron";
  const read = { ...row, type, rule: JSON.stringify(rule) } as const;
  if (row.state === "finished" || row.state === "cancelled" || cursorFits(timing, row)) return read;
  if (type !== "once") return { ...read, ledger: JSON.stringify({ ...ledger, edited: true }) };
  const moved = { ...ledger, next: when.at, deferUntil: undefined, edited: undefined };
  return { ...read, ledger: JSON.stringify(moved), nextRunAt: row.state === "active" ? (when.at as number) : null };
}
