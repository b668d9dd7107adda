import type { RecordId } from "../contract/records.ts";
import { isFinal, type JobRow } from "../contract/rows.ts";
import { orderScopeOf } from "../contract/traffic.ts";
import { byJobId, pairKey } from "./order.ts";
import type { RecordTable } from "./record-table.ts";
import { SortedList } from "./sorted-list.ts";

/** Ids do not tell which of two processes stored its job first, so each ordered job's place is kept in a record. */
const PLACE = "place";

const placeId = ({ id }: JobRow): RecordId => ({ kind: PLACE, scope: id, key: "" });
const hasStarted = (job: JobRow): boolean => job.state === "running" || job.startedAt !== null;

function orderOf(job: JobRow | undefined): string | undefined {
  const scope = job && orderScopeOf(job);
  const counts = scope !== undefined && !isFinal(job!.state) && !(job!.behind && job!.scheduleId !== null);
  return counts ? pairKey(scope, job!.concurrencyKey) : undefined;
}

/** The unfinished ordered jobs of each scope and key, in the order in which they must run. */
export class Orders {
  readonly #orders = new Map<string, SortedList<JobRow>>();
  readonly #places = new Map<string, number>();
  readonly #records: RecordTable;
  #lastPlace = 0;

  /** Takes the places that the records hold for these jobs, and removes the rest. */
  constructor(records: RecordTable, jobs: readonly JobRow[]) {
    this.#records = records;
    const stored = records.list({ kind: PLACE, limit: Infinity });
    const ids = new Set(stored.length > 0 ? jobs.map(({ id }) => id) : []);
    for (const record of stored) {
      const place = Number(record.value);
      if (!ids.has(record.scope) || !Number.isSafeInteger(place)) {
        records.write([], [{ ...record, value: null, expiresAt: undefined }]);
        continue;
      }
      this.#places.set(record.scope, place);
      this.#lastPlace = Math.max(this.#lastPlace, place);
    }
  }

  first(scope: string, concurrencyKey: string): JobRow | undefined {
    return this.#orders.get(pairKey(scope, concurrencyKey))?.first;
  }

  replace(old: JobRow | undefined, next: JobRow): void {
    const [left, joined] = [orderOf(old), orderOf(next)];
    if (left !== undefined) {
      const order = this.#orders.get(left)!;
      order.delete(old!);
      if (order.size === 0) this.#orders.delete(left);
    }
    if (!this.#places.has(next.id)) {
      this.#places.set(next.id, ++this.#lastPlace);
      this.#records.write([], [{ ...placeId(next), value: String(this.#lastPlace) }]);
    }
    if (joined === undefined) return;
    const order = this.#orders.get(joined);
    if (order) order.add(next);
    else this.#orders.set(joined, new SortedList(this.#inOrder, next));
  }

  /** A finished job keeps its place, in case it is requeued, until it is removed. */
  forget(job: JobRow): void {
    if (this.#places.size > 0 && this.#places.delete(job.id))
      this.#records.write([], [{ ...placeId(job), value: null }]);
  }

  readonly #inOrder = (a: JobRow, b: JobRow): number =>
    Number(hasStarted(b)) - Number(hasStarted(a)) ||
    this.#places.get(a.id)! - this.#places.get(b.id)! ||
    byJobId(a.id, b.id);
}
