import {
  isFinal,
  JOB_STATES,
  type JobRow,
  type OwnerRow,
  PRIORITIES,
  type RateLog,
  type RecordRow,
  SCHEDULE_STATES,
  SCHEDULE_TYPES,
  withOutcome,
} from "@belfry/store/internal";
import {
  COUNT,
  FLAG,
  indexIn,
  INTEGER,
  JOB_ID,
  JSON_VALUE,
  listOf,
  NUMBER,
  oneOf,
  optional,
  TEXT,
  TIME,
  usually,
} from "./columns.ts";
import { EntryFormat } from "./entry.ts";
import { ScheduleFormat } from "./schedule-format.ts";

const TAGS = usually([], listOf(TEXT));

const byId = ({ id }: { id: string }): [string] => [`id ${id}`];

export const SCHEDULES = new ScheduleFormat({
  columns: {
    id: TEXT,
    name: TEXT,
    type: oneOf(SCHEDULE_TYPES),
    state: oneOf(SCHEDULE_STATES),
    nextRunAt: optional(TIME),
    rule: JSON_VALUE,
    ledger: usually("{}", JSON_VALUE),
    owner: optional(TEXT),
    tags: TAGS,
    createdAt: TIME,
    updatedAt: TIME,
    endedAt: optional(TIME),
    version: usually(1, INTEGER),
  },
  identities: byId,
  complete(row) {
    if (row.state !== "active") return { ...row, nextRunAt: null, fn: undefined };
    // A schedule that a person has made active again is due at once, so that the engine works out its next run.
    return { ...row, nextRunAt: row.nextRunAt ?? row.updatedAt, endedAt: null, fn: undefined };
  },
});

export const JOBS = new EntryFormat<JobRow>({
  columns: {
    id: JOB_ID,
    name: TEXT,
    state: oneOf(JOB_STATES),
    runAt: TIME,
    priority: usually(PRIORITIES.indexOf("normal"), indexIn(PRIORITIES)),
    payload: optional(JSON_VALUE),
    tags: TAGS,
    settings: usually("{}", JSON_VALUE),
    scheduleId: optional(TEXT),
    uniqueKey: optional(TEXT),
    behind: usually(false, FLAG),
    concurrencyKey: usually("", TEXT),
    rateKey: usually("", TEXT),
    scheduledAt: optional(TIME),
    createdAt: optional(TIME),
    expiresAt: optional(TIME),
    claimedAt: optional(TIME),
    leaseUntil: optional(TIME),
    startedAt: optional(TIME),
    finishedAt: optional(TIME),
    attempts: usually(0, COUNT),
    rescues: usually(0, COUNT),
    progress: optional(JSON_VALUE),
    result: optional(JSON_VALUE),
    reason: optional(JSON_VALUE),
    errors: optional(JSON_VALUE),
    version: usually(1, COUNT),
  },
  identities(job) {
    if (job.uniqueKey === null || isFinal(job.state)) return byId(job);
    return [...byId(job), `uniqueKey ${JSON.stringify([job.name, job.uniqueKey, job.behind])}`];
  },
  complete(job) {
    const { state, runAt, scheduleId, uniqueKey } = job;
    if (scheduleId !== null && uniqueKey !== null) return 'it may have a "scheduleId" or a "uniqueKey", but not both';
    const running = state === "running";
    const completed = {
      ...job,
      scheduledAt: job.scheduledAt ?? runAt,
      createdAt: job.createdAt ?? runAt,
      behind: job.behind && (scheduleId ?? uniqueKey) !== null,
      // A person who changes the state of a running job takes its lease away.
      version: !running && job.leaseUntil !== null ? job.version + 1 : job.version,
      claimedAt: running ? (job.claimedAt ?? runAt) : null,
      leaseUntil: running ? (job.leaseUntil ?? runAt) : null,
      finishedAt: isFinal(state) ? (job.finishedAt ?? runAt) : null,
    };
    return withOutcome(completed, completed);
  },
});

export const OWNERS = new EntryFormat<OwnerRow>({
  columns: { id: TEXT, deploy: optional(NUMBER), version: COUNT },
  identities: byId,
});

export const RATE_LOGS = new EntryFormat<RateLog>({
  columns: {
    name: TEXT,
    rateKey: usually("", TEXT),
    perMs: NUMBER,
    claimedAt: listOf(TIME),
    costs: usually([], listOf(COUNT)),
  },
  identities: ({ name, rateKey }) => [`rateKey ${JSON.stringify([name, rateKey])}`],
});

export const RECORDS = new EntryFormat<RecordRow>({
  columns: {
    kind: TEXT,
    scope: usually("", TEXT),
    key: usually("", TEXT),
    value: JSON_VALUE,
    expiresAt: optional(TIME),
    version: usually(1, COUNT),
  },
  identities: ({ kind, scope, key }) => [`key ${JSON.stringify([kind, scope, key])}`],
});
