// Rows for the tables of the pure policy. Their times count from 0.
import type { JobRow, ScheduleRow } from "@belfry/store/internal";
import { newJob } from "../../src/policy/jobs/create.ts";
import { jobStatus } from "../../src/policy/jobs/status.ts";
import type { PolicyContext, ScheduleChange } from "../../src/policy/schedules/cursor.ts";
import { declare } from "../../src/policy/schedules/declare.ts";
import { type Declaration, type Ledger, ledgerOf, type Rule } from "../../src/policy/schedules/rule.ts";

let ids = 0;

export const at = (now: number): PolicyContext => ({ now, random: () => 0.5, newId: () => `job_${++ids}` });

export function jobRow(columns: Partial<JobRow> = {}, ttlMs?: number): JobRow {
  const keys = { scheduleId: null, uniqueKey: null, concurrencyKey: "", rateKey: "" };
  const template = {
    name: "work",
    priority: 2,
    payload: null,
    settings: "{}",
    tags: [],
    ttlMs,
    fn: undefined,
    ...keys,
  };
  return { ...newJob(template, at(0).newId(), 0, 0), ...columns };
}

export function declaration(
  options: Partial<Rule["options"]> = {},
  when: Rule["when"] = { everyMs: 1000 },
): Declaration {
  return { name: "work", rule: { when, options: { id: "s", ...options }, job: { priority: 2 } }, fn: undefined };
}

/** A schedule that was made at 0, and by default fires every second. */
export function scheduleRow(
  options?: Partial<Rule["options"]>,
  ledger?: Partial<Ledger>,
  when?: Rule["when"],
): ScheduleRow {
  const row = declare(undefined, declaration(options, when), at(0))!.after;
  return { ...row, ledger: JSON.stringify({ ...ledgerOf(row), ...ledger }) };
}

/** The jobs that a change makes, in words: "missed 1000-3000", "pending 4000", "behind 5000". */
export function made(change: ScheduleChange | undefined): string[] {
  return change!.insert.map((row) => {
    const { reason, state, scheduledAt, scheduledUntil } = jobStatus(row);
    return `${reason ?? (row.behind ? "behind" : state)} ${[scheduledAt, scheduledUntil ?? []].flat().join("-")}`;
  });
}
