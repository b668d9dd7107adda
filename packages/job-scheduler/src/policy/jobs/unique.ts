import type { BelfryError } from "@belfry/errors";
import { show } from "@belfry/errors/internal";
import type { JobRow } from "@belfry/store/internal";
import { schedulerError } from "../../base/error-codes.ts";
import type { OnDuplicate } from "../../base/job-types.ts";

export interface Admission {
  readonly job: JobRow;
  readonly onDuplicate: OnDuplicate;
}

export interface Verdict {
  /** The stored job that answers the request. */
  readonly job: JobRow;
  readonly outcome: "new" | "duplicate" | "refused";
}

export interface AdmissionPlan {
  readonly insert: JobRow[];
  readonly update: JobRow[];
  readonly verdicts: Verdict[];
}

export function uniqueLane(job: JobRow): string {
  return `${job.name}\0${job.uniqueKey}`;
}

export function duplicateError(holder: JobRow): BelfryError {
  const key = `uniqueKey ${show(holder.uniqueKey)} of ${show(holder.name)}`;
  return schedulerError("DUPLICATE_JOB", `${key} is held by ${holder.id}, which is ${holder.state}`);
}

function hasStarted(job: JobRow): boolean {
  return job.state === "running" || job.startedAt !== null;
}

/** Decides, in order, what each new job does about the unfinished `holders` and the jobs before it in the list. */
export function planAdmissions(admissions: readonly Admission[], holders: readonly JobRow[]): AdmissionPlan {
  const lanes = new Map<string, { holder?: JobRow; successor?: JobRow }>();
  const written = new Map<string, JobRow>();
  const place = (job: JobRow): void => {
    lanes.set(uniqueLane(job), { ...lanes.get(uniqueLane(job)), [job.behind ? "successor" : "holder"]: job });
  };
  const write = (job: JobRow, outcome: Verdict["outcome"]): Verdict => {
    if (job.uniqueKey !== null) place(job);
    written.set(job.id, job);
    return { job, outcome };
  };
  holders.forEach(place);

  const verdicts = admissions.map(({ job, onDuplicate }): Verdict => {
    const lane = job.uniqueKey === null ? undefined : lanes.get(uniqueLane(job));
    const holder = lane?.holder ?? lane?.successor;
    if (!holder) return write(job, "new");
    if (onDuplicate !== "replace") return { job: holder, outcome: onDuplicate === "keep" ? "duplicate" : "refused" };
    const last = lane?.successor ?? holder;
    if (hasStarted(last)) return write({ ...job, behind: true }, "new");
    const { id, createdAt, state, behind } = last;
    const version = written.has(id) ? last.version : last.version + 1;
    return write({ ...job, id, createdAt, state, behind, version }, "duplicate");
  });

  const rows = [...written.values()];
  return { insert: rows.filter((job) => job.version === 1), update: rows.filter((job) => job.version > 1), verdicts };
}
