import { byTurn, type Claimed, type ClaimRequest, type JobRow, PRIORITIES } from "@belfry/store/internal";
import { Ahead } from "./ahead.ts";
import { IN_LIST } from "./conditions.ts";
import { type Database, valueOf } from "./database.ts";
import { Gate, type Head } from "./gate.ts";
import { QUEUE, queueParams, refreshHeads } from "./heads.ts";
import { JOB_COLUMNS, selectJobs } from "./job-columns.ts";
import { firstKeyless } from "./keyless.ts";
import { byPlace, type Front, frontsBy, type Turn } from "./queues.ts";
import { logClaim } from "./rate-log.ts";
import { READY } from "./terms.ts";

const LEASE =
  "UPDATE OR IGNORE belfry_jobs SET state = 'running', version = version + 1, claimed_at = ?, lease_until = ?";
const LEASE_ONE = `${LEASE} WHERE id = ? AND run_at = ? AND ${QUEUE} AND ${READY} RETURNING ${JOB_COLUMNS}`;
const SEQ_OF = "SELECT json_group_array(seq) FROM belfry_jobs WHERE id = ?";
const LEASE_MANY = `${LEASE} WHERE seq ${IN_LIST}`;
const READ_MANY = `SELECT ${JOB_COLUMNS} FROM belfry_jobs WHERE seq ${IN_LIST}`;

type LeaseTimes = readonly [claimedAt: number, leaseUntil: number];

/** The jobs that a claim was leasing when it failed, as a JSON list of their `seq`. */
export interface Picked {
  seqs: string;
}

export function leaseJobs(db: Database, seqs: string, times: LeaseTimes): void {
  db.run(LEASE_MANY, [...times, seqs]);
}

/** One claim. Jobs that no limit concerns are taken in bulk, between those that come through a gate. */
class Claim {
  readonly jobs: JobRow[] = [];
  readonly ahead: Ahead | undefined;
  readonly #db: Database;
  readonly #request: ClaimRequest;
  /** A lease or a rate window that began before a long wait for the lock could be over before the job starts. */
  readonly #grantedAt: number;
  readonly #lease: LeaseTimes;
  readonly #picked: Picked;
  #limitedLeft: number;

  constructor(db: Database, request: ClaimRequest, waitedMs: number, picked: Picked) {
    this.#picked = picked;
    this.ahead = request.ahead && new Ahead(db, request.ahead);
    this.#db = db;
    this.#request = request;
    this.#grantedAt = request.now + waitedMs;
    this.#lease = [request.now, this.#grantedAt + request.leaseMs];
    this.#limitedLeft = request.limitedCount;
  }

  get #left(): number {
    return this.ahead?.cutShort ? 0 : this.#request.count - this.jobs.length;
  }

  /** Takes from the fronts of one priority. */
  takeFrom(fronts: readonly Front[]): void {
    const { handledNames, now } = this.#request;
    const free: Front[] = [];
    const waiting: { gate: Gate; turn: Head }[] = [];
    const line = (gate: Gate, after?: Turn): void => {
      const turn = this.#admits(gate) ? gate.next(after) : undefined;
      if (turn) waiting.push({ gate, turn });
    };
    for (const front of fronts) {
      const limits = handledNames.limits.get(front.name);
      if (limits || front.keyed <= now) line(new Gate(this.#db, front, limits, now));
      else free.push(front);
    }
    for (let first; (first = waiting.sort((a, b) => byPlace(b.turn, a.turn)).pop());) {
      this.#takeFree(free, first.turn);
      if (!this.#admits(first.gate)) continue;
      this.#takeGated(first.gate, first.turn);
      line(first.gate, first.turn);
    }
    this.#takeFree(free, { runAt: now + 1, id: "" });
  }

  #admits(gate: Gate): boolean {
    return this.#left > 0 && (gate.limits === undefined || this.#limitedLeft > 0);
  }

  #takeFree(fronts: readonly Front[], before: Turn): void {
    if (fronts.length === 0 || this.#left === 0) return;
    const [found, count] = firstKeyless(this.#db, { fronts, before, count: this.#left });
    if (count === 0) return;
    const seqs =
      this.ahead?.leading(
        found,
        count,
        fronts.map(({ name }) => name),
      ) ?? found;
    this.#picked.seqs = seqs;
    leaseJobs(this.#db, seqs, this.#lease);
    for (const job of selectJobs(this.#db, READ_MANY, [seqs])) this.jobs.push(job);
  }

  #takeGated({ limits }: Gate, head: Head): void {
    this.ahead?.leading(this.#seqsOf(head), 1, [head.name]);
    if (this.#left === 0) return;
    const job = this.#leaseHead(head);
    refreshHeads(this.#db, [head]);
    // Someone has deleted or edited the job by hand, and its head has only now been mended.
    if (!job) return;
    this.jobs.push(job);
    if (limits) this.#limitedLeft--;
    if (limits?.rate) logClaim(this.#db, job, this.#grantedAt, limits.rate.perMs);
  }

  #leaseHead(head: Head): JobRow | undefined {
    try {
      return selectJobs(this.#db, LEASE_ONE, [...this.#lease, head.id, head.runAt, ...queueParams(head)])[0];
    } catch (error) {
      this.#picked.seqs = this.#seqsOf(head);
      throw error;
    }
  }

  #seqsOf({ id }: Head): string {
    return valueOf(this.#db, SEQ_OF, [id]) as string;
  }
}

export function claim(db: Database, request: ClaimRequest, waitedMs: number, picked: Picked): Claimed {
  const fronts = frontsBy(db, request.handledNames.names, request.now);
  const taken = new Claim(db, request, waitedMs, picked);
  for (const priority of PRIORITIES.keys()) {
    taken.takeFrom(fronts.filter((front) => front.priority === priority));
  }
  return { jobs: taken.jobs.sort(byTurn), now: request.now, ...(taken.ahead?.cutShort && { cutShort: true }) };
}
