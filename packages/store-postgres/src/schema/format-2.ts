// The SQL that leads from format 1 to format 2. Processes that know only format 1 go on working beside it.
import { claimAhead, claimSingly, claimTime } from "./format-2-claims.ts";
import { grants } from "./format-2-grants.ts";
import { advanceLanes } from "./format-2-lanes.ts";
import { overdueJobs } from "./format-2-overdue.ts";
import { commitWithRecords, records } from "./format-2-records.ts";
import { replicaIdentity } from "./format-2-replica-identity.ts";
import type { Schema } from "./quoting.ts";

export function format2(schema: Schema, patienceMs: number): string {
  const parts = [records, commitWithRecords, claimTime, claimAhead, claimSingly, advanceLanes, overdueJobs, grants];
  // The only step that may have to give up goes first, so that little is undone.
  return [replicaIdentity(schema, patienceMs), ...parts.map((sql) => sql(schema))].join("\n\n");
}
