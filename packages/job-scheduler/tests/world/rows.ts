// Rows for the tables of the pure policy. Their times count from 0.
import type { JobRow, ScheduleRow } from "@belfry/store/internal";
import { newJob } from "../../src/jobs/create.ts";
import { jobStatus } from "../../src/jobs/status.ts";
import type { Occasion, ScheduleStep } from "../../src/schedules/cursor.ts";
import { declare } from "../../src/schedules/declare.ts";
import { type Declaration, type Ledger, ledgerOf, type Rule } from "../../src/schedules/rule.ts";

let ids = 0;

export const at = (now: number): Occasion => ({ now, random: () => 0.5, newId: () => `job_${++ids}` });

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

/** The jobs that a step makes, in words: "missed 1000-3000", "pending 4000", "behind 5000". */
export function made(step: ScheduleStep | undefined): string[] {
  return step!.insert.map((row) => {
    const { reason, state, scheduledAt, scheduledUntil } = jobStatus(row);
    return `${reason ?? (row.behind ? "behind" : state)} ${[scheduledAt, scheduledUntil ?? []].flat().join("-")}`;
  });
}
