import { BelfryError } from "@belfry/errors";
import {
  type Change,
  type CommitOptions,
  type Decide,
  isFinal,
  type JobRow,
  type Locks,
  type Transaction,
} from "@belfry/store/internal";
import type { Query } from "../connection/connections.ts";
import type { Database } from "../connection/database.ts";
import { batchesOf, jobRowSize, recordSize, scheduleSize, STATEMENT_SIZE, totalSize } from "../rows/batches.ts";
import { JOB_COLUMNS } from "../rows/columns.ts";
import { fromText, jobArrays, type Parameter, placeholders, recordJson, scheduleJson } from "../rows/encode.ts";
import { lockedError, type LockWaits, type Verdict } from "./lock-waits.ts";
import { lockRows } from "./locks.ts";

/** Long enough for another writer to extend a table, and no more. */
const BACKGROUND_LOCK_WAIT_MS = 5;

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

const RECORD_TYPES = ["json", "json", "json"];
const GUARD_TYPES = ["integer", "text", "integer", "numeric", "json", "integer"];

function textPlaceholders({ schema }: Database, leadingTypes: readonly string[]): string {
  const arrayTypes = JOB_COLUMNS.map(({ type }) => (type === "job_state" ? `${schema.id}.${type}[]` : `${type}[]`));
  return [...leadingTypes, ...arrayTypes].map((type, index) => fromText(index + 1, type)).join();
}

async function write(
  database: Database,
  query: Query,
  change: Change,
  lockWaitMs: number,
  tx?: Transaction,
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
  // Not even this store's schedulers know when the caller commits, so that notification is for them too.
  const sender = tx ? "" : database.sender;
  // Records alone make no work, so they wake no worker.
  const notifier = insert.length + update.length + schedules.length > 0 ? sender : null;
  const values = [...(withRecords ? recordJson(change) : []), notifier, ...(plain ? [] : guards), ...jobs];
  const routine = withRecords ? "commit_with_records" : "commit_change";
  const parameters = tx
    ? textPlaceholders(database, [...(withRecords ? RECORD_TYPES : []), "text", ...(plain ? [] : GUARD_TYPES)])
    : placeholders(values);
  const call = `${database.schema.id}.${plain ? "insert_jobs" : routine}(${parameters})`;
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
    return write(database, query, change, lockWaitMs, tx);
  }
  return database.transaction((query) => writeInParts(database, query, change, lockWaitMs), isStored);
}

function isStored(verdict: Verdict): boolean {
  return verdict === "stored";
}

async function writeInParts(database: Database, query: Query, change: Change, lockWaitMs: number): Promise<Verdict> {
  for (const part of partsOf(change)) {
    const verdict = await write(database, query, part, lockWaitMs);
    if (verdict !== "stored") return verdict;
  }
  return "stored";
}

export async function commit(
  database: Database,
  waits: LockWaits,
  change: Change,
  { tx, background, noWait }: CommitOptions,
): Promise<boolean> {
  if (needsRecords(change)) await database.format.require(2);
  const tryOnce = (lockWaitMs: number): Promise<Verdict> => attempt(database, change, lockWaitMs, tx);
  if (background || noWait) {
    const verdict = await tryOnce(BACKGROUND_LOCK_WAIT_MS);
    if (verdict === "locked" && noWait) throw lockedError("for a moment");
    return isStored(verdict);
  }
  const { insert, update, schedules, records } = change;
  return isStored(
    await (tx ? waits.inTransaction(tryOnce) : waits.inPool(tryOnce, [insert, update, schedules, records])),
  );
}

/** A `Decide` that may take its time. */
export type DecideLater = (...rows: Parameters<Decide>) => Change | Promise<Change>;

export async function commitLocked(
  database: Database,
  waits: LockWaits,
  locks: Locks,
  decide: DecideLater,
): Promise<boolean> {
  const lockAndWrite = async (query: Query, lockWaitMs: number): Promise<Verdict> => {
    const rows = await lockRows(database.schema, query, locks, lockWaitMs);
    return rows ? writeInParts(database, query, await decide(rows), lockWaitMs) : "locked";
  };
  const tryOnce = (waitMs: number): Promise<Verdict> =>
    database.transaction((query) => lockAndWrite(query, waitMs), isStored);
  return isStored(await waits.inPool(tryOnce, [locks.scheduleIds, locks.jobIds]));
}
