import { isFinal, type JobRow, type StoreBackend } from "@belfry/store/internal";
import type { JobFilter } from "../base/call-types.ts";
import { schedulerError } from "../base/error-codes.ts";
import type { JobStatus } from "../base/job-types.ts";
import type { Pacer } from "../base/pacer.ts";
import type { Time } from "../base/time.ts";
import { jobStatus } from "../policy/jobs/status.ts";
import { requeued } from "../policy/jobs/transitions.ts";
import { duplicateError, uniqueLane } from "../policy/jobs/unique.ts";
import type { Writer } from "../writes/writer.ts";
import { CONFLICT, type OrConflict, untilStored } from "./contention.ts";
import { checkId, holdersOf, requireJob } from "./lookup.ts";
import type { Orphans } from "./orphans.ts";
import { checkBulkFilter, statesIn, sweep } from "./sweep.ts";

export interface RequeueingParts {
  readonly backend: StoreBackend;
  readonly writer: Writer;
  readonly orphans: Orphans;
  readonly time: Time;
  readonly pacer: Pacer;
}

/** Runs finished jobs again. */
export class Requeueing {
  readonly #parts: RequeueingParts;

  constructor(parts: RequeueingParts) {
    this.#parts = parts;
  }

  async requeue(id: string): Promise<JobStatus> {
    checkId(id);
    await this.#parts.writer.prepare();
    const [stored] = await untilStored(async () => {
      const job = await requireJob(this.#parts.backend, id);
      if (!isFinal(job.state)) {
        throw schedulerError("INVALID_OPTIONS", `${id} is ${job.state}, and only a finished job can be requeued`);
      }
      return this.#store([job], (holder) => {
        throw duplicateError(holder);
      });
    });
    return jobStatus(stored as JobRow);
  }

  async requeueMany(filter: JobFilter): Promise<number> {
    checkBulkFilter("requeueMany", filter);
    const { name, scheduleId, tag } = filter;
    await this.#parts.writer.prepare();
    return sweep(this.#parts, { states: statesIn(filter).filter(isFinal), name, scheduleId, tag }, async (jobs) => {
      const stored = await this.#store(jobs);
      return stored === CONFLICT ? stored : stored.length;
    });
  }

  /** Requeues the jobs whose `uniqueKey` is free, and resolves to the rows that it stored. */
  async #store(jobs: readonly JobRow[], onTaken?: (holder: JobRow) => never): Promise<OrConflict<JobRow[]>> {
    const { backend, writer, orphans, time } = this.#parts;
    const holders = new Map((await holdersOf(backend, jobs)).map((holder) => [uniqueLane(holder), holder]));
    const now = time.now();
    const free: JobRow[] = [];
    for (const job of jobs) {
      const holder = job.uniqueKey === null ? undefined : holders.get(uniqueLane(job));
      // A job that holds its own key was requeued by someone else since it was read.
      if (holder?.id === job.id) return CONFLICT;
      if (holder) onTaken?.(holder);
      else free.push(requeued(job, now));
      if (!holder && job.uniqueKey !== null) holders.set(uniqueLane(job), job);
    }
    const update = await this.#withFunctions(free);
    if (update.length > 0 && !(await writer.commit({ update }))) return CONFLICT;
    for (const job of update) orphans.note(job);
    return update;
  }

  /** A schedule's finished jobs have let go of its bare function, so they take it again. */
  async #withFunctions(jobs: JobRow[]): Promise<JobRow[]> {
    const { backend } = this.#parts;
    if (backend.durable) return jobs;
    const schedules = await backend.getSchedules([...new Set(jobs.flatMap((job) => job.scheduleId ?? []))]);
    return jobs.map((job) => {
      const schedule = schedules.find(({ id, name }) => id === job.scheduleId && name === job.name);
      return schedule ? { ...job, fn: schedule.fn } : job;
    });
  }
}
