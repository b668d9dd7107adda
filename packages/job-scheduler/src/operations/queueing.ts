import type { JobRow, Transaction } from "@belfry/store/internal";
import { Batcher } from "../engine/batcher.ts";
import { JOB_ID_PREFIX } from "../engine/runtime.ts";
import { write } from "../engine/writes.ts";
import { aboutEntry, schedulerError } from "../errors/codes.ts";
import { type JobTemplate, newJob } from "../jobs/create.ts";
import { later } from "../jobs/limits.ts";
import { type JobStatus, jobStatus } from "../jobs/status.ts";
import { type Admission, duplicateError, planAdmissions, type Verdict } from "../jobs/unique.ts";
import { QUEUE, QUEUE_ENTRY, TRANSACTION } from "../options/calls.ts";
import { checkBatch, checkOptions, epochMs } from "../options/check.ts";
import type { QueueOptions, TransactionOptions } from "../scheduler/types.ts";
import { beginWrite, CONFLICT, untilStored } from "./contention.ts";
import { holdersOf } from "./lookup.ts";
import type { Parts } from "./parts.ts";
import { resolveTarget, type Target } from "./target.ts";
import { templateFor } from "./template.ts";

type Options = QueueOptions & TransactionOptions;

const NO_OPTIONS = {};

function statusOf({ job, outcome }: Verdict): JobStatus {
  if (outcome === "refused") throw duplicateError(job);
  return outcome === "new" ? jobStatus(job) : { ...jobStatus(job), duplicate: true };
}

/** Stores new jobs. Calls that overlap share a write. */
export class Queueing {
  readonly #parts: Parts;
  readonly #plain = new Batcher((jobs: JobRow[]) => this.#insert(jobs), jobStatus);
  /** Apart from the rest, since a key can keep a write waiting for someone else's transaction. */
  readonly #unique = new Batcher((admissions: Admission[]) => this.#admit(admissions, false), statusOf);

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Not `async`: for a short job, a suspended call is the largest thing kept in memory. */
  queue(job: unknown, options: Options = NO_OPTIONS): Promise<JobStatus> {
    const { runtime } = this.#parts;
    try {
      const target = resolveTarget(runtime, job);
      checkOptions("the options of queue", options, QUEUE);
      const template = this.#template(target, options, runtime.telemetry.captureContext());
      if (template instanceof Promise || options.tx || runtime.time.isStale()) {
        return this.#queueOnceReady(template, { ...options });
      }
      return this.#queueNow(template, options);
    } catch (error) {
      return Promise.reject(error as Error);
    }
  }

  async queueMany(job: unknown, list: readonly QueueOptions[], options: TransactionOptions = {}): Promise<JobStatus[]> {
    const { runtime, orphans } = this.#parts;
    const target = resolveTarget(runtime, job);
    checkBatch("queueMany", list);
    checkOptions("the options of queueMany", options, TRANSACTION);
    const entries = [...list];
    const trace = runtime.telemetry.captureContext();
    const templates: JobTemplate[] = [];
    try {
      for (const entry of entries) {
        checkOptions("its options", entry, QUEUE_ENTRY);
        const checked = this.#template(target, entry, trace);
        templates.push(checked instanceof Promise ? await checked : checked);
      }
    } catch (error) {
      throw aboutEntry(`entry ${templates.length}`, error);
    }
    await beginWrite(runtime, options.tx);
    if (entries.length === 0) return [];
    orphans.note(target);

    const now = runtime.time.now();
    const jobs = entries.map(({ runAt, delayMs }, at) => this.#row(templates[at] as JobTemplate, runAt, delayMs, now));
    if (jobs.every(({ uniqueKey }) => uniqueKey === null)) return (await this.#insert(jobs, options.tx)).map(jobStatus);
    const admissions = jobs.map((row, at) => ({ job: row, onDuplicate: entries[at]?.onDuplicate ?? "keep" }));
    return (await this.#admit(admissions, true, options.tx)).map(statusOf);
  }

  async #queueOnceReady(checking: JobTemplate | Promise<JobTemplate>, options: Options): Promise<JobStatus> {
    const template = await checking;
    await beginWrite(this.#parts.runtime, options.tx);
    return this.#queueNow(template, options);
  }

  #queueNow(template: JobTemplate, { runAt, delayMs, onDuplicate = "keep", tx }: Options): Promise<JobStatus> {
    const job = this.#row(template, runAt, delayMs, this.#parts.runtime.time.now());
    this.#parts.orphans.note(job);
    if (tx) return this.#admit([{ job, onDuplicate }], true, tx).then(([verdict]) => statusOf(verdict as Verdict));
    return job.uniqueKey === null ? this.#plain.add(job) : this.#unique.add({ job, onDuplicate });
  }

  #template(target: Target, options: QueueOptions, trace: string | undefined): JobTemplate | Promise<JobTemplate> {
    if (options.runAt !== undefined && options.delayMs !== undefined) {
      throw schedulerError("INVALID_OPTIONS", "runAt and delayMs both say when to start; give only one");
    }
    return templateFor(this.#parts.runtime, target, options, trace);
  }

  #row(template: JobTemplate, runAt: QueueOptions["runAt"], delayMs: number | undefined, now: number): JobRow {
    const scheduledAt = epochMs(runAt) ?? later(now, delayMs ?? 0);
    return newJob(template, JOB_ID_PREFIX + this.#parts.runtime.ids(now), scheduledAt, now);
  }

  #insert(insert: readonly JobRow[], tx?: Transaction): Promise<readonly JobRow[]> {
    return untilStored(async () => ((await write(this.#parts.runtime, { insert }, { tx })) ? insert : CONFLICT));
  }

  /** With `allOrNothing`, one refusal keeps the rest from being stored. */
  #admit(admissions: readonly Admission[], allOrNothing: boolean, tx?: Transaction): Promise<Verdict[]> {
    const { runtime } = this.#parts;
    const jobs = admissions.map(({ job }) => job);
    return untilStored(async () => {
      const { insert, update, verdicts } = planAdmissions(admissions, await holdersOf(runtime, jobs, tx));
      if (allOrNothing && verdicts.some(({ outcome }) => outcome === "refused")) return verdicts;
      if (insert.length + update.length === 0) return verdicts;
      return (await write(runtime, { insert, update }, { tx })) ? verdicts : CONFLICT;
    });
  }
}
