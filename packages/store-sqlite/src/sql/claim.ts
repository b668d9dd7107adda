import {
  Admission,
  byTurn,
  type Claimed,
  type ClaimRequest,
  PRIORITIES,
  type Taker,
  type Turn,
} from "@belfry/store/internal";
import { Ahead } from "./ahead.ts";
import { IN_LIST } from "./conditions.ts";
import type { Database } from "./database.ts";
import { LINE, lineParams, advanceHead } from "./heads.ts";
import { firstKeyless } from "./keyless.ts";
import { leasedJobs, type LeaseTimes } from "./leased-jobs.ts";
import type { Candidate } from "./orders.ts";
import { type Front, frontsBy } from "./queues.ts";
import { READY } from "./terms.ts";
import { trafficOf } from "./traffic-format-1.ts";

const LEASE =
  "UPDATE OR IGNORE belfry_jobs SET state = 'running', version = version + 1, claimed_at = ?, lease_until = ?";
const LEASE_ONE = `${LEASE} WHERE seq = ? AND run_at = ? AND ${LINE} AND ${READY}`;
const LEASE_MANY = `${LEASE} WHERE seq ${IN_LIST}`;

/** The jobs that a claim was leasing when it failed, as a JSON list of their `seq`. */
export interface Picked {
  seqs: string;
}

export function leaseJobs(db: Database, seqs: string, times: LeaseTimes): void {
  db.run(LEASE_MANY, [...times, seqs]);
}

/** One claim. Plain jobs are taken in bulk, between those that admission lets through. */
class Claim implements Taker<Candidate> {
  /** The `seq` of each job that was leased. */
  readonly seqs: number[] = [];
  readonly ahead: Ahead | undefined;
  /** The names that have plain jobs due, in the priority that is being taken. */
  plain: readonly Front[] = [];
  readonly lease: LeaseTimes;
  readonly #db: Database;
  readonly #count: number;
  readonly #picked: Picked;

  constructor(db: Database, request: ClaimRequest, grantedAt: number, picked: Picked) {
    this.ahead = request.ahead && new Ahead(db, request.ahead);
    this.#db = db;
    this.#count = request.count;
    this.lease = [request.now, grantedAt + request.leaseMs];
    this.#picked = picked;
  }

  get left(): number {
    return this.ahead?.cutShort ? 0 : this.#count - this.seqs.length;
  }

  takePlain(before: Turn): void {
    const fronts = this.plain;
    if (fronts.length === 0 || before.runAt < fronts[0]!.keyless) return;
    const [found, count] = firstKeyless(this.#db, { fronts, before, count: this.left });
    if (count === 0) return;
    const names = fronts.map(({ name }) => name);
    this.#picked.seqs = this.ahead?.leading(found, count, names) ?? found;
    leaseJobs(this.#db, this.#picked.seqs, this.lease);
    this.seqs.push(...(JSON.parse(this.#picked.seqs) as number[]));
  }

  take(job: Candidate): boolean {
    if (this.ahead && !this.ahead.admits(job.size, job.name)) return false;
    this.#picked.seqs = `[${job.seq}]`;
    // If someone has deleted or edited the job by hand, this takes nothing, and the head is mended.
    const isTaken = this.#db.run(LEASE_ONE, [...this.lease, job.seq, job.runAt, ...lineParams(job)]) > 0;
    advanceHead(this.#db, job);
    if (isTaken) this.seqs.push(job.seq!);
    return isTaken;
  }
}

export function claim(db: Database, request: ClaimRequest, waitedMs: number, picked: Picked): Claimed {
  const { handledNames, now } = request;
  // A lease or a rate window that began before a long wait for the lock could be over before the job starts.
  const grantedAt = now + waitedMs;
  const fronts = frontsBy(db, handledNames.names);
  const isLimited = ({ name }: Front): boolean => handledNames.limits.has(name);
  const gated = new Set(fronts.filter((front) => isLimited(front) || front.keyed < Infinity).map(({ name }) => name));
  const admission = new Admission(trafficOf(db, handledNames), request, gated, grantedAt);
  const plain = fronts.filter((front) => !isLimited(front) && front.keyless <= now && !admission.isHeld(front.name));
  const taken = new Claim(db, request, grantedAt, picked);
  for (const priority of PRIORITIES.keys()) {
    taken.plain = plain.filter((front) => front.priority === priority);
    if (taken.left > 0 && fronts.some((front) => front.priority === priority)) admission.takeFrom(priority, taken);
  }
  const jobs = leasedJobs(db, taken.seqs, taken.lease).sort(byTurn);
  if (taken.ahead?.cutShort) return { jobs, now, cutShort: true };
  return { jobs, now, ...(taken.left > 0 && admission.leftOver()) };
}
