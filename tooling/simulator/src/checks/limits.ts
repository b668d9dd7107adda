import { isWoken, type JobRow } from "@belfry/store/internal";
import type { Records } from "../world/records.ts";
import { type Bucket, sharesOf } from "../world/scopes.ts";
import type { World } from "../world/world.ts";
import type { Controls } from "./controls.ts";

type Field = "concurrency" | "rate";

interface Charge {
  readonly at: number;
  readonly until: number;
  readonly cost: number;
  /** The store may have forgotten it. */
  isClosed?: boolean;
  /** A job had no room while it counted, so the store may have noted when to look at the key again. */
  hasBlocked?: boolean;
}

/** A costly job that does not fit keeps later jobs waiting until this long after it fits. */
const RESERVED_MS = 2000;

const total = (charges: readonly Charge[]): number => charges.reduce((sum, { cost }) => sum + cost, 0);

function isEarlier(a: JobRow, b: JobRow): boolean {
  return (a.priority - b.priority || a.runAt - b.runAt || a.id.localeCompare(b.id)) < 0;
}

/** Checks concurrency and rate limits, as the definitions and the settings in force give them. */
export class Limits {
  readonly #world: World;
  readonly #records: Records;
  readonly #controls: Controls;
  readonly #charges = new Map<string, Charge[]>();
  /** The costly jobs that did not fit, as they were then, and until when each may keep later jobs waiting. */
  readonly #reserved = new Map<JobRow, number>();

  constructor(world: World, records: Records, controls: Controls) {
    this.#world = world;
    this.#records = records;
    this.#controls = controls;
  }

  /** For the jobs of one claim, before they are recorded as running. */
  checkClaim(rows: readonly JobRow[], at: number, lockedJobId: string | undefined): void {
    const slotted = this.#strictestFirst(rows, "concurrency");
    for (const [index, row] of slotted.entries()) this.#checkConcurrency(row, slotted.slice(0, index));
    // A rate limit charges only the first claim of a workflow's attempt.
    const charged = rows.filter(({ runAt }) => !isWoken(runAt));
    for (const row of this.#strictestFirst(charged, "rate")) this.#checkRate(row, at);

    this.#noteBlocked(rows, at);

    for (const costly of this.#reserved.keys()) {
      // Those that wait for a job which has moved to another key are not woken by its claim.
      if (rows.some(({ id, rateKey }) => id === costly.id && rateKey === costly.rateKey)) this.#reserved.delete(costly);
    }
    const left = this.#costlyDue(at).filter((row) => !rows.some(({ id }) => id === row.id));
    for (const costly of left) {
      const fitsAt = this.#fitsAt(costly, at);
      if (fitsAt > at) this.#reserved.set(costly, Math.max(fitsAt + RESERVED_MS, this.#reserved.get(costly) ?? 0));
      if (costly.id !== lockedJobId) this.#checkNotPassed(costly, rows);
    }
  }

  blocks(row: JobRow, now: number): boolean {
    const { concurrency, rate } = sharesOf(row);
    if (concurrency && this.#running(concurrency) >= this.#limitOf(row, "concurrency")) return true;
    if (!rate || isWoken(row.runAt)) return false;
    const isAhead = (other: JobRow): boolean =>
      other.id !== row.id && sharesOf(other).rate!.id === rate.id && isEarlier(other, row);
    return (
      this.#fitsAt(row, now) > now ||
      this.#costlyDue(now).some((other) => isAhead(other) && this.#fitsAt(other, now) > now) ||
      [...this.#reserved].some(([other, until]) => until > now && isAhead(other))
    );
  }

  /** A closed window need not bind again if the clock is set back into it. A key that it blocked may wait for its end. */
  closeWindows(now: number): void {
    for (const charges of this.#charges.values()) {
      for (const charge of charges) charge.isClosed ||= charge.until <= now;
    }
  }

  /** A key's own setting comes first, and a name's comes before its group's. */
  #limitOf(row: JobRow, field: Field): number {
    const { name, [field]: bucket } = sharesOf(row);
    const places = [bucket!.key, ""].flatMap((key) => [name, bucket!.of].map((of) => ({ of, key })));
    return places.map((place) => this.#controls.find("setting", place)?.[field]).find(Boolean) ?? bucket!.limit;
  }

  /** Settings can give the names of a group different limits. If any order of a claim keeps to them, this one does. */
  #strictestFirst(rows: readonly JobRow[], field: Field): JobRow[] {
    const limited = rows.filter((row) => sharesOf(row)[field]);
    return limited.sort((a, b) => this.#limitOf(a, field) - this.#limitOf(b, field) || 0);
  }

  #running({ id }: Bucket): number {
    return [...this.#records.unfinished].filter(({ lease, row }) => lease && sharesOf(row).concurrency?.id === id)
      .length;
  }

  #checkConcurrency(row: JobRow, claimedWith: readonly JobRow[]): void {
    const bucket = sharesOf(row).concurrency!;
    const limit = this.#limitOf(row, "concurrency");
    const running =
      this.#running(bucket) + claimedWith.filter((other) => sharesOf(other).concurrency!.id === bucket.id).length;
    if (running >= bucket.limit) this.#world.count("traffic: claim under a raised concurrency");
    if (running < limit) return;
    this.#world.fail(
      "limits",
      `${row.id} was claimed while ${running} of "${bucket.id}" ran, under a limit of ${limit}`,
    );
  }

  /** Claims land out of order, so this looks at each window that has the claim in it, and not only the one that it ends. */
  #checkRate(row: JobRow, at: number): void {
    const { id, perMs, cost } = sharesOf(row).rate!;
    const limit = this.#limitOf(row, "rate");
    const all: Charge[] = [...(this.#charges.get(id) ?? []), { at, until: at + perMs, cost }];
    this.#charges.set(id, all);
    const charges = all.filter(({ isClosed }) => !isClosed);
    if (cost > limit) this.#world.count("traffic: cost above the limit");
    for (const first of charges.filter((charge) => charge.at <= at && at < charge.until)) {
      const window = charges.filter((charge) => first.at <= charge.at && charge.at < first.until);
      if (window.length === 1 || total(window) <= limit) continue;
      this.#world.fail(
        "limits",
        `with ${row.id}, "${id}" cost ${total(window)} in ${perMs} ms, under a limit of ${limit}`,
      );
    }
  }

  /** A cheaper job does not use the room that an earlier one of its name, priority and keys waits for. */
  #checkNotPassed(costly: JobRow, claimed: readonly JobRow[]): void {
    const lineOf = (row: JobRow): string => {
      const { name, concurrency, rate } = sharesOf(row);
      return [name, row.priority, concurrency?.key, rate?.key].join();
    };
    if (sharesOf(costly).order) return;
    const later = claimed.find((row) => lineOf(row) === lineOf(costly) && isEarlier(costly, row));
    if (later) this.#world.fail("limits", `${later.id} was claimed ahead of ${costly.id}, which waits for room`);
  }

  #noteBlocked(claimed: readonly JobRow[], at: number): void {
    for (const { row } of this.#records.unfinished) {
      const { rate } = sharesOf(row);
      if (!rate || claimed.some(({ id }) => id === row.id) || this.#fitsAt(row, at) === at) continue;
      for (const charge of this.#counted(rate.id, at)) charge.hasBlocked = true;
    }
  }

  #counted(bucketId: string, now: number): Charge[] {
    const charges = this.#charges.get(bucketId) ?? [];
    return charges.filter(({ until, isClosed, hasBlocked }) => until > now && (!isClosed || hasBlocked));
  }

  #costlyDue(now: number): JobRow[] {
    if (!this.#world.scenario.traffic) return [];
    return Array.from(this.#records.unfinished, ({ row }) => row).filter((row) => {
      return row.state === "pending" && !row.behind && row.runAt <= now && (sharesOf(row).rate?.cost ?? 1) > 1;
    });
  }

  /** Claims from before the clock was set back count against the rate until it has caught up. */
  #fitsAt(row: JobRow, now: number): number {
    const { id, cost } = sharesOf(row).rate!;
    const room = Math.max(0, this.#limitOf(row, "rate") - cost);
    const open = this.#counted(id, now);
    const times = [now, ...open.map(({ until }) => until).sort((a, b) => a - b)];
    return times.find((time) => total(open.filter(({ until }) => until > time)) <= room)!;
  }
}
