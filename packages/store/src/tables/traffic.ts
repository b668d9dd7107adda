import { type AdmissionTables, gateOf, isKeyless, type Line, type RateWindow } from "../admission/lines.ts";
import type { RecordId, RecordRow, RecordWrite } from "../contract/records.ts";
import type { JobRow } from "../contract/rows.ts";
import { orderScopeOf } from "../contract/traffic.ts";
import type { ByName } from "./by-name.ts";
import { isReady, type JobQueue } from "./job-queue.ts";
import type { JobsById } from "./jobs-by-id.ts";
import { NameLines } from "./name-lines.ts";
import type { Orders } from "./orders.ts";
import { RateLogs } from "./rate-logs.ts";
import type { RecordTable } from "./record-table.ts";

interface TrafficParts {
  readonly rows: JobsById;
  readonly queues: ByName<JobQueue>;
  readonly records: RecordTable;
  readonly orders: Orders;
}

/** Whether a write of the job leaves every line, gate and order as it was. */
export function isPlain(job: JobRow): boolean {
  return isKeyless(job) && orderScopeOf(job) === undefined;
}

/** What admission needs, in memory. */
export class Traffic implements AdmissionTables<JobRow> {
  readonly shutsOnRead = true;
  /** Only the names that have a line. */
  readonly lines = new Map<string, NameLines>();
  readonly rateLogs = new RateLogs();
  readonly #parts: TrafficParts;

  constructor(parts: TrafficParts) {
    this.#parts = parts;
  }

  /** Follows the write of a job. */
  replace(old: JobRow | undefined, next: JobRow): void {
    if (old && isReady(old) && !isKeyless(old)) this.lines.get(old.name)!.delete(old);
    if (isReady(next) && !isKeyless(next)) {
      if (!this.lines.has(next.name)) this.lines.set(next.name, new NameLines());
      this.lines.get(next.name)!.add(next);
    }
    if (old && this.lines.get(old.name)?.jobs.size === 0) this.lines.delete(old.name);
    const hasStopped = old?.state === "running" && next.state !== "running";
    if (hasStopped && old.concurrencyKey !== "") this.wake([gateOf("concurrency", old.concurrencyKey)]);

    const ordered = [old ?? [], next].flat().filter((job) => orderScopeOf(job) !== undefined);
    if (ordered.length > 0) this.#parts.orders.replace(old, next);
    for (const job of ordered) {
      const first = this.#parts.orders.first(orderScopeOf(job)!, job.concurrencyKey);
      if (first && isReady(first) && !isKeyless(first)) this.lines.get(first.name)!.open(first);
    }
  }

  firstKeyless(name: string, priority: number): JobRow | undefined {
    return this.#parts.queues.named(name)?.firstKeyless(priority);
  }

  firstOpen(name: string, priority: number, time: number): JobRow | undefined {
    const head = this.lines.get(name)?.first(priority, false)?.head;
    return head && head.runAt <= time ? head : undefined;
  }

  firstSentBack(name: string, priority: number): { readonly head: JobRow; readonly number: number } | undefined {
    return this.lines.get(name)?.first(priority, true);
  }

  sendBack(line: Line, number: number): void {
    this.lines.get(line.name)!.sendBack(line, number);
  }

  shut(head: JobRow, gate: string, until: number, now: number): void {
    this.lines.get(head.name)!.shut(head, gate, until, now);
  }

  wake(gates: readonly string[]): void {
    for (const gate of gates) for (const lines of this.lines.values()) lines.wake(gate);
  }

  wakeAll(name: string): void {
    this.lines.get(name)?.wakeAll();
  }

  hasGate(name: string, gate: string): boolean {
    return this.lines.get(name)?.hasGate(gate) ?? false;
  }

  firstGateAt(name: string): number {
    return this.lines.get(name)?.firstGateAt ?? Infinity;
  }

  openDue(name: string, now: number, gates: number, lines: number): void {
    this.lines.get(name)?.openDue(now, gates, lines);
  }

  firstInOrder(scope: string, head: JobRow): { readonly job: JobRow; readonly isReady: boolean } {
    const job = this.#parts.orders.first(scope, head.concurrencyKey)!;
    return { job, isReady: isReady(job) };
  }

  countRunning(names: readonly string[], concurrencyKey: string): number {
    return names.reduce((sum, name) => sum + (this.#parts.queues.named(name)?.countRunning(concurrencyKey) ?? 0), 0);
  }

  isPending(id: string, rateKey: string): boolean {
    const row = this.#parts.rows.get(id);
    return row?.state === "pending" && row.rateKey === rateKey;
  }

  rateUsed(window: RateWindow, now: number): number {
    return this.rateLogs.used(window, now);
  }

  rateFreedAt(window: RateWindow, now: number, cost: number): number {
    return this.rateLogs.freedAt(window, now, cost);
  }

  logClaim(window: RateWindow, at: number, cost: number): void {
    this.rateLogs.record(window, at, cost);
  }

  getRecord(id: RecordId): RecordRow | undefined {
    return this.#parts.records.get(id);
  }

  hasRecords(kind: string, scope?: string): boolean {
    return this.#parts.records.has(kind, scope);
  }

  allRecords(kind: string): RecordRow[] {
    return this.#parts.records.list({ kind, limit: Infinity });
  }

  putRecord(write: RecordWrite): void {
    this.#parts.records.write([], [write]);
  }
}
