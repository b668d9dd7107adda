import { isKeyless } from "../admission/lines.ts";
import { byTurn, type JobRow, PRIORITIES } from "../contract/rows.ts";
import type { Heads } from "./heads.ts";
import { byOverdue, overdueAt } from "./order.ts";
import { SortedList } from "./sorted-list.ts";

export function isReady(job: JobRow): boolean {
  return job.state === "pending" && !job.behind;
}

/** The unfinished jobs of one name. */
export class JobQueue {
  /** Running jobs, and waiting ones that can expire. */
  readonly overdue = new SortedList(byOverdue);
  size = 0;
  /** For each priority, the ready jobs that have no keys. */
  readonly #keyless = PRIORITIES.map(() => new SortedList(byTurn));
  readonly #heads: Heads;
  /** Running jobs by concurrency key. Those with no key are counted apart, so that plain jobs touch no map. */
  readonly #running = new Map<string, number>();
  #runningWithNoKey = 0;

  constructor(heads: Heads) {
    this.#heads = heads;
  }

  add(job: JobRow): void {
    this.size++;
    if (overdueAt(job) !== null) this.overdue.add(job);
    if (job.state === "running") {
      this.#count(job.concurrencyKey, 1);
    } else if (isReady(job) && isKeyless(job)) {
      const jobs = this.#keyless[job.priority]!;
      const head = jobs.first;
      jobs.add(job);
      this.#heads.replace(head, jobs.first);
    }
  }

  delete(job: JobRow): void {
    this.size--;
    if (overdueAt(job) !== null) this.overdue.delete(job);
    if (job.state === "running") {
      this.#count(job.concurrencyKey, -1);
    } else if (isReady(job) && isKeyless(job)) {
      const jobs = this.#keyless[job.priority]!;
      const head = jobs.first;
      jobs.delete(job);
      this.#heads.replace(head, jobs.first);
    }
  }

  /** It may not be due yet. */
  firstKeyless(priority: number): JobRow | undefined {
    return this.#keyless[priority]!.first;
  }

  get firstKeylessAt(): number {
    return this.#keyless.reduce((time, { first }) => Math.min(time, first?.runAt ?? Infinity), Infinity);
  }

  countKeylessDue(now: number, limit: number): number {
    return this.#keyless.reduce((due, jobs) => due + jobs.count((job) => job.runAt > now, limit - due), 0);
  }

  countRunning(concurrencyKey: string): number {
    return concurrencyKey === "" ? this.#runningWithNoKey : (this.#running.get(concurrencyKey) ?? 0);
  }

  #count(concurrencyKey: string, change: number): void {
    const running = this.countRunning(concurrencyKey) + change;
    if (concurrencyKey === "") this.#runningWithNoKey = running;
    else if (running > 0) this.#running.set(concurrencyKey, running);
    else this.#running.delete(concurrencyKey);
  }
}
