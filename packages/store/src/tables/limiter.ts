import type { Limits } from "../contract/requests.ts";
import { type JobRow, PRIORITIES } from "../contract/rows.ts";
import { type Block, GatedQueue } from "./gated-queue.ts";
import type { RateLogs } from "./rate-logs.ts";

const concurrencyGate = (job: JobRow): string => `concurrency ${job.concurrencyKey}`;
const rateGate = (job: JobRow): string => `rate ${job.rateKey}`;

/** Finds the jobs of one name that its limits let through. */
export class Limiter {
  readonly queues = PRIORITIES.map(() => new GatedQueue());
  readonly #running = new Map<string, number>();
  readonly #rateLogs: RateLogs;
  #limits: Limits;

  constructor(limits: Limits, rateLogs: RateLogs) {
    this.#limits = limits;
    this.#rateLogs = rateLogs;
  }

  /** Limits come with each claim, so they may differ from those that shut a gate. */
  follow(limits: Limits): void {
    const { concurrency, rate } = this.#limits;
    const sameRate = rate?.limit === limits.rate?.limit && rate?.perMs === limits.rate?.perMs;
    if (concurrency === limits.concurrency && sameRate) return;
    this.#limits = limits;
    for (const queue of this.queues) queue.reopenAll();
  }

  started(job: JobRow): void {
    this.#running.set(job.concurrencyKey, (this.#running.get(job.concurrencyKey) ?? 0) + 1);
  }

  stopped(job: JobRow): void {
    const left = this.#running.get(job.concurrencyKey)! - 1;
    if (left > 0) this.#running.set(job.concurrencyKey, left);
    else this.#running.delete(job.concurrencyKey);
    const gate = concurrencyGate(job);
    for (const queue of this.queues) queue.reopen(gate);
  }

  first(priority: number, now: number): JobRow | undefined {
    return this.queues[priority]!.first(now, (job) => this.#blockOf(job, now));
  }

  #blockOf(job: JobRow, now: number): Block | undefined {
    const { concurrency, rate } = this.#limits;
    if (concurrency !== null && (this.#running.get(job.concurrencyKey) ?? 0) >= concurrency) {
      return { gate: concurrencyGate(job), until: null };
    }
    const until = rate ? this.#rateLogs.liftsAt(job.name, job.rateKey, rate) : now;
    return until > now ? { gate: rateGate(job), until } : undefined;
  }
}
