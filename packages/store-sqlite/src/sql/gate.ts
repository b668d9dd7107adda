import type { Limits } from "@belfry/store/internal";
import { type Database, valueOf } from "./database.ts";
import type { Queue } from "./heads.ts";
import { byPlace, type Front, KEYLESS, type Turn } from "./queues.ts";
import { CLAIMS_AFTER, FIRST_CLAIM_AFTER } from "./rate-log.ts";
import { RUNNING } from "./terms.ts";

/** The first job of a queue. */
export type Head = Queue & Turn;

const UNBOUNDED = Number.MAX_SAFE_INTEGER;

// These conditions are on a row named `queue`.
const HAS_SLOT = `(SELECT count(*) FROM belfry_jobs INDEXED BY belfry_jobs_running
  WHERE ${RUNNING} AND name = queue.name AND concurrency_key = queue.concurrency_key) < ?`;
const HAS_RATE = `${CLAIMS_AFTER} < ?`;
const OPENS_AT = `CASE WHEN NOT ${HAS_SLOT} THEN NULL WHEN ${HAS_RATE} THEN -${UNBOUNDED} ELSE ${FIRST_CLAIM_AFTER} + ? END`;

const HEAD_COLUMNS = "run_at, id, concurrency_key, rate_key";
const HEADS = "FROM belfry_heads AS queue INDEXED BY belfry_heads_turn WHERE name = ? AND priority = ?";

function soleKey(column: string): string {
  const bound = (which: string): string => `(SELECT ${which}(${column}) FROM belfry_heads WHERE name = wanted.name)`;
  return `iif(${bound("min")} = ${bound("max")}, ${bound("min")}, NULL) AS ${column}`;
}

const KEYLESS_OPENS_AT = `SELECT ${OPENS_AT} FROM (SELECT ? AS name, '' AS concurrency_key, '' AS rate_key) AS queue`;
const SHARED_OPENS_AT = `SELECT ${OPENS_AT} FROM (
  SELECT name, ${soleKey("concurrency_key")}, ${soleKey("rate_key")} FROM (SELECT ? AS name) AS wanted LIMIT 1) AS queue`;
const FIRST_KEYLESS = `SELECT ${HEAD_COLUMNS} FROM ${KEYLESS} AND name = ? AND priority = ? AND run_at <= ? ORDER BY run_at, id LIMIT 1`;
const FIRST_OPEN_HEAD = `SELECT ${HEAD_COLUMNS} ${HEADS} AND (run_at, id) > (?, ?) AND run_at <= ?
  AND ${HAS_SLOT} AND ${HAS_RATE} ORDER BY run_at, id LIMIT 1`;
const DUE_HEADS_OPEN_AT = `SELECT min(${OPENS_AT}) ${HEADS} AND run_at <= ?`;
const FIRST_FUTURE_HEAD = `SELECT run_at ${HEADS} AND run_at > ? AND ${HAS_SLOT} ORDER BY run_at LIMIT 1`;

/** Finds the jobs of one name and priority that its limits let through, one at a time. */
export class Gate {
  readonly limits: Limits | undefined;
  readonly #db: Database;
  readonly #front: Front;
  readonly #now: number;
  /** The parameters of `HAS_SLOT` and `HAS_RATE`, and those of `OPENS_AT`. */
  readonly #room: [number, number, number];
  readonly #opening: number[];

  constructor(db: Database, front: Front, limits: Limits | undefined, now: number) {
    const { limit, perMs } = limits?.rate ?? { limit: UNBOUNDED, perMs: 0 };
    this.limits = limits;
    this.#db = db;
    this.#front = front;
    this.#now = now;
    this.#room = [limits?.concurrency ?? UNBOUNDED, now - perMs, limit];
    this.#opening = [...this.#room, now - perMs, perMs];
  }

  /** The first due job with room under its keys. What was blocked up to `after` is blocked still, and is not reread. */
  next(after?: Turn): Head | undefined {
    return [...this.#firstKeyless(), ...this.#firstKeyed(after)].sort(byPlace)[0];
  }

  /** No job gets through before this time. It is in the past only if one can now. */
  opensAt(): number {
    const { keyless, keyed } = this.#front;
    const keylessAt = keyless === Infinity ? keyless : Math.max(keyless, this.#opensAt(KEYLESS_OPENS_AT));
    return Math.min(keylessAt, keyed === Infinity ? keyed : this.#keyedOpensAt());
  }

  #firstKeyless(): Head[] {
    const { name, priority, keyless } = this.#front;
    if (keyless > this.#now || this.#opensAt(KEYLESS_OPENS_AT) > this.#now) return [];
    return this.#heads(FIRST_KEYLESS, [name, priority, this.#now]);
  }

  #firstKeyed(after: Turn = { runAt: -UNBOUNDED, id: "" }): Head[] {
    const { name, priority, keyed } = this.#front;
    // One key that all queues share, such as a global rate beside a slot for each user, blocks them without a search.
    if (keyed > this.#now || this.#opensAt(SHARED_OPENS_AT) > this.#now) return [];
    return this.#heads(FIRST_OPEN_HEAD, [name, priority, after.runAt, after.id, this.#now, ...this.#room]);
  }

  #keyedOpensAt(): number {
    const { name, priority, keyed } = this.#front;
    const sharedAt = this.#opensAt(SHARED_OPENS_AT);
    if (sharedAt > this.#now) return Math.max(keyed, sharedAt);
    const [open] = this.#firstKeyed();
    if (open) return open.runAt;
    const due = valueOf<number>(this.#db, DUE_HEADS_OPEN_AT, [...this.#opening, name, priority, this.#now]);
    const future = valueOf<number>(this.#db, FIRST_FUTURE_HEAD, [name, priority, this.#now, this.#room[0]]);
    return Math.min(due ?? Infinity, future ?? Infinity);
  }

  #opensAt(sql: string): number {
    return valueOf<number>(this.#db, sql, [...this.#opening, this.#front.name]) ?? Infinity;
  }

  #heads(sql: string, params: (string | number)[]): Head[] {
    const { name, priority } = this.#front;
    return this.#db
      .all<[number, string, string, string]>(sql, params)
      .map(([runAt, id, concurrencyKey, rateKey]) => ({ name, priority, concurrencyKey, rateKey, runAt, id }));
  }
}
