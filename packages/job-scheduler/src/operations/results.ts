import { show } from "@belfry/registry/internal";
import { isFinal, type JobRow } from "@belfry/store/internal";
import { Alarm } from "../engine/alarm.ts";
import type { Runtime } from "../engine/runtime.ts";
import { schedulerError } from "../errors/codes.ts";
import { jobStatus } from "../jobs/status.ts";
import { RESULT } from "../options/calls.ts";
import { checkOptions } from "../options/check.ts";
import type { ResultOptions } from "../scheduler/types.ts";
import { checkId, notFound, requireJob } from "./lookup.ts";

interface Waiter {
  readonly resolve: (job: JobRow) => void;
  readonly reject: (error: unknown) => void;
}

/** Polls start this quick and slow down to `pollMs`, since most jobs that someone waits for are short. */
const FIRST_POLL_MS = 10;

/** In memory every finish is heard, and the timer only holds the process open for whoever waits. */
const MEMORY_POLL_MS = 60_000;

function resultOf(job: JobRow): unknown {
  const { id, name, state, result, reason, errors } = jobStatus(job);
  if (state === "completed") return result;
  const cause = errors.at(-1);
  const why = state === "failed" ? cause?.message : reason;
  const message = `job ${show(name)} (${id}) ended as ${state}${why === undefined ? "" : `: ${why}`}`;
  throw schedulerError("EXECUTION_FAILED", message, { cause });
}

/** Waits for jobs to finish: it hears of this process's writes, and polls for those of others. */
export class Results {
  readonly #runtime: Runtime;
  readonly #waiters = new Map<string, Set<Waiter>>();
  readonly #alarm: Alarm;
  #pollMs = FIRST_POLL_MS;
  #polling = false;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
    this.#alarm = new Alarm(runtime.clock, () => void this.#poll());
  }

  async result(id: string, options: ResultOptions = {}): Promise<unknown> {
    checkId(id);
    checkOptions("the options of result", options, RESULT);
    const { signal } = options;
    signal?.throwIfAborted();
    let waiter!: Waiter;
    const finished = new Promise<JobRow>((resolve, reject) => (waiter = { resolve, reject }));
    const abort = (): void => waiter.reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    // Listening comes before reading, so that no finish falls between the two.
    this.#add(id, waiter);
    requireJob(this.#runtime, id).then((job) => this.#hear([job]), waiter.reject);
    try {
      return resultOf(await finished);
    } finally {
      signal?.removeEventListener("abort", abort);
      this.#remove(id, waiter);
    }
  }

  #add(id: string, waiter: Waiter): void {
    if (!this.#waiters.get(id)?.add(waiter)) this.#waiters.set(id, new Set([waiter]));
    this.#runtime.listeners.add(this.#hear);
    this.#pollMs = FIRST_POLL_MS;
    this.#planPoll();
  }

  #remove(id: string, waiter: Waiter): void {
    const waiters = this.#waiters.get(id) as Set<Waiter>;
    waiters.delete(waiter);
    if (waiters.size === 0) this.#waiters.delete(id);
    if (this.#waiters.size > 0) return;
    this.#runtime.listeners.delete(this.#hear);
    this.#alarm.cancel();
  }

  #planPoll(): void {
    const { backend, pollMs } = this.#runtime;
    if (this.#polling || this.#waiters.size === 0) return;
    this.#alarm.ringWithin(backend.durable ? Math.min(this.#pollMs, pollMs) : MEMORY_POLL_MS);
  }

  async #poll(): Promise<void> {
    const { backend, announcer } = this.#runtime;
    const asked = [...this.#waiters];
    this.#polling = true;
    this.#pollMs *= 1.5;
    try {
      const jobs = await backend.getJobs(asked.map(([id]) => id));
      const found = new Set(jobs.map(({ id }) => id));
      this.#hear(jobs);
      for (const [id, waiters] of asked) {
        if (!found.has(id)) waiters.forEach(({ reject }) => reject(notFound("job", id)));
      }
    } catch (error) {
      // The job outlasts an outage, and so does the wait.
      if (backend.closed) for (const [, waiters] of asked) waiters.forEach(({ reject }) => reject(error));
      else announcer.report(error);
    }
    this.#polling = false;
    this.#planPoll();
  }

  readonly #hear = (jobs: readonly JobRow[]): void => {
    for (const job of jobs) {
      if (isFinal(job.state)) this.#waiters.get(job.id)?.forEach(({ resolve }) => resolve(job));
    }
  };
}
