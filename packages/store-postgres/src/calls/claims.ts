import { type AheadBounds, byTurn, type Claimed, type ClaimRequest } from "@belfry/store/internal";
import type { Database } from "../connection/database.ts";
import { isBadRow, refusal, unavailable } from "../connection/failure.ts";
import { arrayOf, nameArrays, type Parameter, placeholders } from "../rows/encode.ts";
import { jobOf, type PackedJob } from "../rows/packed-job.ts";
import { timeOf } from "./leases.ts";

/** The most jobs of one queue that one statement finds to be refused. */
const MAX_REFUSALS = 100;

/** The most refused jobs that claims leave out. More than this at the head of a queue hold it up. */
const MAX_SKIPPED = 10_000;

/** How long refused jobs are left out. It grows with their number, and so does the cost of finding them again. */
const SKIP_MS = 5000;
const SKIP_MS_PER_JOB = 10;

function boundValues({ slots, slowNames, maxSize }: AheadBounds): Parameter[] {
  return [slots, arrayOf(slowNames), Math.floor(maxSize)];
}

function isRefusal({ state }: { readonly state: string }): boolean {
  return state === "refused";
}

function claimedOf(rows: PackedJob[]): Claimed {
  const blank = rows.at(-1)!.id === null ? rows.pop() : undefined;
  const jobs = rows.map(jobOf).sort(byTurn);
  const now = blank ? Number(blank.numbers) : jobs[0]!.claimedAt!;
  return blank?.rest === "cut short" ? { jobs, now, cutShort: true } : { jobs, now };
}

/** Leases due jobs, and goes around those whose rows Postgres refuses to update. It waits for no row lock. */
export class Claims {
  readonly #database: Database;
  readonly #skipped = new Set<string>();
  #skippedSince = 0;

  constructor(database: Database) {
    this.#database = database;
  }

  async claim(request: ClaimRequest): Promise<Claimed> {
    const skipMs = SKIP_MS + SKIP_MS_PER_JOB * this.#skipped.size;
    if (Math.abs(request.now - this.#skippedSince) < skipMs && this.#skipped.size > 0)
      return this.#claimSingly(request);
    // Format 1 has no function that keeps to the bounds, or that goes around a row.
    const isFormat1 = this.#database.format.version < 2;
    try {
      const { ahead } = request;
      const rows = await (ahead && !isFormat1
        ? this.#call("claim_ahead", request, boundValues(ahead))
        : this.#call("claim", request, []));
      if (rows.length > 0) return claimedOf(rows);
      if (isFormat1) throw unavailable("a trigger or a policy left the rows of the due jobs as they were");
    } catch (failure) {
      if (isFormat1 || !isBadRow(failure)) throw failure;
    }
    this.#skipped.clear();
    this.#skippedSince = request.now;
    return this.#claimSingly(request);
  }

  async #claimSingly(request: ClaimRequest): Promise<Claimed> {
    const bounds = boundValues(request.ahead ?? { slots: request.count, slowNames: [], maxSize: 0 });
    for (;;) {
      const skipped = JSON.stringify(Object.fromEntries([...this.#skipped].map((id) => [id, 0])));
      const rows = await this.#call("claim_singly", request, [...bounds, skipped, MAX_REFUSALS]);
      const refusals = rows.filter(isRefusal);
      for (const { id, payload, rest } of refusals.slice(0, MAX_SKIPPED - this.#skipped.size)) {
        this.#skipped.add(id);
        this.#database.troubles.report("claim", refusal(`job ${id} cannot be claimed`, payload!, rest!));
      }
      const claimed = claimedOf(rows.filter((row) => !isRefusal(row)));
      const mayHideMore = refusals.length >= MAX_REFUSALS && this.#skipped.size < MAX_SKIPPED;
      if (claimed.jobs.length > 0 || !mayHideMore) return claimed;
    }
  }

  #call(routine: string, request: ClaimRequest, more: Parameter[]): Promise<PackedJob[]> {
    const { schema, format } = this.#database;
    const { handledNames, count, limitedCount, leaseMs } = request;
    const values = [...nameArrays(handledNames), timeOf(request), count, limitedCount, Math.ceil(leaseMs), ...more];
    const time = format.version < 2 ? "$5" : `coalesce($5, ${schema.id}.claim_time($3))`;
    const parameters = placeholders(values).replace("$5", () => time);
    return this.#database.query(`SELECT * FROM ${schema.id}.${routine}(${parameters})`, values);
  }
}
