import { byTurn, type ClaimRequest, type JobRow, PRIORITIES } from "@belfry/store/internal";
import { IN_LIST } from "./conditions.ts";
import { type Database, LIMIT } from "./database.ts";
import { byPlace, Gate, type Turn } from "./gate.ts";
import { refreshHeads } from "./heads.ts";
import { JOB_COLUMNS, selectJobs } from "./job-columns.ts";
import { type Front, frontsBy, KEYLESS } from "./queues.ts";
import { logClaim } from "./rate-log.ts";

const LEASE =
  "UPDATE OR IGNORE belfry_jobs SET state = 'running', version = version + 1, claimed_at = ?, lease_until = ?";
const LEASE_ONE = `${LEASE} WHERE id = ? RETURNING ${JOB_COLUMNS}`;
const LEASE_MANY = `${LEASE} WHERE seq ${IN_LIST}`;
const READ_MANY = `SELECT ${JOB_COLUMNS} FROM belfry_jobs WHERE seq ${IN_LIST}`;

function firstDue(nameTest: string): string {
  return `SELECT json_group_array(seq), count(*) FROM (SELECT seq ${KEYLESS} AND name ${nameTest} AND priority = ?
    AND (run_at, id) < (?, ?) ORDER BY run_at, id ${LIMIT})`;
}

const FIRST_OF_NAME = firstDue("= ?");
const FIRST_OF_NAMES = firstDue(IN_LIST);

/** One claim. Jobs that no limit concerns are taken in bulk, between those that come through a gate. */
class Claim {
  readonly jobs: JobRow[] = [];
  readonly #db: Database;
  readonly #request: ClaimRequest;
  #limitedLeft: number;

  constructor(db: Database, request: ClaimRequest) {
    this.#db = db;
    this.#request = request;
    this.#limitedLeft = request.limitedCount;
  }

  get #left(): number {
    return this.#request.count - this.jobs.length;
  }

  /** Takes from the fronts of one priority. */
  takeFrom(fronts: readonly Front[], priority: number): void {
    const { repertoire, now } = this.#request;
    const free: string[] = [];
    const waiting: { gate: Gate; turn: Turn }[] = [];
    const line = (gate: Gate, after?: Turn): void => {
      const turn = this.#admits(gate) ? gate.next(after) : undefined;
      if (turn) waiting.push({ gate, turn });
    };
    for (const front of fronts) {
      const limits = repertoire.limits.get(front.name);
      if (limits || front.keyed <= now) line(new Gate(this.#db, front, limits, now));
      else free.push(front.name);
    }
    for (let first; (first = waiting.sort((a, b) => byPlace(b.turn, a.turn)).pop());) {
      this.#takeFree(free, priority, first.turn);
      if (!this.#admits(first.gate)) continue;
      this.#takeGated(first.gate, first.turn);
      line(first.gate, first.turn);
    }
    this.#takeFree(free, priority, { runAt: now + 1, id: "" });
  }

  #admits(gate: Gate): boolean {
    return this.#left > 0 && (gate.limits === undefined || this.#limitedLeft > 0);
  }

  #takeFree(names: readonly string[], priority: number, before: Turn): void {
    if (names.length === 0 || this.#left === 0) return;
    const { now, leaseMs } = this.#request;
    // One name's jobs come out of the index in order, with no sort.
    const [sql, wanted] =
      names.length === 1 ? [FIRST_OF_NAME, names[0] as string] : [FIRST_OF_NAMES, JSON.stringify(names)];
    const [seqs, count] = this.#db.all(sql, [wanted, priority, before.runAt, before.id, this.#left])[0] as [
      string,
      number,
    ];
    if (count === 0) return;
    this.#db.run(LEASE_MANY, [now, now + leaseMs, seqs]);
    for (const job of selectJobs(this.#db, READ_MANY, [seqs])) this.jobs.push(job);
  }

  #takeGated({ limits }: Gate, { id }: Turn): void {
    const { now, leaseMs } = this.#request;
    const job = selectJobs(this.#db, LEASE_ONE, [now, now + leaseMs, id])[0] as JobRow;
    this.jobs.push(job);
    refreshHeads(this.#db, [job]);
    if (limits) this.#limitedLeft--;
    if (limits?.rate) logClaim(this.#db, job, now, limits.rate.perMs);
  }
}

export function claim(db: Database, request: ClaimRequest): JobRow[] {
  const fronts = frontsBy(db, request.repertoire.names, request.now);
  const taken = new Claim(db, request);
  for (const priority of PRIORITIES.keys()) {
    taken.takeFrom(
      fronts.filter((front) => front.priority === priority),
      priority,
    );
  }
  return taken.jobs.sort(byTurn);
}
