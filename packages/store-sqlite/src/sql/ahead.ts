import type { AheadBounds } from "@belfry/store/internal";
import type { Database } from "./database.ts";
import { SIZE } from "./job-columns.ts";

const JOBS = "FROM json_each(?) AS wanted CROSS JOIN belfry_jobs ON seq = wanted.value";
const SIZE_OF_ALL = `SELECT total(${SIZE}) ${JOBS}`;
const EACH = `SELECT seq, ${SIZE}, name ${JOBS} ORDER BY wanted.key`;

/** Holds one claim to its bounds. */
export class Ahead {
  cutShort = false;
  readonly #db: Database;
  readonly #bounds: AheadBounds;
  readonly #slowNames: Set<string>;
  #taken = 0;
  #size = 0;

  constructor(db: Database, bounds: AheadBounds) {
    this.#db = db;
    this.#bounds = bounds;
    this.#slowNames = new Set(bounds.slowNames);
  }

  /** Takes a JSON list of the `seq` of `count` jobs, which have some of these names. Returns those within the bounds. */
  leading(seqs: string, count: number, names: readonly string[]): string {
    const hasSlowName = names.some((name) => this.#slowNames.has(name));
    // Nearly always they all fit, and one sum shows that.
    const [size] = hasSlowName ? [Infinity] : this.#db.all<[number]>(SIZE_OF_ALL, [seqs])[0]!;
    if (this.#size + size <= this.#bounds.maxSize) {
      this.#size += size;
      this.#taken += count;
      return seqs;
    }
    const jobs = this.#db.all<[number, number, string]>(EACH, [seqs]);
    return JSON.stringify(jobs.filter(([, own, name]) => this.admits(own, name)).map(([seq]) => seq));
  }

  /** The same for one job. */
  admits(size: number, name: string): boolean {
    const isSlow = this.#slowNames.has(name);
    this.#size += size;
    this.cutShort ||= this.#taken++ >= this.#bounds.slots && (isSlow || this.#size > this.#bounds.maxSize);
    return !this.cutShort;
  }
}
