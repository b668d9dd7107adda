import type { Telemetry } from "@belfry/otel";
import { isFinal, type JobRow, type RecordWrite, type StoreBackend, type Transaction } from "@belfry/store/internal";
import type { StepKind } from "@belfry/workflow";
import { later } from "../base/bounds.ts";
import type { QueueOptions, TransactionOptions } from "../base/call-types.ts";
import { aboutEntry, schedulerError } from "../base/error-codes.ts";
import { type IdSource, JOB_ID_PREFIX } from "../base/ids.ts";
import type { JobStatus } from "../base/job-types.ts";
import type { Time } from "../base/time.ts";
import type { ChildOptions } from "../base/workflow-types.ts";
import { CHILD, QUEUE, QUEUE_ENTRY, TRANSACTION } from "../options/calls.ts";
import { checkBatch, checkOptions, epochMs } from "../options/check.ts";
import { type CallRules, resolveTarget, type Target } from "../options/target.ts";
import { templateFor } from "../options/template.ts";
import { type JobTemplate, newJob } from "../policy/jobs/create.ts";
import { jobStatus } from "../policy/jobs/status.ts";
import {
  type Admission,
  type AdmissionPlan,
  duplicateError,
  keeperWrites,
  planAdmissions,
  uniqueLane,
  type Verdict,
} from "../policy/jobs/unique.ts";
import type { Announcer } from "../writes/announcer.ts";
import { Batcher } from "../writes/batcher.ts";
import type { Writer } from "../writes/writer.ts";
import { CONFLICT, type OrConflict, SHARED_ROUNDS, untilStored } from "./contention.ts";
import { holdersOf, keeperVersions } from "./lookup.ts";
import type { Orphans } from "./orphans.ts";

export interface QueueingParts {
  readonly backend: StoreBackend;
  readonly writer: Writer;
  readonly rules: CallRules;
  readonly orphans: Orphans;
  readonly announcer: Announcer;
  readonly telemetry: Pick<Telemetry, "captureContext">;
  readonly time: Time;
  readonly ids: IdSource;
}

interface AdmitOptions extends TransactionOptions {
  /** One refusal keeps the rest from being stored. */
  readonly allOrNothing?: boolean;
  /** The write is for several calls. */
  readonly shared?: boolean;
}

type Options = QueueOptions & TransactionOptions;

type Plan = AdmissionPlan & { readonly records: RecordWrite[] };

const NO_OPTIONS = {};

function withKeepers(plan: AdmissionPlan, versions: ReadonlyMap<string, number>): Plan {
  const unfinished = plan.insert.filter(({ state }) => !isFinal(state));
  return { ...plan, records: keeperWrites(unfinished, versions) };
}

function statusOf({ job, outcome }: Verdict): JobStatus {
  if (outcome === "refused") throw duplicateError(job);
  return outcome === "new" ? jobStatus(job) : { ...jobStatus(job), duplicate: true };
}

function admissionOf(job: JobRow, { onDuplicate = "keep", maxWaitMs }: QueueOptions): Admission {
  return { job, onDuplicate, maxWaitMs };
}

/** What is wrong with options that are each valid alone. */
function clashIn({ runAt, delayMs, uniqueKey, onDuplicate, uniqueForMs, maxWaitMs }: QueueOptions): string | undefined {
  if (runAt !== undefined && delayMs !== undefined) return "runAt and delayMs both say when to start; give only one";
  if (maxWaitMs !== undefined && (uniqueKey === undefined || onDuplicate !== "replace")) {
    return 'maxWaitMs bounds how far a replaced job is put off, so it needs a uniqueKey and onDuplicate: "replace"';
  }
  if (uniqueForMs === undefined) return undefined;
  if (uniqueKey === undefined) return "uniqueForMs says how long a uniqueKey is held, so it needs one";
  return onDuplicate === "replace"
    ? 'uniqueForMs cannot go with "replace", since a finished job cannot be replaced'
    : undefined;
}

/** Stores new jobs. Calls that overlap share a write. */
export class Queueing {
  readonly #parts: QueueingParts;
  readonly #plain = new Batcher({
    write: (jobs: readonly JobRow[]) => this.#insert(jobs),
    answer: jobStatus,
    keyOf: ({ id }) => id,
  });
  /** Apart from the rest, since these need a read first. */
  readonly #unique = new Batcher({
    write: (admissions: readonly Admission[], shared) => this.#admit(admissions, { shared }),
    answer: statusOf,
    keyOf: ({ job }) => uniqueLane(job),
  });

  constructor(parts: QueueingParts) {
    this.#parts = parts;
  }

  /** Not `async`: for a short job, a suspended call is the largest thing in memory. See the benchmark's `queue`. */
  queue(job: unknown, options: Options = NO_OPTIONS): Promise<JobStatus> {
    const { rules, telemetry, time } = this.#parts;
    try {
      const target = resolveTarget(rules, job);
      checkOptions("the options of queue", options, QUEUE);
      const template = this.#template(target, options, telemetry.captureContext());
      if (template instanceof Promise || options.tx || time.isStale()) {
        return this.#queueOnceReady(template, { ...options });
      }
      return this.#queueNow(template, options);
    } catch (error) {
      return Promise.reject(error);
    }
  }

  async queueMany(job: unknown, list: readonly QueueOptions[], options: TransactionOptions = {}): Promise<JobStatus[]> {
    const target = resolveTarget(this.#parts.rules, job);
    checkBatch("queueMany", list);
    checkOptions("the options of queueMany", options, TRANSACTION);
    const entries = [...list];
    const templates = await this.#templates(target, entries, true, QUEUE_ENTRY);
    await this.#parts.writer.prepare(options.tx);
    if (entries.length === 0) return [];
    const jobs = this.#rows(target, entries, templates);
    if (jobs.every(({ uniqueKey }) => uniqueKey === null)) return (await this.#insert(jobs, options.tx)).map(jobStatus);
    const admissions = jobs.map((row, at) => admissionOf(row, entries[at]!));
    return (await this.#admit(admissions, { allOrNothing: true, tx: options.tx })).map(statusOf);
  }

  /** Checks the jobs that a step asks for, and stores nothing. */
  async admissionsOf(job: unknown, list: readonly QueueOptions[], kind: StepKind): Promise<Admission[]> {
    const target = resolveTarget(this.#parts.rules, job);
    const entries = [...list];
    const jobs = this.#rows(
      target,
      entries,
      await this.#templates(target, entries, kind === "map", kind === "queue" ? QUEUE_ENTRY : CHILD),
    );
    return jobs.map((row, at) => admissionOf(row, entries[at]!));
  }

  /** The write that admits jobs, given those that hold their keys now. */
  async plan(admissions: readonly Admission[]): Promise<Plan> {
    const { backend, time } = this.#parts;
    const jobs = admissions.map(({ job }) => job);
    const versions = await keeperVersions(backend, jobs);
    return withKeepers(planAdmissions(admissions, await holdersOf(backend, jobs), time.now()), versions);
  }

  /** An error names its entry if they are a list. */
  async #templates(
    target: Target,
    entries: readonly QueueOptions[],
    isList: boolean,
    fields: typeof CHILD,
  ): Promise<JobTemplate[]> {
    const trace = this.#parts.telemetry.captureContext();
    const templates: JobTemplate[] = [];
    try {
      for (const entry of entries) {
        checkOptions<ChildOptions>("its options", entry, fields);
        const checked = this.#template(target, entry, trace);
        templates.push(checked instanceof Promise ? await checked : checked);
      }
    } catch (error) {
      throw isList ? aboutEntry(`entry ${templates.length}`, error) : error;
    }
    return templates;
  }

  #rows(target: Target, entries: readonly QueueOptions[], templates: readonly JobTemplate[]): JobRow[] {
    this.#parts.orphans.note(target);
    const now = this.#parts.time.now();
    return entries.map(({ runAt, delayMs }, at) => this.#row(templates[at] as JobTemplate, runAt, delayMs, now));
  }

  async #queueOnceReady(checking: JobTemplate | Promise<JobTemplate>, options: Options): Promise<JobStatus> {
    const template = await checking;
    await this.#parts.writer.prepare(options.tx);
    return this.#queueNow(template, options);
  }

  #queueNow(template: JobTemplate, options: Options): Promise<JobStatus> {
    const { runAt, delayMs, tx } = options;
    const job = this.#row(template, runAt, delayMs, this.#parts.time.now());
    this.#parts.orphans.note(job);
    if (tx) return this.#admit([admissionOf(job, options)], { tx }).then(([verdict]) => statusOf(verdict as Verdict));
    return job.uniqueKey === null ? this.#plain.add(job) : this.#unique.add(admissionOf(job, options));
  }

  #template(target: Target, options: QueueOptions, trace: string | undefined): JobTemplate | Promise<JobTemplate> {
    const fault = clashIn(options);
    if (fault) throw schedulerError("INVALID_OPTIONS", fault);
    return templateFor(this.#parts.rules, target, options, trace);
  }

  #row(template: JobTemplate, runAt: QueueOptions["runAt"], delayMs: number | undefined, now: number): JobRow {
    const scheduledAt = epochMs(runAt) ?? later(now, delayMs ?? 0);
    return newJob(template, JOB_ID_PREFIX + this.#parts.ids(now), scheduledAt, now);
  }

  #insert(insert: readonly JobRow[], tx?: Transaction): Promise<readonly JobRow[]> {
    return untilStored(async () => ((await this.#parts.writer.commit({ insert }, { tx })) ? insert : CONFLICT));
  }

  #admit(admissions: readonly Admission[], { allOrNothing, shared, tx }: AdmitOptions): Promise<Verdict[]> {
    const { backend, writer, announcer, time } = this.#parts;
    const jobs = admissions.map(({ job }) => job);
    let versions = new Map<string, number>();
    let plan: AdmissionPlan;
    const decide = (holders: readonly JobRow[]): Plan => {
      plan = planAdmissions(admissions, holders, time.now());
      const isRefused = allOrNothing && plan.verdicts.some(({ outcome }) => outcome === "refused");
      if (isRefused) plan = { ...plan, insert: [], update: [] };
      return withKeepers(plan, versions);
    };
    const round = async (earlier: number): Promise<OrConflict<Verdict[]>> => {
      versions = await keeperVersions(backend, jobs, tx);
      const holders = await holdersOf(backend, jobs, tx);
      const { insert, update, records } = decide(holders);
      if (insert.length + update.length === 0) return plan.verdicts;
      // Workers keep claiming the jobs that a long list replaces, so after a conflict the store holds them still.
      const storing =
        earlier > 0 && update.length > 1 && !shared && !tx
          ? writer.commitLocked({ jobIds: holders.map(({ id }) => id) }, (rows) => decide(rows.jobs))
          : writer.commit({ insert, update, records }, { tx, noWait: shared });
      if (!(await storing)) return CONFLICT;
      for (const job of tx ? [] : plan.update.concat(plan.insert)) {
        if (job.state === "expired") announcer.job("job:expired", job);
      }
      return plan.verdicts;
    };
    return untilStored(round, shared ? SHARED_ROUNDS : undefined);
  }
}
