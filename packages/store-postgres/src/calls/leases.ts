import {
  byTurn,
  type Claimed,
  type ClaimRequest,
  type JobRow,
  type JsonText,
  type Lease,
  type Moment,
  type RenewRequest,
} from "@belfry/store/internal";
import type { Database } from "../connection/database.ts";
import { batchesOf, outcomeRowSize } from "../rows/batches.ts";
import { OUTCOME_COLUMNS } from "../rows/columns.ts";
import type { Numeric } from "../rows/decode.ts";
import { arrayOf, jobArrays, placeholders, nameArrays } from "../rows/encode.ts";
import { jobOf, type PackedJob } from "../rows/packed-job.ts";
import { DATABASE_NOW } from "../schema/terms.ts";

/** The time to pass to the database, where null stands for its own. */
export function timeOf({ now, storeClock }: Moment): number | null {
  return storeClock ? null : now;
}

/** Takes, keeps and ends leases. None of it waits for a row lock. */
export class Leases {
  readonly #database: Database;
  readonly #reports = new Set<Promise<unknown>>();
  #renewal: Promise<unknown> | undefined;

  constructor(database: Database) {
    this.#database = database;
  }

  async claim(request: ClaimRequest): Promise<Claimed> {
    const { handledNames, count, limitedCount, leaseMs, ahead } = request;
    const values = [...nameArrays(handledNames), timeOf(request), count, limitedCount, Math.ceil(leaseMs)];
    await this.#database.open();
    // Format 1 has no function that keeps to the bounds.
    const isBounded = ahead !== undefined && this.#database.format >= 2;
    if (isBounded) values.push(ahead.slots, arrayOf(ahead.slowNames), Math.floor(ahead.maxSize));
    const call = `${this.#database.schema.id}.${isBounded ? "claim_ahead" : "claim"}(${placeholders(values)})`;
    const rows = await this.#database.query<PackedJob>(`SELECT * FROM ${call}`, values);
    const blank = rows.at(-1)!.id === null ? rows.pop() : undefined;
    const jobs = rows.map(jobOf).sort(byTurn);
    const now = blank ? Number(blank.numbers) : jobs[0]!.claimedAt!;
    return blank?.rest === "cut short" ? { jobs, now, cutShort: true } : { jobs, now };
  }

  async settle(jobs: readonly JobRow[]): Promise<string[]> {
    const { schema, sender } = this.#database;
    const refused: string[] = [];
    for (const batch of batchesOf(jobs, outcomeRowSize)) {
      const makesWork = batch.some(({ state }) => state === "pending");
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

  async progress({ id, version }: Lease, progress: JsonText): Promise<boolean> {
    const jobs = `${this.#database.schema.id}.jobs`;
    const held = `SELECT id FROM ${jobs} WHERE id = $1 AND version = $2`;
    const text = `WITH written AS (UPDATE ${jobs} SET progress = $3 WHERE id = (${held} FOR NO KEY UPDATE SKIP LOCKED)) ${held}`;
    await this.#renewal;
    const report = this.#database.query(text, [id, version, progress]);
    this.#reports.add(report);
    try {
      return (await report).length > 0;
    } finally {
      this.#reports.delete(report);
    }
  }

  /** A renewal passes over locked rows, and a job that keeps reporting progress would be locked at every one. */
  async #renewAroundReports<L extends Lease>(request: RenewRequest, leases: readonly L[]): Promise<L[]> {
    const { lost, passedOver } = await this.#extend(request, leases);
    if (passedOver.length === 0) return lost;
    await Promise.allSettled(this.#reports);
    return lost.concat((await this.#extend(request, passedOver)).lost);
  }

  async #extend<L extends Lease>(request: RenewRequest, leases: readonly L[]): Promise<{ lost: L[]; passedOver: L[] }> {
    const jobs = `${this.#database.schema.id}.jobs`;
    const held = `SELECT id FROM ${jobs} WHERE id = given.id AND version = given.version`;
    const rows = await this.#database.query<{ position: Numeric; held: boolean }>(
      `WITH given AS (SELECT * FROM unnest($1::text[], $2::integer[]) WITH ORDINALITY AS given (id, version, position)),
      extended AS (
        UPDATE ${jobs} SET lease_until = coalesce($3, (SELECT ${DATABASE_NOW})) + $4::bigint
        WHERE $4::bigint IS NOT NULL AND id = ANY (ARRAY(SELECT job.id FROM given, LATERAL (${held} FOR NO KEY UPDATE SKIP LOCKED) job))
        RETURNING id, version
      )
      SELECT position, (${held}) IS NOT NULL AS held FROM given WHERE (id, version) NOT IN (TABLE extended)`,
      [
        arrayOf(leases.map(({ id }) => id)),
        arrayOf(leases.map(({ version }) => version)),
        timeOf(request),
        request.leaseMs && Math.ceil(request.leaseMs),
      ],
    );
    const leasesWhere = (held: boolean): L[] =>
      rows.filter((row) => row.held === held).map(({ position }) => leases[Number(position) - 1]!);
    return { lost: leasesWhere(false), passedOver: request.leaseMs === null ? [] : leasesWhere(true) };
  }
}
