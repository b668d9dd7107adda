import { isFinal, type JobRow } from "../contract/rows.ts";
import { byJobId, pairKey } from "./order.ts";
import { SortedList } from "./sorted-list.ts";

const scheduleLane = (id: string): string => `schedule ${id}`;

function laneOf(job: JobRow | undefined): string | undefined {
  if (job === undefined || (job.scheduleId === null && job.uniqueKey === null) || isFinal(job.state)) return undefined;
  return job.scheduleId === null ? pairKey(job.name, job.uniqueKey!) : scheduleLane(job.scheduleId);
}

function byPlace(a: JobRow, b: JobRow): number {
  return Number(a.behind) - Number(b.behind) || a.scheduledAt - b.scheduledAt || byJobId(a.id, b.id);
}

/** The unfinished jobs of each schedule and of each unique key. */
export class Lanes {
  readonly #lanes = new Map<string, SortedList<JobRow>>();
  /** Lanes whose jobs were all behind at some point of the current write. */
  readonly #stalled = new Set<string>();

  replace(old: JobRow | undefined, next: JobRow | undefined): void {
    const left = laneOf(old);
    const joined = laneOf(next);
    if (left !== undefined) this.#lanes.get(left)!.delete(old!);
    if (joined !== undefined) {
      const lane = this.#lanes.get(joined);
      if (lane) lane.add(next!);
      else this.#lanes.set(joined, new SortedList(byPlace, next));
      this.#review(joined);
    }
    if (left !== undefined && left !== joined) this.#review(left);
  }

  /** Hands over the first job of each lane whose jobs are all behind. */
  advance(moveUp: (job: JobRow) => void): void {
    if (this.#stalled.size === 0) return;
    for (const key of this.#stalled) {
      const first = this.#lanes.get(key)?.first;
      if (first?.behind) moveUp(first);
    }
    this.#stalled.clear();
  }

  isBusy(scheduleId: string): boolean {
    return this.#lanes.has(scheduleLane(scheduleId));
  }

  ofSchedule(scheduleId: string): JobRow[] {
    return this.#members(scheduleLane(scheduleId));
  }

  holders(name: string, uniqueKey: string): JobRow[] {
    return this.#members(pairKey(name, uniqueKey));
  }

  /** Whether writing these rows would leave two unfinished jobs in one place under a unique key. */
  wouldClash(update: readonly JobRow[], insert: readonly JobRow[]): boolean {
    if (!update.some(holdsKey) && !insert.some(holdsKey)) return false;
    const replaced = new Set(update.map((job) => job.id));
    const places = new Set<string>();
    return [...update, ...insert].filter(holdsKey).some((job) => {
      const place = `${job.behind} ${laneOf(job)}`;
      if (places.has(place)) return true;
      places.add(place);
      return this.holders(job.name, job.uniqueKey!).some(
        ({ id, behind }) => behind === job.behind && !replaced.has(id),
      );
    });
  }

  #members(key: string): JobRow[] {
    return this.#lanes.get(key)?.toArray() ?? [];
  }

  #review(key: string): void {
    const { first } = this.#lanes.get(key)!;
    if (first === undefined) this.#lanes.delete(key);
    else if (first.behind) this.#stalled.add(key);
  }
}

function holdsKey(job: JobRow): boolean {
  return job.uniqueKey !== null && !isFinal(job.state);
}
