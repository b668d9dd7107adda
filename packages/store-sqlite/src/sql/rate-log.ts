import type { RateWindow } from "@belfry/store/internal";
import { type Database, valueOf } from "./database.ts";

// Each claim has the running total of its key, so adding up a window takes two seeks, whatever the limit.
const LOG = "FROM belfry_claims INDEXED BY belfry_claims_window WHERE name = log.name AND rate_key = log.rate_key";
const LAST_TOTAL = `(SELECT ordinal ${LOG} ORDER BY claimed_at DESC, ordinal DESC LIMIT 1)`;
const FIRST = "AND claimed_at > log.since ORDER BY claimed_at, ordinal LIMIT 1";
const GIVEN = "FROM (SELECT ? AS name, ? AS rate_key, ? AS since) AS log";
const MAKE_WAY = "UPDATE belfry_claims SET ordinal = ordinal + ? WHERE name = ? AND rate_key = ? AND claimed_at > ?";
const FREED = `SELECT (SELECT claimed_at ${LOG} AND ordinal >= ? ${FIRST}) ${GIVEN}`;
const INTO = "INSERT INTO belfry_claims (name, rate_key, claimed_at, ordinal, counts_until";
const totals = (cost: string): string =>
  `SELECT (SELECT ordinal - ${cost} ${LOG} ${FIRST}), ifnull(${LAST_TOTAL}, 0) ${GIVEN}`;
const [TOTALS, TOTALS_OF_FORMAT_1] = [totals("cost"), totals("1")];

/** The claims of names with a rate limit. Format 1 has no costs. */
export class RateLog {
  readonly #db: Database;
  readonly #hasCosts: boolean;

  constructor(db: Database, hasCosts: boolean) {
    this.#db = db;
    this.#hasCosts = hasCosts;
  }

  used(window: RateWindow, now: number): number {
    const [before, last] = this.#totals(window, now - window.perMs);
    return last - before;
  }

  freedAt(window: RateWindow, now: number, cost: number): number {
    const { name, rateKey, perMs } = window;
    const [before] = this.#totals(window, now - perMs);
    return valueOf<number>(this.#db, FREED, [before + cost, name, rateKey, now - perMs])! + perMs;
  }

  record(window: RateWindow, at: number, cost: number): void {
    const { name, rateKey, perMs } = window;
    const [before, last] = this.#totals(window, at);
    // Later claims exist only after the clock has stepped back.
    if (before < last) this.#db.run(MAKE_WAY, [cost, name, rateKey, at]);
    const values = [name, rateKey, at, before + cost, at + perMs];
    if (this.#hasCosts) this.#db.run(`${INTO}, cost) VALUES (?, ?, ?, ?, ?, ?)`, [...values, cost]);
    else this.#db.run(`${INTO}) VALUES (?, ?, ?, ?, ?)`, values);
  }

  /** The running total at a time, and the latest. */
  #totals({ name, rateKey }: RateWindow, since: number): [number, number] {
    const sql = this.#hasCosts ? TOTALS : TOTALS_OF_FORMAT_1;
    const [before, last] = this.#db.all<[number | null, number]>(sql, [name, rateKey, since])[0]!;
    return [before ?? last, last];
  }
}
