import type { JobQuery, StateCount } from "../contract/requests.ts";
import { isFinal, type JobRow } from "../contract/rows.ts";
import { ByName } from "./by-name.ts";
import { History } from "./history.ts";
import { JobQueue } from "./job-queue.ts";
import { Lanes } from "./lanes.ts";
import { byJobId, earlier, pairKey } from "./order.ts";
import { RateLogs } from "./rate-logs.ts";
import { SortedList } from "./sorted-list.ts";

/** Jobs by id, and the indexes that every write keeps in step. */
export class JobTable {
  readonly rateLogs = new RateLogs();
  readonly queues = new ByName(() => new JobQueue(this.rateLogs));
  readonly lanes = new Lanes();
  readonly history = new History();
  readonly #rows = new Map<string, JobRow>();
  /** Made by the first list, so that a store that is never listed never pays for it. */
  #ids: SortedList<string> | undefined;

  get(id: string): JobRow | undefined {
    return this.#rows.get(id);
  }

  all(): Iterable<JobRow> {
    return this.#rows.values();
  }

  insert(job: JobRow): void {
    this.#rows.set(job.id, job);
    this.#ids?.add(job.id);
    this.#index(job);
    this.lanes.replace(undefined, job);
  }

  replace(old: JobRow, next: JobRow): void {
    this.#rows.set(old.id, next);
    if (isFinal(old.state)) {
      this.history.delete(old);
      this.#index(next);
    } else {
      const queue = this.queues.of(old);
      queue.delete(old);
      this.#index(next);
      if (queue.size === 0) this.queues.release(old);
    }
    this.lanes.replace(old, next);
  }

  /** Removes a finished job. */
  forget(job: JobRow): void {
    this.#rows.delete(job.id);
    this.#ids?.delete(job.id);
    this.history.delete(job);
  }

  list(query: JobQuery): JobRow[] {
    const { states, name, scheduleId, tag, limit } = query;
    const jobs: JobRow[] = [];
    for (const job of this.#candidates(query)) {
      if (jobs.length >= limit) break;
      if (states && !states.includes(job.state)) continue;
      if (name !== undefined && job.name !== name) continue;
      if (scheduleId !== undefined && job.scheduleId !== scheduleId) continue;
      if (tag === undefined || job.tags.includes(tag)) jobs.push(job);
    }
    return jobs;
  }

  count(): StateCount[] {
    const counts = new Map<string, { -readonly [Column in keyof StateCount]: StateCount[Column] }>();
    for (const { name, state, runAt } of this.#rows.values()) {
      const key = pairKey(name, state);
      let tally = counts.get(key);
      if (!tally) counts.set(key, (tally = { name, state, count: 0, firstRunAt: null }));
      tally.count++;
      if (state === "pending") tally.firstRunAt = earlier(tally.firstRunAt, runAt);
    }
    return [...counts.values()];
  }

  #index(job: JobRow): void {
    if (isFinal(job.state)) this.history.add(job);
    else this.queues.of(job).add(job);
  }

  /** The jobs below `before` that may match, newest first. */
  *#candidates({ states, scheduleId, before }: JobQuery): Generator<JobRow> {
    const reached = (id: string): boolean => before !== undefined && id >= before;
    // Cancelling a schedule asks for this, and must not cost a pass over every other job.
    if (scheduleId !== undefined && states && !states.some(isFinal)) {
      const lane = this.lanes.ofSchedule(scheduleId);
      yield* lane.filter((job) => !reached(job.id)).sort((a, b) => byJobId(b.id, a.id));
      return;
    }
    if (!this.#ids) {
      this.#ids = new SortedList(byJobId);
      for (const id of this.#rows.keys()) this.#ids.add(id);
    }
    for (const id of this.#ids.descending(reached)) yield this.#rows.get(id)!;
  }
}
