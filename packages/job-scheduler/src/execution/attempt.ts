import type { BelfryError } from "@belfry/errors";
import type { AttemptObservation } from "@belfry/otel";
import type { HandledNames, JobRow, JsonText } from "@belfry/store/internal";
import { detached } from "../base/detached.ts";
import type { ProgressReporter } from "./progress.ts";

/** One claimed job, from its claim until its outcome is stored or its lease is lost. */
export class Attempt {
  /** As claimed. */
  readonly job: JobRow;
  /** The monotonic time at which it arrived here. */
  readonly receivedAt: number;

  // The executor changes these.
  /** An attempt that a shutdown has interrupted holds no slot, but its handler may still store progress. */
  phase: "waiting" | "running" | "interrupted" | "ended" = "waiting";
  startedAt: number | null = null;
  /** The monotonic times at which it started, and at which it times out. */
  began = 0;
  deadline = Infinity;
  observation: AttemptObservation | undefined;
  /** Made when the handler first reports progress. */
  reporter: ProgressReporter | undefined;
  /** For progress that comes after a shutdown has given the job back. */
  lateReporter: ProgressReporter | undefined;

  /** The worker's names and limits when it started. A snooze's hold goes by them, though the job be unregistered since. */
  startedUnder: HandledNames | undefined;

  // `Leases` changes these.
  /** The monotonic time at which its lease was last asked for. */
  leasedAt: number;
  /** Its place among the attempts that are held. */
  heldAt = 0;

  #controller: AbortController | undefined;

  constructor(job: JobRow, leasedAt: number, receivedAt: number) {
    this.job = job;
    this.leasedAt = leasedAt;
    this.receivedAt = receivedAt;
  }

  get progress(): JsonText | null {
    return this.reporter ? this.reporter.latest : this.job.progress;
  }

  /** Made on first use. In the benchmark's drain in memory, a signal costs more than all the rest of a job. */
  get signal(): AbortSignal {
    return (this.#controller ??= new AbortController()).signal;
  }

  abort(reason: BelfryError): void {
    const controller = (this.#controller ??= new AbortController());
    detached(() => controller.abort(reason));
  }
}
