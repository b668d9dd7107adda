import { Admission, type Taker } from "../admission/admission.ts";
import { byPlace, type Turn } from "../admission/lines.ts";
import type { Claimed, ClaimRequest } from "../contract/requests.ts";
import { byTurn, type JobRow, jobSize, PRIORITIES } from "../contract/rows.ts";
import { KINDS } from "../contract/traffic.ts";
import type { JobTable } from "./job-table.ts";
import { SortedList } from "./sorted-list.ts";

/** A copy to change before it is stored. V8 would learn to make a literal in the old generation, but not a spread. */
export function draftOf(job: JobRow): { -readonly [Column in keyof JobRow]: JobRow[Column] } {
  return { ...job };
}

/** One claim. It merges the plain jobs of the handled names, and admission puts the others between them. */
class Claim implements Taker<JobRow> {
  readonly jobs: JobRow[] = [];
  cutShort = false;
  /** The first job of each name that has plain jobs due, in the priority that is being taken. */
  readonly heads = new SortedList(byTurn);
  readonly #table: JobTable;
  readonly #request: ClaimRequest;
  readonly #leaseUntil: number;
  readonly #slowNames: Set<string> | undefined;
  #size = 0;

  constructor(table: JobTable, request: ClaimRequest, leaseUntil: number) {
    this.#table = table;
    this.#request = request;
    this.#leaseUntil = leaseUntil;
    this.#slowNames = request.ahead && new Set(request.ahead.slowNames);
  }

  get left(): number {
    return this.cutShort ? 0 : this.#request.count - this.jobs.length;
  }

  takePlain(before: Turn): void {
    for (let job = this.heads.first; job && this.left > 0 && byPlace(job, before) < 0; job = this.heads.first) {
      const queue = this.#table.queues.of(job);
      this.take(job);
      const next = queue.firstKeyless(job.priority);
      this.heads.swap(job, next && next.runAt <= this.#request.now ? next : undefined);
    }
  }

  take(job: JobRow): boolean {
    const { ahead, now } = this.#request;
    if (ahead) {
      this.#size += jobSize(job);
      const isOutOfBounds = this.#size > ahead.maxSize || this.#slowNames!.has(job.name);
      if ((this.cutShort = isOutOfBounds && this.jobs.length >= ahead.slots)) return false;
    }
    const running = draftOf(job);
    running.state = "running";
    running.version++;
    running.claimedAt = now;
    running.leaseUntil = this.#leaseUntil;
    this.#table.replace(job, running);
    this.jobs.push(running);
    return true;
  }
}

/** Undefined where every job is plain and nothing is held. */
function admissionFor({ traffic, queues }: JobTable, request: ClaimRequest, at: number): Admission<JobRow> | undefined {
  const { names, limits } = request.handledNames;
  if (limits.size + traffic.lines.size === 0 && !request.publish && !traffic.hasRecords(KINDS.hold)) return undefined;
  const gated = names.filter((name) => traffic.lines.has(name) || (limits.has(name) && queues.named(name)));
  return new Admission(traffic, request, gated, at);
}

export function claim(table: JobTable, request: ClaimRequest, waitedMs: number): Claimed {
  const { handledNames, now, leaseMs } = request;
  const taken = new Claim(table, request, now + waitedMs + leaseMs);
  const admission = admissionFor(table, request, now + waitedMs);
  for (let priority = 0; priority < PRIORITIES.length && taken.left > 0; priority++) {
    for (const job of table.heads.due(handledNames, priority, now, taken.left, admission)) taken.heads.add(job);
    if (admission) admission.takeFrom(priority, taken);
    else taken.takePlain({ runAt: now + 1, id: "" });
  }
  const jobs = admission ? taken.jobs.sort(byTurn) : taken.jobs;
  if (taken.cutShort) return { jobs, now, cutShort: true };
  return admission && taken.left > 0 ? { jobs, now, ...admission.leftOver() } : { jobs, now };
}
