import type { RecordRow } from "../contract/records.ts";
import type {
  Change,
  Claimed,
  ClaimRequest,
  Deadlines,
  Decide,
  Lease,
  Locks,
  DeadlineQuery,
  PruneRequest,
  HandledNames,
} from "../contract/requests.ts";
import { isFinal, type JobRow, type JsonText, type OwnerRow, type ScheduleRow, withOutcome } from "../contract/rows.ts";
import { claim, draftOf } from "./claim.ts";
import type { JobQueue } from "./job-queue.ts";
import { JobTable } from "./job-table.ts";
import { earlier, overdueAt } from "./order.ts";
import type { RateLog } from "./rate-logs.ts";
import { RecordTable } from "./record-table.ts";
import { ScheduleTable } from "./schedule-table.ts";

/** Everything that the tables hold. No id appears twice. */
export interface Contents {
  readonly jobs: readonly JobRow[];
  readonly schedules: readonly ScheduleRow[];
  readonly owners: readonly OwnerRow[];
  readonly rateLogs: readonly RateLog[];
  readonly records: readonly RecordRow[];
}

const NONE: readonly never[] = [];

/** The store contract, in memory and synchronous. `StoreBackend` says what each method does. */
export class Tables {
  readonly jobs = new JobTable();
  readonly schedules = new ScheduleTable();
  readonly owners = new Map<string, OwnerRow>();
  readonly records = new RecordTable();
  /** Rises whenever the contents change. */
  revision = 0;
  readonly #maxFinished: number;

  constructor(maxFinished: number, contents?: Contents) {
    this.#maxFinished = maxFinished;
    if (!contents) return;
    for (const job of contents.jobs) this.jobs.insert(job);
    for (const schedule of contents.schedules) this.schedules.write(schedule.id, schedule);
    for (const owner of contents.owners) this.owners.set(owner.id, owner);
    for (const record of contents.records) this.records.add(record);
    for (const { name, rateKey, perMs, claimedAt } of contents.rateLogs) {
      for (const time of claimedAt) this.jobs.rateLogs.record(name, rateKey, perMs, time);
    }
    this.jobs.lanes.advance(this.#moveUp);
  }

  /** A snapshot, which later writes leave alone. */
  contents(): Contents {
    return {
      jobs: this.jobs.all(),
      schedules: [...this.schedules.all()],
      owners: [...this.owners.values()],
      rateLogs: Array.from(this.jobs.rateLogs.all(), (log) => ({ ...log, claimedAt: [...log.claimedAt] })),
      records: this.records.all(),
    };
  }

  commit(change: Change): boolean {
    const { insert = NONE, update = NONE, schedules = NONE, owner, clear = NONE, records = NONE } = change;
    const writesRecords = clear.length + records.length > 0;
    for (const lease of change.holding ?? NONE) if (!this.#leased(lease)) return false;
    if (writesRecords && !this.records.accepts(clear, records)) return false;
    for (const job of insert) if (this.jobs.get(job.id)) return false;
    for (const job of update) if (this.jobs.get(job.id)?.version !== job.version - 1) return false;
    for (const { id, expected } of schedules) if ((this.schedules.get(id)?.version ?? null) !== expected) return false;
    if (owner && (this.owners.get(owner.id)?.version ?? 0) !== owner.version - 1) return false;
    if (this.jobs.lanes.wouldClash(update, insert)) return false;

    for (const job of update) this.jobs.replace(this.jobs.get(job.id)!, job);
    for (const job of insert) this.jobs.insert(job);
    for (const { id, row } of schedules) this.schedules.write(id, row);
    if (owner) this.owners.set(owner.id, owner);
    if (writesRecords) this.records.write(clear, records);
    if (schedules.length > 0) this.schedules.trim(this.#maxFinished);
    if (insert.length + update.length + schedules.length > 0 || owner || writesRecords) this.#endWrite();
    return true;
  }

  /** The rows that `commitLocked` decides on. */
  locked({ scheduleIds = NONE, jobIds = NONE, waitingJobsOf = NONE }: Locks): Parameters<Decide>[0] {
    const waiting = waitingJobsOf
      .flatMap((id) => this.jobs.lanes.ofSchedule(id))
      .filter(({ state }) => state !== "running");
    return {
      schedules: scheduleIds.flatMap((id) => this.schedules.get(id) ?? []),
      jobs: jobIds.flatMap((id) => this.jobs.get(id) ?? []).concat(waiting),
    };
  }

  /** Leases and rate windows start `waitedMs` after `now`, for a store that has waited that long for its lock. */
  claim(request: ClaimRequest, waitedMs = 0): Claimed {
    const claimed = claim(this.jobs, request, waitedMs);
    this.revision += claimed.jobs.length;
    return claimed;
  }

  settle(outcomes: readonly JobRow[]): string[] {
    const refused: string[] = [];
    for (const outcome of outcomes) {
      const job = this.jobs.get(outcome.id);
      if (job?.version !== outcome.version - 1 || isFinal(job.state)) refused.push(outcome.id);
      else this.jobs.replace(job, withOutcome(job, outcome));
    }
    if (refused.length < outcomes.length) this.#endWrite();
    return refused;
  }

  /** Returns the leases that are lost. A `leaseUntil` of null only checks them. */
  renew<L extends Lease>(leases: readonly L[], leaseUntil: number | null): L[] {
    return leases.filter((lease) => {
      const job = this.#leased(lease);
      if (job && leaseUntil !== null) this.#amend(job, { leaseUntil });
      return !job;
    });
  }

  progress(lease: Lease, progress: JsonText): boolean {
    const job = this.#leased(lease);
    if (job && job.progress !== progress) this.#amend(job, { progress });
    return job !== undefined;
  }

  prune(request: PruneRequest): boolean {
    const { now, endedBy, limit } = request;
    const jobs = this.jobs.history.pastRetention(request);
    for (const job of jobs) this.jobs.forget(job);
    const most = Math.max(
      jobs.length,
      this.schedules.prune(endedBy, limit),
      this.jobs.rateLogs.prune(now, limit),
      this.records.prune(now, limit),
    );
    this.revision += most;
    return most >= limit;
  }

  deadlines({ handledNames, now }: DeadlineQuery): Deadlines {
    let claim: number | null = null;
    let overdue: number | null = null;
    this.jobs.queues.within(handledNames, (queue, name) => {
      claim = earlier(claim, queue.claimableAt(name === undefined ? undefined : handledNames.limits.get(name), now));
      overdue = withOverdue(overdue, queue);
    });
    const anyOverdue = this.jobs.queues.all().reduce(withOverdue, null);
    return { claim, schedule: this.schedules.nextRunAt(handledNames), overdue, anyOverdue, now };
  }

  overdueJobs(now: number, limit: number): JobRow[] {
    const isOverdue = (job: JobRow): boolean => overdueAt(job)! <= now;
    const jobs: JobRow[] = [];
    for (const { overdue } of this.jobs.queues.all()) {
      if (overdue.size > 0) for (const job of overdue.leading(isOverdue, limit - jobs.length)) jobs.push(job);
    }
    return jobs;
  }

  backlog(handledNames: HandledNames, now: number, limit: number): number {
    let due = 0;
    this.jobs.queues.within(handledNames, (queue) => (due += queue.countDue(now, limit - due)));
    return due;
  }

  #leased({ id, version }: Lease): JobRow | undefined {
    const job = this.jobs.get(id);
    return job?.version === version && job.state === "running" ? job : undefined;
  }

  #amend(job: JobRow, columns: Partial<JobRow>): void {
    this.jobs.replace(job, Object.assign(draftOf(job), columns));
    this.revision++;
  }

  readonly #moveUp = (job: JobRow): void => this.#amend(job, { behind: false, version: job.version + 1 });

  #endWrite(): void {
    const { lanes, history } = this.jobs;
    lanes.advance(this.#moveUp);
    while (history.size > this.#maxFinished) this.jobs.forget(history.leastWanted!);
    this.revision++;
  }
}

function withOverdue(time: number | null, { overdue }: JobQueue): number | null {
  return earlier(time, overdue.first && overdueAt(overdue.first));
}
