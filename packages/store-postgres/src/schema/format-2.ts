// The SQL that leads from format 1 to format 2, as released. Neither it nor its parts in format-2/ ever change.
// Processes that know only format 1 go on working beside it.
import type { Schema } from "./base/quoting.ts";
import { admit, countClaims, offers, prepareName } from "./format-2/admission.ts";
import { candidateType, look } from "./format-2/checks.ts";
import { claimDue, dueQueues } from "./format-2/claims.ts";
import { claimableAt, nextDeadlines } from "./format-2/deadlines.ts";
import { dueSchedules } from "./format-2/due-schedules.ts";
import { grants } from "./format-2/grants.ts";
import { advanceLanes } from "./format-2/lanes.ts";
import { lineTables, openDue, refreshLines, shut } from "./format-2/lines.ts";
import { olderCalls } from "./format-2/older-calls.ts";
import {
  countJobs,
  dropFinishedIndex,
  fewJobs,
  jobNames,
  obstacleOf,
  operatingIndexes,
  writeNotes,
} from "./format-2/operating.ts";
import { overdueJobs } from "./format-2/overdue.ts";
import { rateTotals } from "./format-2/rate-log.ts";
import { commitWithRecords, records, removeJobRecords } from "./format-2/records.ts";
import { limitOf, lockNames, publish, putRecord, rulesOf, rulesType } from "./format-2/rules.ts";
import { tableLocks } from "./format-2/table-locks.ts";
import { quickVacuum } from "./format-2/vacuum.ts";
import { followJobs, followRecords, sweepWakes, takeWakes, wakeTables } from "./format-2/wakes.ts";

const PARTS = [
  [records, removeJobRecords, commitWithRecords, putRecord],
  [lineTables, refreshLines, shut, openDue],
  [wakeTables, followJobs, followRecords, takeWakes, sweepWakes],
  [rulesType, limitOf, rulesOf, lockNames, publish],
  [rateTotals, candidateType, look],
  [prepareName, offers, admit, countClaims],
  [dueQueues, claimDue, claimableAt, nextDeadlines],
  [advanceLanes, overdueJobs, dueSchedules, olderCalls],
  [operatingIndexes, jobNames, countJobs, fewJobs, obstacleOf, writeNotes],
  [quickVacuum],
].flat();

export function format2(schema: Schema, patienceMs: number): string {
  const parts = PARTS.map((sql) => sql(schema)).join("\n\n");
  const newFunctions = parts
    .split(`CREATE FUNCTION ${schema.id}.`)
    .slice(1)
    .map((rest) => rest.slice(0, rest.indexOf("(")));
  // The only step that may have to give up goes first, so that little is undone.
  return [tableLocks(schema, patienceMs), parts, grants(schema, newFunctions), dropFinishedIndex(schema)].join("\n\n");
}
