import type { Claimed, ClaimRequest, DeadlineQuery, Deadlines, JobRow, Line } from "@belfry/store/internal";
import { claim, leaseJobs } from "./claim.ts";
import { IN_LIST } from "./conditions.ts";
import { allOrNothing, type Database, type SqlValue } from "./database.ts";
import { deadlines } from "./deadlines.ts";
import { refreshHeads } from "./heads.ts";
import { JOB_COLUMNS, selectJobs } from "./job-columns.ts";
import type { Refusals, Refused } from "./refusals.ts";
import { READY } from "./terms.ts";

type Job = Line & Pick<JobRow, "id">;

/** Past either bound the claim rejects, so that it neither holds the event loop nor fills the memory. */
const MOST_TRIES = 50;
const MOST_REFUSED = 10_000;

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 60_000;

const PICKED = `SELECT ${JOB_COLUMNS} FROM belfry_jobs WHERE seq ${IN_LIST}`;
const READY_SEQS = `SELECT json_group_array(seq) FROM belfry_jobs INDEXED BY belfry_jobs_id WHERE id ${IN_LIST} AND ${READY}`;

/** A view of the database in which these jobs are not ready. Every query for ready jobs has the text of `READY`. */
function without(db: Database, jobs: readonly Job[]): Database {
  const ids = JSON.stringify(jobs.map(({ id }) => id));
  const narrow = (sql: string, params: readonly SqlValue[]): [string, SqlValue[]] => {
    const pieces = sql.split(READY);
    const left = [...params];
    const merged = pieces.flatMap((piece) => [ids, ...left.splice(0, piece.split("?").length - 1)]).slice(1);
    return [pieces.join(`${READY} AND id NOT ${IN_LIST}`), merged];
  };
  return {
    all: (sql, params) => db.all(...narrow(sql, params)),
    run: (sql, params) => db.run(...narrow(sql, params)),
    transaction: db.transaction.bind(db),
  };
}

/** Claims jobs. It remembers those that the database refuses to lease, passes over them, and tries them now and then. */
export class Claimer {
  readonly #refusals: Refusals;
  #refused: Job[] = [];
  #triedAt = 0;
  #waitMs = FIRST_WAIT_MS;

  constructor(refusals: Refusals) {
    this.#refusals = refusals;
  }

  get hasRefused(): boolean {
    return this.#refused.length > 0;
  }

  claim(db: Database, request: ClaimRequest, waitedMs: number): Claimed {
    if (this.hasRefused && this.#retryAt(request.now) <= request.now) this.#retry(db, request);
    for (let tries = 1; ; tries++) {
      const picked = { seqs: "[]" };
      try {
        return this.#passingOver(db, (view) => claim(view, request, waitedMs, picked));
      } catch (error) {
        this.#refusals.require(error);
        if (tries > MOST_TRIES || this.#refused.length >= MOST_REFUSED) throw error;
        if (!this.#learn(db, request, picked.seqs)) throw error;
      }
    }
  }

  /** A refused job is due when it is next tried. If it counted as due now, the engine would ask for it without end. */
  deadlines(db: Database, query: DeadlineQuery): Deadlines {
    if (!this.hasRefused) return db.transaction("read", () => deadlines(db, query));
    const found = this.#passingOver(db, (view) => deadlines(view, query));
    return { ...found, claim: Math.min(found.claim ?? Infinity, this.#retryAt(query.now)) };
  }

  #passingOver<Result>(db: Database, work: (view: Database) => Result): Result {
    return db.transaction("write", () => {
      if (!this.hasRefused) return work(db);
      const view = without(db, this.#refused);
      refreshHeads(view, this.#refused);
      const result = work(view);
      // Other processes find a job by the head of its queue, so the true heads are put back.
      refreshHeads(db, this.#refused);
      return result;
    });
  }

  /** Adds the refused jobs among those that a failed claim had picked. Tells whether there were any. */
  #learn(db: Database, request: ClaimRequest, seqs: string): boolean {
    const jobs = selectJobs(db, PICKED, [seqs]).map(({ id, name, concurrencyKey, rateKey, priority }) => {
      return { id, name, concurrencyKey, rateKey, priority };
    });
    const { rows, cause } = this.#probe(db, request, jobs);
    if (!cause) return false;
    if (!this.hasRefused) [this.#triedAt, this.#waitMs] = [request.now, FIRST_WAIT_MS];
    this.#refused = this.#refused.concat(rows);
    this.#refusals.report("start the job", { rows: rows.map(({ id }) => id), cause });
    return true;
  }

  /** At once, if the clock has stepped back. */
  #retryAt(now: number): number {
    return now < this.#triedAt - LONGEST_WAIT_MS ? now : this.#triedAt + this.#waitMs;
  }

  #retry(db: Database, request: ClaimRequest): void {
    this.#refused = this.#probe(db, request, this.#refused).rows;
    this.#triedAt = request.now;
    this.#waitMs = Math.min(this.#waitMs * 2, LONGEST_WAIT_MS);
  }

  /** Leases jobs only to see which of them fail, and keeps none of the leases. */
  #probe(db: Database, { now, leaseMs }: ClaimRequest, jobs: readonly Job[]): Refused<Job> {
    return this.#refusals.isolate(jobs, (part) =>
      allOrNothing(db, () => {
        const [seqs] = db.all<[string]>(READY_SEQS, [JSON.stringify(part.map(({ id }) => id))])[0]!;
        leaseJobs(db, seqs, [now, now + leaseMs]);
        return false;
      }),
    );
  }
}
