import { createEventBus } from "@belfry/events";
import { printable, show } from "@belfry/registry/internal";
import type { JobRow, ScheduleRow } from "@belfry/store/internal";
import { schedulerError } from "../errors/codes.ts";
import { describeError } from "../errors/describe.ts";
import { jobStatus } from "../jobs/status.ts";
import { scheduleStatus } from "../schedules/rule.ts";
import type { Logger } from "./logger.ts";
import { type EventSink, JOB_SCHEDULER_EVENTS, type JobSchedulerEvents } from "./names.ts";

export type EventName = keyof JobSchedulerEvents;

export interface EventDetail {
  readonly error?: unknown;
  readonly durationMs?: number;
}

/** Tells listeners and the log what happened. Nothing that they throw comes back. */
export class Announcer {
  lastError: unknown = null;
  readonly #logger: Logger;
  readonly #sink: EventSink | undefined;
  readonly #warned = new Set<string>();
  #lastReport = "";
  readonly #bus = createEventBus<JobSchedulerEvents>({
    onError: (error, event) => this.#listenerFailed(error, String(event)),
  });

  constructor(logger: Logger, sink: EventSink | undefined) {
    this.#logger = logger;
    this.#sink = sink;
    if (!sink) return;
    for (const event of Object.values(JOB_SCHEDULER_EVENTS)) {
      this.#bus.on(event, (payload) => this.#sink?.emit(event as never, payload as never));
    }
  }

  on<Event extends EventName>(event: Event, listener: (payload: JobSchedulerEvents[Event]) => unknown): () => void {
    const names: string[] = Object.values(JOB_SCHEDULER_EVENTS);
    if (!names.includes(event) || typeof listener !== "function") {
      const fault = `on() takes one of ${names.join(", ")} and a function, not ${show(event)} and ${show(listener)}`;
      throw schedulerError("INVALID_OPTIONS", fault);
    }
    return this.#bus.on(event, listener);
  }

  job(event: EventName, row: JobRow, detail?: EventDetail): void {
    if (event === "job:fail" || event === "job:retry") this.#logFailure(row, detail?.error);
    // A snapshot costs more than the rest of a short job, so none is made for no one.
    if (this.#bus.listenerCount(event) === 0) return;
    this.#bus.emit(event, { id: row.id, name: row.name, job: jobStatus(row), ...detail });
  }

  schedule(event: EventName, row: ScheduleRow): void {
    this.#bus.emit(event, { id: row.id, name: row.name, schedule: scheduleStatus(row) });
  }

  /** Reports trouble that no caller is there to hear. An error that keeps coming is logged once. */
  report(error: unknown, about?: { readonly id: string; readonly name: string }): void {
    this.lastError = error;
    const subject = about && { id: about.id, name: about.name };
    const message = `${about ? `${show(about.id)}: ` : ""}${describeError(error).message}`;
    if (message !== this.#lastReport) this.log("error", { err: error, ...subject }, message);
    this.#lastReport = message;
    this.#bus.emit("scheduler:error", { error, ...subject });
  }

  /** The trouble is over, so its return is news. */
  recovered(): void {
    this.#lastReport = "";
  }

  warnOnce(topic: string, name: string, message: string): void {
    if (this.#warned.has(`${topic} ${name}`)) return;
    this.#warned.add(`${topic} ${name}`);
    this.log("warn", { name }, message);
  }

  log(level: keyof Logger, fields: object, message: string): void {
    try {
      const outcome: unknown = this.#logger[level](fields, printable(message));
      if (outcome instanceof Promise) outcome.catch(() => {});
    } catch {
      // There is nowhere left to report a logger that throws.
    }
  }

  #logFailure({ id, name, attempts, state }: JobRow, err: unknown): void {
    const [level, fate] = state === "failed" ? (["error", "failed"] as const) : (["warn", "will run again"] as const);
    const message = `job ${show(name)} (${id}) ${fate}: ${describeError(err).message}`;
    this.log(level, { err, id, name, attempt: attempts }, message);
  }

  #listenerFailed(error: unknown, event: string): void {
    if (event !== "scheduler:error") return this.report(error);
    this.log("error", { err: error }, `a listener of scheduler:error threw: ${describeError(error).message}`);
  }
}
