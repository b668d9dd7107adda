import { setTimeout as sleep } from "node:timers/promises";
import { BelfryError } from "@belfry/errors";
import {
  type Change,
  type CommitOptions,
  type Decide,
  isFinal,
  type JobRow,
  type Locks,
  type Transaction,
  withRejection,
} from "@belfry/store/internal";
import type { Query } from "../connection/connections.ts";
import type { Database } from "../connection/database.ts";
import { unavailable } from "../connection/failure.ts";
import { batchesOf, jobRowSize, recordSize, scheduleSize, STATEMENT_SIZE, totalSize } from "../rows/batches.ts";
import { JOB_COLUMNS } from "../rows/columns.ts";
import { jobArrays, type Parameter, placeholders, recordJson, scheduleJson } from "../rows/encode.ts";
import { lockRows } from "./locks.ts";

type Verdict = "stored" | "conflict" | "locked";

/** Long enough for another writer to extend a table, and no more. */
const BACKGROUND_LOCK_WAIT_MS = 5;

/** Other writes wait in spells, and give their connection back in between, so that a lock cannot drain the pool. */
const FIRST_LOCK_WAIT_MS = 50;
const LAST_LOCK_WAIT_MS = 400;

/** A change in the caller's transaction is one statement, which has to fit in a string and in a message. */
const MAX_TX_SIZE = 450_000_000;

function sizeOf({ insert = [], update = [], schedules = [], records = [] }: Change): number {
  const jobs = totalSize(insert, jobRowSize) + totalSize(update, jobRowSize);
  return jobs + totalSize(schedules, scheduleSize) + totalSize(records, recordSize);
}

function needsRecords({ holding = [], clear = [], records = [] }: Change): boolean {
  return holding.length + clear.length + records.length > 0;
}

/** Uniqueness is checked row by row, so the jobs that give up a key go first. */
function finishedFirst(jobs: readonly JobRow[]): JobRow[] {
  return jobs.toSorted((a, b) => Number(isFinal(b.state)) - Number(isFinal(a.state)));
}

function partsOf({ insert = [], update = [], schedules = [], records = [], ...guards }: Change): Change[] {
  return [
    guards,
    ...batchesOf(records, recordSize).map((batch) => ({ records: batch })),
    ...batchesOf(schedules, scheduleSize).map((batch) => ({ schedules: batch })),
    ...batchesOf(finishedFirst(update), jobRowSize).map((batch) => ({ update: batch })),
    ...batchesOf(insert, jobRowSize).map((batch) => ({ insert: batch })),
  ];
}

async function write(
  database: Database,
  query: Query,
  change: Change,
  lockWaitMs: number,
  sender: string,
): Promise<Verdict> {
  const { insert = [], update = [], schedules = [], owner } = change;
  const withRecords = needsRecords(change);
  const plain = !withRecords && !owner && update.length + schedules.length === 0 && insert.every(cannotConflict);
  const guards: Parameter[] = [
    lockWaitMs,
    owner?.id ?? null,
    owner?.version ?? null,
    owner?.deploy ?? null,
    schedules.length > 0 ? scheduleJson(schedules) : null,
    update.length,
  ];
  const jobs = jobArrays(finishedFirst(update).concat(insert), JOB_COLUMNS);
  // Records alone make no work, so they wake no worker.
  const notifier = insert.length + update.length + schedules.length > 0 ? sender : null;
  const values = [...(withRecords ? recordJson(change) : []), notifier, ...(plain ? [] : guards), ...jobs];
  const routine = withRecords ? "commit_with_records" : "commit_change";
  const call = `${database.schema.id}.${plain ? "insert_jobs" : routine}(${placeholders(values)})`;
  const [row] = await query<{ verdict: Verdict }>(`SELECT ${call} AS verdict`, values);
  return row!.verdict;
}

function cannotConflict(job: JobRow): boolean {
  return job.uniqueKey === null && !job.behind;
}

function attempt(
  database: Database,
  change: Change,
  lockWaitMs: number,
  tx: Transaction | undefined,
): Promise<Verdict> {
  const size = sizeOf(change);
  if (tx && size > MAX_TX_SIZE) {
    const problem = `one call with "tx" can store about ${MAX_TX_SIZE} characters, but this has ${size}`;
    throw new BelfryError("JOB_SCHEDULER.PAYLOAD_TOO_LARGE", `${problem}; make several calls in the transaction`);
  }
  if (tx || size <= STATEMENT_SIZE) {
    const timeoutMs = database.timeoutMs * Math.max(1, Math.floor(size / STATEMENT_SIZE));
    const query: Query = (text, values) => database.query(text, values!, tx, timeoutMs);
    // Not even this store's schedulers know when the caller commits, so that notification is for them too.
    return write(database, query, change, lockWaitMs, tx ? "" : database.sender);
  }
  return database.transaction((query) => writeInParts(database, query, change, lockWaitMs), isStored);
}

function isStored(verdict: Verdict): boolean {
  return verdict === "stored";
}

async function writeInParts(database: Database, query: Query, change: Change, lockWaitMs: number): Promise<Verdict> {
  for (const part of partsOf(change)) {
    const verdict = await write(database, query, part, lockWaitMs, database.sender);
    if (verdict !== "stored") return verdict;
  }
  return "stored";
}

function lockedError(howLong: string): Error {
  const problem = `another transaction has held this job, schedule or uniqueKey ${howLong}`;
  return withRejection(unavailable(`${problem}, so nothing was written; try again once it has ended`), "locked");
}

async function waitingForLocks(
  database: Database,
  tryOnce: (lockWaitMs: number) => Promise<Verdict>,
): Promise<boolean> {
  const giveUpAt = performance.now() + database.timeoutMs;
  for (let waitMs = FIRST_LOCK_WAIT_MS; ; waitMs = Math.min(2 * waitMs, LAST_LOCK_WAIT_MS)) {
    const verdict = await tryOnce(waitMs);
    if (verdict !== "locked") return isStored(verdict);
    if (performance.now() >= giveUpAt) throw lockedError(`for over ${database.timeoutMs} ms`);
    // Two writers that wait for each other must not come back in step.
    await sleep(Math.random() * waitMs);
  }
}

export async function commit(database: Database, change: Change, options: CommitOptions): Promise<boolean> {
  const { tx, background, noWait } = options;
  if (needsRecords(change)) await database.requireFormat(2);
  if (!background && !noWait) return waitingForLocks(database, (waitMs) => attempt(database, change, waitMs, tx));
  const verdict = await attempt(database, change, BACKGROUND_LOCK_WAIT_MS, tx);
  if (verdict === "locked" && noWait) throw lockedError("for a moment");
  return isStored(verdict);
}

export function commitLocked(database: Database, locks: Locks, decide: Decide): Promise<boolean> {
  const lockAndWrite = async (query: Query, lockWaitMs: number): Promise<Verdict> => {
    const rows = await lockRows(database.schema, query, locks, lockWaitMs);
    return rows ? writeInParts(database, query, decide(rows), lockWaitMs) : "locked";
  };
  return waitingForLocks(database, (waitMs) => database.transaction((query) => lockAndWrite(query, waitMs), isStored));
}
