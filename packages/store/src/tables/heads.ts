import type { Repertoire } from "../contract/requests.ts";
import { byTurn, type JobRow, PRIORITIES } from "../contract/rows.ts";
import { SortedList } from "./sorted-list.ts";

/** For each priority, the first claimable job of every queue, so that a claim need not ask each name in turn. */
export class Heads {
  readonly #jobs = PRIORITIES.map(() => new SortedList(byTurn));
  /** The repertoire that asked last, and its names that have no limit. */
  #repertoire: Repertoire | undefined;
  #unlimited = new Set<string>();

  replace(old: JobRow | undefined, next: JobRow | undefined): void {
    if (old === next) return;
    if (old) this.#jobs[old.priority]!.delete(old);
    if (next) this.#jobs[next.priority]!.add(next);
  }

  /** Up to `limit` due heads that the repertoire can run with no limit, in turn. */
  due(repertoire: Repertoire, priority: number, now: number, limit: number): JobRow[] {
    if (repertoire !== this.#repertoire) {
      this.#repertoire = repertoire;
      this.#unlimited = new Set(repertoire.names.filter((name) => !repertoire.limits.has(name)));
    }
    return this.#jobs[priority]!.leading((job) => job.runAt <= now, limit, this.#isUnlimited);
  }

  readonly #isUnlimited = (job: JobRow): boolean => job.fn !== undefined || this.#unlimited.has(job.name);
}
