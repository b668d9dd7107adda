import type { BelfryError } from "@belfry/errors";
import { show } from "@belfry/registry/internal";
import type { Runtime } from "../engine/runtime.ts";
import { schedulerError } from "../errors/codes.ts";
import { readSettings } from "../jobs/settings.ts";
import { kindOf } from "../jobs/status.ts";
import { afterInterruption, expired, isExpired, released } from "../jobs/transitions.ts";
import type { Attempt } from "./attempt.ts";
import { invoke, type Work } from "./invoke.ts";
import { returned, threw } from "./outcome.ts";
import { isThenable } from "./schema.ts";

/** Hears once of each attempt's end. It has no `outcome` if the job is no longer this process's to write. */
export type OnEnd = (attempt: Attempt) => void;

/** Takes attempts from waiting to ended. */
export class Executor {
  /** Slots in use. A handler that ignores its aborted signal holds none. */
  running = 0;
  /** Attempts ever started. */
  started = 0;
  readonly #runtime: Runtime;
  readonly #onEnd: OnEnd;

  constructor(runtime: Runtime, onEnd: OnEnd) {
    this.#runtime = runtime;
    this.#onEnd = onEnd;
  }

  start(attempt: Attempt, monotonic: number): void {
    const runtime = this.#runtime;
    const { job } = attempt;
    const now = runtime.time.now();
    const work: Work | undefined = job.fn ? { handler: job.fn } : runtime.registry.resolve(job.name);
    // Since the claim, the handler may have been unregistered, the clock set back, or the process frozen.
    if (!work?.handler || now < job.runAt || monotonic - attempt.leasedAt >= runtime.leaseMs) {
      return this.release(attempt);
    }
    if (isExpired(job, now)) {
      attempt.outcome = expired(job, now);
      attempt.event = "job:expired";
      return this.#end(attempt);
    }

    const settings = readSettings(job.settings);
    this.running++;
    this.started++;
    attempt.phase = "running";
    attempt.startedAt = now;
    attempt.began = monotonic;
    attempt.deadline = monotonic + settings.timeoutMs;
    const observation = (attempt.observation = runtime.telemetry.startAttempt({
      id: job.id,
      name: job.name,
      kind: kindOf(job),
      attempt: job.attempts + 1,
      lagMs: now - job.runAt,
      link: settings.trace,
    }));
    runtime.announcer.job("job:start", job);
    try {
      const value = observation
        ? observation.run(() => invoke(runtime, attempt, work, settings))
        : invoke(runtime, attempt, work, settings);
      if (!isThenable(value)) return this.#returned(attempt, value);
      Promise.resolve(value).then(
        (result) => this.#returned(attempt, result),
        (error: unknown) => this.#threw(attempt, error),
      );
    } catch (error) {
      this.#threw(attempt, error);
    }
  }

  /** Gives back a job that has not started. */
  release(attempt: Attempt): void {
    attempt.outcome = released(attempt.job);
    this.#end(attempt);
  }

  timeOut(attempt: Attempt): void {
    const { name, settings } = attempt.job;
    const error = schedulerError("TIMEOUT", `job ${show(name)} ran over ${readSettings(settings).timeoutMs} ms`);
    threw(this.#runtime, attempt, error);
    this.#abort(attempt, error, "timeout");
  }

  interrupt(attempt: Attempt): void {
    attempt.outcome = afterInterruption(attempt.job, attempt);
    this.#abort(attempt, schedulerError("SHUTDOWN", "the scheduler stopped; the job will run again"), "error");
  }

  /** Someone else has written the job since its claim. */
  lose(attempt: Attempt, wasCancelled: boolean): void {
    if (attempt.phase === "ended") return;
    if (attempt.phase === "waiting") return this.#end(attempt);
    const reason = wasCancelled
      ? schedulerError("CANCELLED", "the job was cancelled")
      : schedulerError("LEASE_LOST", "the job's lease ran out, and it may be running elsewhere");
    this.#abort(attempt, reason, "error");
  }

  #returned(attempt: Attempt, value: unknown): void {
    if (attempt.phase !== "running") return;
    returned(this.#runtime, attempt, value);
    this.#stop(attempt, "success", undefined);
    this.#end(attempt);
  }

  #threw(attempt: Attempt, error: unknown): void {
    if (attempt.phase !== "running") return;
    threw(this.#runtime, attempt, error);
    this.#stop(attempt, "error", error);
    this.#end(attempt);
  }

  #abort(attempt: Attempt, reason: BelfryError, outcome: "error" | "timeout"): void {
    this.#stop(attempt, outcome, reason);
    // The handler hears before its slot goes to another.
    attempt.abort(reason);
    this.#end(attempt);
  }

  #stop(attempt: Attempt, outcome: "success" | "error" | "timeout", error: unknown): void {
    this.running--;
    attempt.phase = "ended";
    attempt.durationMs = this.#runtime.clock.monotonic() - attempt.began;
    attempt.observation?.end(outcome, attempt.durationMs, error);
  }

  #end(attempt: Attempt): void {
    attempt.phase = "ended";
    this.#onEnd(attempt);
  }
}
