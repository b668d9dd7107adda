import type { AheadBounds } from "@belfry/store/internal";
import { IN_LIST } from "./conditions.ts";
import type { Database } from "./database.ts";

// `octet_length` does not read the text.
const SIZE = ["payload", "settings", "progress", "errors"]
  .map((text) => `ifnull(octet_length(${text}), 0)`)
  .join(" + ");
const JOBS = "FROM json_each(?) AS wanted CROSS JOIN belfry_jobs ON seq = wanted.value";
const SIZE_OF_ALL = `SELECT total(${SIZE}) ${JOBS}`;
const EACH = `SELECT seq, ${SIZE}, name ${IN_LIST} ${JOBS} ORDER BY wanted.key`;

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
    const slowNames = names.filter((name) => this.#slowNames.has(name));
    // Nearly always they all fit, and one sum shows that.
    const [size] = slowNames.length > 0 ? [Infinity] : this.#db.all<[number]>(SIZE_OF_ALL, [seqs])[0]!;
    if (this.#size + size <= this.#bounds.maxSize) {
      this.#size += size;
      this.#taken += count;
      return seqs;
    }
    const jobs = this.#db.all<[number, number, number]>(EACH, [JSON.stringify(slowNames), seqs]);
    return JSON.stringify(jobs.filter(([, own, isSlow]) => this.#admits(own, isSlow === 1)).map(([seq]) => seq));
  }

  #admits(size: number, isSlow: boolean): boolean {
    this.#size += size;
    this.cutShort ||= this.#taken++ >= this.#bounds.slots && (isSlow || this.#size > this.#bounds.maxSize);
    return !this.cutShort;
  }
}
