import {
  type AdmissionTables,
  gateOf,
  type JobRow,
  type Line,
  orderScopeOf,
  type RateWindow,
  type RecordId,
  type RecordRow,
  type RecordWrite,
} from "@belfry/store/internal";
import { type Database, type SqlValue, valueOf } from "./database.ts";
import * as gates from "./gates.ts";
import { LINE, lineParams, refreshHeads } from "./heads.ts";
import { SIZE } from "./job-columns.ts";
import { type Candidate, firstInOrder } from "./orders.ts";
import { KEYLESS } from "./queues.ts";
import { RateLog } from "./rate-log.ts";
import { getRecord, hasRecords, listRecords, putRecord } from "./records.ts";
import { RUNNING } from "./terms.ts";

export const HEAD_COLUMNS = `head.concurrency_key, head.rate_key, head.run_at, head.id, ifnull(settings, '{}'), seq, ${SIZE}`;
export const WITH_JOB = "LEFT JOIN belfry_jobs AS job INDEXED BY belfry_jobs_id ON job.id = head.id";

const OPEN_LINES = `SELECT ${HEAD_COLUMNS}, sent_back FROM belfry_heads AS head INDEXED BY belfry_heads_gate ${WITH_JOB}
  WHERE head.name = ? AND gate = '' AND head.priority = ?`;
const FIRST_OPEN = `${OPEN_LINES} AND sent_back = 0 AND head.run_at <= ? ORDER BY head.run_at, head.id LIMIT 1`;
const FIRST_SENT_BACK = `${OPEN_LINES} AND sent_back > 0 ORDER BY sent_back, head.run_at, head.id LIMIT 1`;
const FIRST_KEYLESS = `SELECT '', '', run_at, id, settings, seq, ${SIZE} FROM ${KEYLESS} AND name = ? AND priority = ?
  ORDER BY run_at, id LIMIT 1`;
const SEND_BACK = `UPDATE belfry_heads SET sent_back = ? WHERE ${LINE}`;
const COUNT_RUNNING = `SELECT count(*) FROM belfry_jobs INDEXED BY belfry_jobs_running
  WHERE ${RUNNING} AND name = ? AND concurrency_key = ?`;
const IS_PENDING = "SELECT 1 FROM belfry_jobs WHERE id = ? AND state = 'pending' AND rate_key = ?";
const OF_KIND = "SELECT 1 FROM belfry_records WHERE kind = ?";

type HeadRow = [string, string, number, string, string, number | null, number, number];

/** What admission needs, in SQL. It lasts for one transaction. */
export class Traffic implements AdmissionTables<Candidate> {
  protected readonly db: Database;
  readonly #rateLog: RateLog;

  constructor(db: Database, rateLog = new RateLog(db, true)) {
    this.db = db;
    this.#rateLog = rateLog;
  }

  firstKeyless(name: string, priority: number): Candidate | undefined {
    return this.first(FIRST_KEYLESS, name, priority)?.head;
  }

  firstOpen(name: string, priority: number, time: number): Candidate | undefined {
    return this.first(FIRST_OPEN, name, priority, time)?.head;
  }

  firstSentBack(name: string, priority: number): { readonly head: Candidate; readonly number: number } | undefined {
    return this.first(FIRST_SENT_BACK, name, priority);
  }

  sendBack(line: Line, number: number): void {
    this.db.run(SEND_BACK, [number, ...lineParams(line)]);
  }

  shut(head: Candidate, gate: string, until: number, now: number): void {
    gates.shut(this.db, head, gate, until, now);
  }

  wake(some: readonly string[]): void {
    gates.wake(this.db, some);
  }

  wakeAll(name: string): void {
    gates.wakeAll(this.db, name);
  }

  hasGate(name: string, gate: string): boolean {
    return gates.hasGate(this.db, name, gate);
  }

  firstGateAt(name: string): number {
    return gates.firstGateAt(this.db, name);
  }

  openDue(name: string, now: number, mostGates: number, lines: number): void {
    gates.openDue(this.db, name, now, mostGates, lines);
  }

  /** There is none if someone has ended the head by hand. Taking it then fails, and mends the line. */
  firstInOrder(scope: string, head: Candidate): { readonly job: Candidate; readonly isReady: boolean } {
    return firstInOrder(this.db, scope, head.concurrencyKey) ?? { job: head, isReady: true };
  }

  countRunning(names: readonly string[], concurrencyKey: string): number {
    return names.reduce((sum, name) => sum + valueOf<number>(this.db, COUNT_RUNNING, [name, concurrencyKey])!, 0);
  }

  isPending(id: string, rateKey: string): boolean {
    return this.db.all(IS_PENDING, [id, rateKey]).length > 0;
  }

  rateUsed(window: RateWindow, now: number): number {
    return this.#rateLog.used(window, now);
  }

  rateFreedAt(window: RateWindow, now: number, cost: number): number {
    return this.#rateLog.freedAt(window, now, cost);
  }

  logClaim(window: RateWindow, at: number, cost: number): void {
    this.#rateLog.record(window, at, cost);
  }

  getRecord(id: RecordId): RecordRow | undefined {
    return getRecord(this.db, id);
  }

  hasRecords(kind: string, scope?: string): boolean {
    if (scope === undefined) return this.db.all(`${OF_KIND} LIMIT 1`, [kind]).length > 0;
    return this.db.all(`${OF_KIND} AND scope = ? LIMIT 1`, [kind, scope]).length > 0;
  }

  allRecords(kind: string): RecordRow[] {
    return listRecords(this.db, { kind, limit: Number.MAX_SAFE_INTEGER });
  }

  putRecord(write: RecordWrite): void {
    putRecord(this.db, write);
  }

  protected first(
    sql: string,
    name: string,
    priority: number,
    ...more: SqlValue[]
  ): ReturnType<Traffic["firstSentBack"]> {
    const [row] = this.db.all<HeadRow>(sql, [name, priority, ...more]);
    if (!row) return undefined;
    const [concurrencyKey, rateKey, runAt, id, settings, seq, size, number] = row;
    return { head: { name, priority, concurrencyKey, rateKey, runAt, id, settings, seq, size }, number };
  }
}

/** Keeps lines and gates in step with a write. `moved` may have joined or left a line; `stopped` may have left `running`. */
export function followJobs(db: Database, moved: readonly JobRow[], stopped: readonly JobRow[]): void {
  const orders = new Map<string, readonly [string, string]>();
  for (const job of moved.concat(stopped)) {
    const scope = orderScopeOf(job);
    if (scope !== undefined) orders.set(`${scope}\0${job.concurrencyKey}`, [scope, job.concurrencyKey]);
  }
  const nextInOrder = [...orders.values()].flatMap((order) => firstInOrder(db, ...order)?.job ?? []);
  refreshHeads(db, [...moved, ...nextInOrder]);
  const freed = new Set(stopped.map(({ concurrencyKey }) => concurrencyKey));
  freed.delete("");
  if (freed.size > 0 && hasRecords(db))
    gates.wake(
      db,
      Array.from(freed, (key) => gateOf("concurrency", key)),
    );
}
