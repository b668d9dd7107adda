import type { HandledNames } from "../contract/requests.ts";
import { byTurn, type JobRow, PRIORITIES } from "../contract/rows.ts";
import { SortedList } from "./sorted-list.ts";

interface Holds {
  isHeld(name: string): boolean;
}

/** For each priority, the first keyless job of every queue, so that a claim need not ask each name in turn. */
export class Heads {
  readonly #jobs = PRIORITIES.map(() => new SortedList(byTurn));
  /** The names that were last asked for, and those of them that have no limit. */
  #handledNames: HandledNames | undefined;
  #unlimited = new Set<string>();

  /** Both are of one queue and priority. */
  replace(old: JobRow | undefined, next: JobRow | undefined): void {
    if (old === next) return;
    if (old) this.#jobs[old.priority]!.swap(old, next);
    else this.#jobs[next!.priority]!.add(next!);
  }

  /** Up to `limit` due heads of handled names that have no limit and no hold, in turn. */
  due(handledNames: HandledNames, priority: number, now: number, limit: number, holds: Holds | undefined): JobRow[] {
    if (handledNames !== this.#handledNames) {
      this.#handledNames = handledNames;
      this.#unlimited = new Set(handledNames.names.filter((name) => !handledNames.limits.has(name)));
    }
    const isWanted = ({ fn, name }: JobRow): boolean =>
      (fn !== undefined || this.#unlimited.has(name)) && !holds?.isHeld(name);
    return this.#jobs[priority]!.leading((job) => job.runAt <= now, limit, isWanted);
  }
}
