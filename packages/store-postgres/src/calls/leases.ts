import { scheduler } from "node:timers/promises";
import type { JobRow, JsonText, Lease, Moment, RenewRequest } from "@belfry/store/internal";
import type { Database } from "../connection/database.ts";
import { heldUp } from "../connection/failure.ts";
import { batchesOf, outcomeRowSize } from "../rows/batches.ts";
import { OUTCOME_COLUMNS } from "../rows/columns.ts";
import type { Numeric } from "../rows/decode.ts";
import { arrayOf, jobArrays, type Parameter, placeholders } from "../rows/encode.ts";
import { DATABASE_NOW } from "../schema/terms.ts";
import { lockedError } from "./lock-waits.ts";
import { writeAroundBadRows } from "./splitting.ts";

/** The pauses before progress is tried again. The store's own statements hold a row for less than their sum. */
const PROGRESS_PAUSES_MS = [5, 20, 50];

/** The leases of a renewal, and their new end, from the values of `renewalValues`. */
const GIVEN = "unnest($1::text[], $2::integer[]) WITH ORDINALITY AS given (id, version, position)";
const LEASE_END = `coalesce($3, (SELECT ${DATABASE_NOW})) + $4::bigint`;

interface NotExtended<L> {
  readonly lost: L[];
  /** Still held, but their rows could not be written. */
  readonly passedOver: L[];
}

/** The time to pass to the database, where null stands for its own. */
export function timeOf({ now, storeClock }: Moment): number | null {
  return storeClock ? null : now;
}

function renewalValues(request: RenewRequest, leases: readonly Lease[]): Parameter[] {
  const columns = [leases.map(({ id }) => id), leases.map(({ version }) => version)];
  return [...columns.map(arrayOf), timeOf(request), request.leaseMs && Math.ceil(request.leaseMs)];
}

/** Keeps and ends leases. None of it waits for a row lock. */
export class Leases {
  readonly #database: Database;
  readonly #reports = new Set<Promise<unknown>>();
  #renewal: Promise<unknown> | undefined;

  constructor(database: Database) {
    this.#database = database;
  }

  async settle(jobs: readonly JobRow[], freesOthers: (job: JobRow) => boolean): Promise<string[]> {
    const { schema, sender } = this.#database;
    const refused: string[] = [];
    for (const batch of batchesOf(jobs, outcomeRowSize)) {
      const makesWork = batch.some((job) => job.state === "pending" || freesOthers(job));
      const values = [makesWork ? sender : null, ...jobArrays(batch, OUTCOME_COLUMNS)];
      const text = `SELECT ${schema.id}.settle(${placeholders(values)}) AS written`;
      const { written } = (await this.#database.query<{ written: string | null }>(text, values))[0]!;
      if (written === null) continue;
      const positions = new Set(JSON.parse(written) as number[]);
      refused.push(...batch.filter((_, index) => !positions.has(index + 1)).map(({ id }) => id));
    }
    return refused;
  }

  async renew<L extends Lease>(request: RenewRequest & { readonly leases: readonly L[] }): Promise<L[]> {
    const renewal = this.#renewAroundReports(request, request.leases);
    this.#renewal = Promise.allSettled([renewal]);
    return renewal;
  }

  /** Rejects as "locked" if someone else holds the row. */
  async progress(lease: Lease, progress: JsonText): Promise<boolean> {
    for (let tries = 0; ; tries++) {
      const row = await this.#report(lease, progress);
      if (!row) return false;
      if (Number(row.written) > 0) return true;
      if (tries === PROGRESS_PAUSES_MS.length) throw lockedError("for a moment");
      await scheduler.wait(PROGRESS_PAUSES_MS[tries]!);
    }
  }

  /** Resolves to no row if the lease is lost. */
  async #report({ id, version }: Lease, progress: JsonText): Promise<{ written: Numeric } | undefined> {
    const jobs = `${this.#database.schema.id}.jobs`;
    const held = `FROM ${jobs} WHERE id = $1 AND version = $2`;
    const text = `WITH written AS (
      UPDATE ${jobs} SET progress = $3 WHERE id = (SELECT id ${held} FOR NO KEY UPDATE SKIP LOCKED) RETURNING 1
    ) SELECT (SELECT count(*) FROM written) AS written ${held}`;
    await this.#renewal;
    const report = this.#database.query<{ written: Numeric }>(text, [id, version, progress]);
    this.#reports.add(report);
    try {
      return (await report)[0];
    } finally {
      this.#reports.delete(report);
    }
  }

  /** A renewal passes over locked rows, and a job that keeps reporting progress would be locked at every one. */
  async #renewAroundReports<L extends Lease>(request: RenewRequest, leases: readonly L[]): Promise<L[]> {
    const first = await this.#extendAroundBadRows(request, leases);
    if (first.passedOver.length === 0) return first.lost;
    await Promise.allSettled(this.#reports);
    const { lost, passedOver } = await this.#extendAroundBadRows(request, first.passedOver);
    if (passedOver.length > 0 && this.#database.format.version >= 2) await this.#extendInRecords(request, passedOver);
    return first.lost.concat(lost);
  }

  async #extendAroundBadRows<L extends Lease>(request: RenewRequest, leases: readonly L[]): Promise<NotExtended<L>> {
    const { results, refused } = await writeAroundBadRows(leases, (some) => this.#extend(request, some));
    for (const { row, failure } of refused) {
      this.#database.troubles.report("renew", heldUp(`the row of job ${row.id} cannot take a longer lease`, failure));
    }
    return {
      lost: results.flatMap(({ lost }) => lost),
      passedOver: [...results.flatMap(({ passedOver }) => passedOver), ...refused.map(({ row }) => row)],
    };
  }

  async #extend<L extends Lease>(request: RenewRequest, leases: readonly L[]): Promise<NotExtended<L>> {
    const jobs = `${this.#database.schema.id}.jobs`;
    const held = `SELECT id FROM ${jobs} WHERE id = given.id AND version = given.version`;
    const rows = await this.#database.query<{ position: Numeric; held: boolean }>(
      `WITH given AS (SELECT * FROM ${GIVEN}),
      extended AS (
        UPDATE ${jobs} SET lease_until = ${LEASE_END}
        WHERE $4::bigint IS NOT NULL AND id = ANY (ARRAY(SELECT job.id FROM given, LATERAL (${held} FOR NO KEY UPDATE SKIP LOCKED) job))
        RETURNING id, version
      )
      SELECT position, (${held}) IS NOT NULL AS held FROM given WHERE (id, version) NOT IN (TABLE extended)`,
      renewalValues(request, leases),
    );
    const leasesWhere = (held: boolean): L[] =>
      rows.filter((row) => row.held === held).map(({ position }) => leases[Number(position) - 1]!);
    return { lost: leasesWhere(false), passedOver: request.leaseMs === null ? [] : leasesWhere(true) };
  }

  /** `overdue_jobs` leaves a job out until its record expires. The other leases stand even if this fails. */
  async #extendInRecords(request: RenewRequest, leases: readonly Lease[]): Promise<void> {
    const { schema, troubles } = this.#database;
    const text = `INSERT INTO ${schema.id}.records AS stored (kind, scope, key, version, value, expires_at)
      SELECT DISTINCT 'lease', id, version::text, 1, 'null', ${LEASE_END} FROM ${GIVEN} ORDER BY 2, 3
      ON CONFLICT (kind, scope, key) DO UPDATE SET version = stored.version + 1, expires_at = excluded.expires_at`;
    await this.#database.query(text, renewalValues(request, leases)).catch((failure: Error) => {
      troubles.report("renew", heldUp("the lease of a job whose row cannot be written was not extended", failure));
    });
  }
}
