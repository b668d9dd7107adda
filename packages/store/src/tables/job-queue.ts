import type { Limits } from "../contract/requests.ts";
import { byTurn, type JobRow, PRIORITIES } from "../contract/rows.ts";
import type { Heads } from "./heads.ts";
import { Limiter } from "./limiter.ts";
import { byOverdue, earlier, overdueAt } from "./order.ts";
import type { RateLogs } from "./rate-logs.ts";
import { SortedList } from "./sorted-list.ts";

/** The unfinished jobs of one name, or all those of bare functions. */
export class JobQueue {
  /** Running jobs, and waiting ones that can expire. */
  readonly overdue = new SortedList(byOverdue);
  size = 0;
  /** For each priority, the pending jobs that are not behind. */
  readonly #claimable = PRIORITIES.map(() => new SortedList(byTurn));
  readonly #heads: Heads;
  readonly #rateLogs: RateLogs;
  /** Made when a limit is first asked for, so that other names never pay for it. */
  #limiter: Limiter | undefined;

  constructor(heads: Heads, rateLogs: RateLogs) {
    this.#heads = heads;
    this.#rateLogs = rateLogs;
  }

  add(job: JobRow): void {
    this.size++;
    if (overdueAt(job) !== null) this.overdue.add(job);
    if (job.state === "running") {
      this.#limiter?.started(job);
    } else if (job.state === "pending" && !job.behind) {
      const jobs = this.#claimable[job.priority]!;
      const head = jobs.first;
      jobs.add(job);
      this.#heads.replace(head, jobs.first);
      this.#limiter?.queues[job.priority]!.add(job);
    }
  }

  delete(job: JobRow): void {
    this.size--;
    if (overdueAt(job) !== null) this.overdue.delete(job);
    if (job.state === "running") {
      this.#limiter?.stopped(job);
    } else if (job.state === "pending" && !job.behind) {
      const jobs = this.#claimable[job.priority]!;
      const head = jobs.first;
      jobs.delete(job);
      this.#heads.replace(head, jobs.first);
      this.#limiter?.queues[job.priority]!.delete(job);
    }
  }

  /** The next job of a priority, passing over due ones that the limits block. It may not be due yet. */
  first(priority: number, limits: Limits | undefined, now: number): JobRow | undefined {
    return limits ? this.#limitedBy(limits).first(priority, now) : this.#claimable[priority]!.first;
  }

  claimableAt(limits: Limits | undefined, now: number): number | null {
    let time: number | null = null;
    for (let priority = 0; priority < PRIORITIES.length; priority++) {
      time = earlier(time, this.first(priority, limits, now)?.runAt);
      if (limits) time = earlier(time, this.#limiter!.queues[priority]!.reopensAt);
    }
    return time;
  }

  countDue(now: number, limit: number): number {
    return this.#claimable.reduce((due, jobs) => due + jobs.count((job) => job.runAt > now, limit - due), 0);
  }

  #limitedBy(limits: Limits): Limiter {
    if (this.#limiter) {
      this.#limiter.follow(limits);
      return this.#limiter;
    }
    const limiter = new Limiter(limits, this.#rateLogs);
    for (const job of this.overdue.ascending()) if (job.state === "running") limiter.started(job);
    for (const jobs of this.#claimable) for (const job of jobs.ascending()) limiter.queues[job.priority]!.add(job);
    return (this.#limiter = limiter);
  }
}
