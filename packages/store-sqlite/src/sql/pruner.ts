import type { PruneRequest } from "@belfry/store/internal";
import { IN_LIST } from "./conditions.ts";
import { type Database, LIMIT } from "./database.ts";
import { hasRecords } from "./records.ts";
import type { Refusals, Refused } from "./refusals.ts";
import { ENDED_STATES, prune } from "./retention.ts";

interface Table {
  readonly name: string;
  /** Names a row in a report. */
  readonly label: string;
  readonly isOld: string;
  params(request: PruneRequest): number[];
}

const ENDED = ENDED_STATES.map((state) => `'${state}'`).join(", ");

/** Records come last, since a store of format 1 has none. */
const TABLES: readonly Table[] = [
  {
    name: "belfry_jobs",
    label: "id",
    isOld: `(state = 'completed' AND finished_at <= ? OR state IN (${ENDED}) AND finished_at <= ?)
      AND (expires_at IS NULL OR expires_at <= ?)`,
    params: ({ completedBy, endedBy, now }) => [completedBy, endedBy, now],
  },
  { name: "belfry_schedules", label: "id", isOld: "ended_at <= ?", params: ({ endedBy }) => [endedBy] },
  { name: "belfry_claims", label: "name", isOld: "counts_until <= ?", params: ({ now }) => [now] },
  { name: "belfry_records", label: "kind || ' ' || key", isOld: "expires_at <= ?", params: ({ now }) => [now] },
];

/** The rest after a sweep, for each row that was refused. It keeps very many such rows from taking the whole CPU. */
const REST_MS_PER_ROW = 10;

/** One pass over every row that is past retention, a page for each call. */
interface Sweep {
  table: number;
  afterRowid: number;
  readonly refused: Refused<string>;
}

/** Removes what is past retention. When the database refuses to delete a row, it removes the others around that row. */
export class Pruner {
  /** When a sweep last had to leave rows behind, or -Infinity if retention has worked since. */
  refusedAt = -Infinity;
  readonly #refusals: Refusals;
  #sweep: Sweep | undefined;
  #restMs = 0;

  constructor(refusals: Refusals) {
    this.#refusals = refusals;
  }

  prune(db: Database, request: PruneRequest): boolean {
    if (this.#sweep) return this.#advance(db, request, this.#sweep);
    try {
      const more = db.transaction("write", () => prune(db, request));
      this.refusedAt = -Infinity;
      return more;
    } catch (error) {
      this.#refusals.require(error);
    }
    if (Math.abs(request.now - this.refusedAt) < this.#restMs) return false;
    return this.#advance(db, request, (this.#sweep = { table: 0, afterRowid: 0, refused: { rows: [] } }));
  }

  #advance(db: Database, request: PruneRequest, sweep: Sweep): boolean {
    for (const table of TABLES.slice(sweep.table, hasRecords(db) ? undefined : -1)) {
      if (this.#removePage(db, request, table, sweep)) return true;
      sweep.table++;
      sweep.afterRowid = 0;
    }
    this.#sweep = undefined;
    this.refusedAt = request.now;
    this.#restMs = sweep.refused.rows.length * REST_MS_PER_ROW;
    this.#refusals.report("delete, after its retention,", sweep.refused);
    return false;
  }

  /** Tells whether the table may have another page. */
  #removePage(db: Database, request: PruneRequest, table: Table, sweep: Sweep): boolean {
    const { name, label, isOld } = table;
    const params = table.params(request);
    const page = db.all<[number, string]>(
      `SELECT rowid, ${label} FROM ${name} NOT INDEXED WHERE rowid > ? AND ${isOld} ORDER BY rowid ${LIMIT}`,
      [sweep.afterRowid, ...params, request.limit],
    );
    const { rows, cause } = this.#refusals.isolate(page, (part) => {
      const rowids = JSON.stringify(part.map(([rowid]) => rowid));
      const remove = `DELETE FROM ${name} NOT INDEXED WHERE rowid ${IN_LIST} AND ${isOld}`;
      db.transaction("write", () => db.run(remove, [rowids, ...params]));
    });
    for (const [, id] of rows) sweep.refused.rows.push(id);
    sweep.refused.cause ??= cause;
    sweep.afterRowid = page.at(-1)?.[0] ?? 0;
    return page.length === request.limit;
  }
}
