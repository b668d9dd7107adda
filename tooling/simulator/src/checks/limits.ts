import type { JobRow } from "@belfry/store/internal";
import { kindOf, payloadOf } from "../world/kinds.ts";
import type { World } from "../world/world.ts";
import type { JobRecord, Records } from "./records.ts";

/** Checks what may run side by side: concurrency and rate limits, unique keys, and a schedule's `overlap`. */
export class Limits {
  readonly #world: World;
  readonly #records: Records;
  #claims: { readonly bucket: string; readonly at: number; readonly until: number }[] = [];

  constructor(world: World, records: Records) {
    this.#world = world;
    this.#records = records;
  }

  /** For a job that is about to be recorded as running. */
  checkClaim(job: JobRecord, at: number): void {
    const { row } = job;
    const { concurrency, rateLimit } = kindOf(row);
    if (rateLimit) this.#checkRate(`${row.name} ${rateLimit.key?.(payloadOf(row))}`, rateLimit, at);
    if (!concurrency && !job.exclusive) return;

    const running = [...this.#records.unfinished].filter(({ lease }) => lease);
    const keyOf = (of: JobRow): unknown => concurrency?.key?.(payloadOf(of));
    const peers = running.filter((other) => other.row.name === row.name && keyOf(other.row) === keyOf(row));
    if (peers.length >= (concurrency?.limit ?? Infinity)) {
      this.#world.fail("limits", `${row.id} was claimed while ${peers.length} of "${row.name}" were running`);
    }
    const earlier = running.find((other) => {
      return other.row.scheduleId === row.scheduleId && other.row.id < row.id && !other.requeued;
    });
    if (job.exclusive && !job.requeued && earlier) {
      this.#world.fail("overlap", `${row.id} was claimed while ${earlier.row.id} of its schedule was running`);
    }
  }

  /** A key has one holder, and at most one successor that waits behind it. */
  checkKey(row: JobRow): void {
    const { uniqueKey } = payloadOf(row);
    if (uniqueKey === undefined) return;
    const holders = [...this.#records.unfinished]
      .map((job) => job.row)
      .filter((other) => other.name === row.name && payloadOf(other).uniqueKey === uniqueKey);
    if (new Set(holders.map(({ behind }) => behind)).size < holders.length) {
      this.#world.fail("unique keys", `${holders.map(({ id }) => id).join(" and ")} hold "${uniqueKey}" together`);
    }
  }

  /** A window that has closed stays closed, though the clock be set back into it. */
  closeWindows(now: number): void {
    this.#claims = this.#claims.filter(({ until }) => until > now);
  }

  #checkRate(bucket: string, { limit, perMs }: { limit: number; perMs: number }, at: number): void {
    this.#claims.push({ bucket, at, until: at + perMs });
    const near = this.#claims.filter((claim) => claim.bucket === bucket && Math.abs(claim.at - at) < perMs);
    const times = near.map((claim) => claim.at).sort((a, b) => a - b);
    if (times.some((time, index) => (times[index + limit] ?? Infinity) - time < perMs)) {
      this.#world.fail("limits", `"${bucket}" had over ${limit} claims within ${perMs} ms`);
    }
  }
}
