import type { HandledNames } from "../contract/requests.ts";
import { byTurn, type JobRow, PRIORITIES } from "../contract/rows.ts";
import { SortedList } from "./sorted-list.ts";

/** For each priority, the first claimable job of every queue, so that a claim need not ask each name in turn. */
export class Heads {
  readonly #jobs = PRIORITIES.map(() => new SortedList(byTurn));
  /** The names that were last asked for, and those of them that have no limit. */
  #handledNames: HandledNames | undefined;
  #unlimited = new Set<string>();

  replace(old: JobRow | undefined, next: JobRow | undefined): void {
    if (old === next) return;
    if (old) this.#jobs[old.priority]!.delete(old);
    if (next) this.#jobs[next.priority]!.add(next);
  }

  /** Up to `limit` due heads of handled names that have no limit, in turn. */
  due(handledNames: HandledNames, priority: number, now: number, limit: number): JobRow[] {
    if (handledNames !== this.#handledNames) {
      this.#handledNames = handledNames;
      this.#unlimited = new Set(handledNames.names.filter((name) => !handledNames.limits.has(name)));
    }
    return this.#jobs[priority]!.leading((job) => job.runAt <= now, limit, this.#isUnlimited);
  }

  readonly #isUnlimited = (job: JobRow): boolean => job.fn !== undefined || this.#unlimited.has(job.name);
}
