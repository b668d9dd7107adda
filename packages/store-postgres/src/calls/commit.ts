import { setTimeout as sleep } from "node:timers/promises";
import { BelfryError } from "@belfry/errors";
import { type Change, type CommitOptions, isFinal, type JobRow, type Transaction } from "@belfry/store/internal";
import type { Query } from "../connection/connections.ts";
import type { Database } from "../connection/database.ts";
import { unavailable } from "../connection/failure.ts";
import { batchesOf, jobSize, recordSize, scheduleSize, STATEMENT_SIZE, totalSize } from "../rows/batches.ts";
import { JOB_COLUMNS } from "../rows/columns.ts";
import { jobArrays, type Parameter, placeholders, recordJson, scheduleJson } from "../rows/encode.ts";

type Verdict = "stored" | "conflict" | "locked";

/** Long enough for another writer to extend a table, and no more. */
const BACKGROUND_LOCK_WAIT_MS = 5;

/** Other writes wait in spells, and give their connection back in between, so that a lock cannot drain the pool. */
const FIRST_LOCK_WAIT_MS = 50;
const LAST_LOCK_WAIT_MS = 400;

/** A change in the caller's transaction is one statement, which has to fit in a string and in a message. */
const MAX_TX_SIZE = 450_000_000;

function sizeOf({ insert = [], update = [], schedules = [], records = [] }: Change): number {
  const jobs = totalSize(insert, jobSize) + totalSize(update, jobSize);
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
    ...batchesOf(finishedFirst(update), jobSize).map((batch) => ({ update: batch })),
    ...batchesOf(insert, jobSize).map((batch) => ({ insert: batch })),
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
  const writeParts = async (query: Query): Promise<Verdict> => {
    for (const part of partsOf(change)) {
      const verdict = await write(database, query, part, lockWaitMs, database.sender);
      if (verdict !== "stored") return verdict;
    }
    return "stored";
  };
  return database.transaction(writeParts, (verdict) => verdict === "stored");
}

export async function commit(database: Database, change: Change, { tx, background }: CommitOptions): Promise<boolean> {
  if (needsRecords(change)) await database.requireFormat(2);
  if (background) return (await attempt(database, change, BACKGROUND_LOCK_WAIT_MS, tx)) === "stored";
  const giveUpAt = performance.now() + database.timeoutMs;
  for (let waitMs = FIRST_LOCK_WAIT_MS; ; waitMs = Math.min(2 * waitMs, LAST_LOCK_WAIT_MS)) {
    const verdict = await attempt(database, change, waitMs, tx);
    if (verdict !== "locked") return verdict === "stored";
    if (performance.now() >= giveUpAt) {
      const problem = `another transaction has held this job, schedule or uniqueKey for over ${database.timeoutMs} ms`;
      throw unavailable(`${problem}, so nothing was written; try again once it has ended`);
    }
    // Two writers that wait for each other must not come back in step.
    await sleep(Math.random() * waitMs);
  }
}
