import type { BelfryError } from "@belfry/errors";
import type { AttemptObservation } from "@belfry/otel";
import type { JobRow, JsonText } from "@belfry/store/internal";
import type { EventName } from "../events/announcer.ts";

/** One claimed job, from its claim until its outcome is stored or its lease is lost. */
export class Attempt {
  /** As claimed. */
  readonly job: JobRow;
  phase: "waiting" | "running" | "ended" = "waiting";
  /** Monotonic times: when its lease was last asked for, when it arrived here, when it started, when it times out. */
  leasedAt: number;
  readonly receivedAt: number;
  began = 0;
  deadline = Infinity;

  startedAt: number | null = null;
  progress: JsonText | null;
  /** Progress that is being written, which the outcome waits for. */
  reporting: Promise<void> | undefined;
  observation: AttemptObservation | undefined;

  /** The row to store once it has ended, and what to announce then. */
  outcome: JobRow | undefined;
  event: EventName | undefined;
  error: unknown;
  durationMs = 0;
  /** Writes of the outcome that were refused or failed. */
  setbacks = 0;
  /** Its place in `HeldAttempts`. */
  heldAt = 0;

  #controller: AbortController | undefined;

  constructor(job: JobRow, leasedAt: number, receivedAt: number) {
    this.job = job;
    this.progress = job.progress;
    this.leasedAt = leasedAt;
    this.receivedAt = receivedAt;
  }

  /** Made on first use: a signal costs more than all the rest of a short job. */
  get signal(): AbortSignal {
    return (this.#controller ??= new AbortController()).signal;
  }

  abort(reason: BelfryError): void {
    (this.#controller ??= new AbortController()).abort(reason);
  }
}
