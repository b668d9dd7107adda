import { byTurn, type JobRow, jobSize } from "@belfry/store/internal";
import type { Attempt } from "../execution/attempt.ts";

export type JobTest = (job: JobRow) => boolean;

/** The jobs that are claimed and have not started, in the order in which they will. */
export class ReadyQueue {
  /** The next to start is last. */
  #waiting: Attempt[] = [];
  #withheld: Attempt[] = [];
  readonly #guards = new Set<{ readonly matches: JobTest }>();

  get size(): number {
    return this.#waiting.length;
  }

  get totalJobSize(): number {
    return this.#waiting.reduce((total, { job }) => total + jobSize(job), 0);
  }

  /** The priority of the job that would start last. */
  get lowestPriority(): number {
    return this.#waiting[0]?.job.priority ?? -Infinity;
  }

  /** Takes attempts that are in order already. Jobs that are `urgent` go first: each was claimed for a free slot. */
  add(attempts: Attempt[], urgent?: JobTest): void {
    const needsSorting = this.#waiting.length > 0 || urgent !== undefined;
    this.#waiting = attempts.reverse().concat(this.#waiting);
    if (!needsSorting) return;
    const rank = ({ job }: Attempt): number => Number(urgent?.(job) ?? false);
    this.#waiting.sort((a, b) => rank(a) - rank(b) || byTurn(b.job, a.job));
  }

  next(): Attempt | undefined {
    for (let attempt = this.#waiting.pop(); attempt; attempt = this.#waiting.pop()) {
      if (attempt.phase !== "waiting") continue;
      if (this.#guards.size === 0 || !this.#isGuarded(attempt.job)) return attempt;
      this.#withheld.push(attempt);
    }
    return undefined;
  }

  /** Removes and returns all but the first `keep` to start. */
  trim(keep: number): Attempt[] {
    return this.#waiting.splice(0, Math.max(0, this.size - keep)).filter(({ phase }) => phase === "waiting");
  }

  /** The monotonic time at which the longest wait began. */
  waitingSince(): number {
    return this.#waiting.reduce((since, { receivedAt }) => Math.min(since, receivedAt), Infinity);
  }

  /** Keeps matching jobs from starting, until the returned function is called. */
  withhold(matches: JobTest): () => void {
    const guard = { matches };
    this.#guards.add(guard);
    return () => {
      this.#guards.delete(guard);
      this.#waiting.push(...this.#withheld.splice(0).reverse());
    };
  }

  #isGuarded(job: JobRow): boolean {
    return [...this.#guards].some(({ matches }) => matches(job));
  }
}
