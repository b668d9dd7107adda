import type { Clock } from "@belfry/clock";

export interface Stopping {
  readonly name: "stopping";
  /** Resolves when this state ends. */
  readonly done: Promise<void>;
  readonly graceIsOver: boolean;
  /** `start` was called after the last `stop`. */
  readonly startAgain: boolean;
}

/** While it is "starting", `start` is waiting for the store to open. */
export type State = { readonly name: "stopped" | "starting" | "started" } | Stopping;

/** One call of `runDue`. */
export interface Run {
  /** The monotonic time from which it claims no more. */
  until: number;
}

/** What the scheduler is doing, and what that allows its parts. Only the engine changes it. */
export class Lifecycle {
  state: State = { name: "stopped" };
  /** The calls of `runDue` under way, which may come in any state. */
  readonly runs = new Set<Run>();
  readonly #clock: Clock;
  readonly #keepAlive: boolean;

  constructor(clock: Clock, keepAlive: boolean) {
    this.#clock = clock;
    this.#keepAlive = keepAlive;
  }

  get isStarted(): boolean {
    return this.state.name === "started";
  }

  get graceIsOver(): boolean {
    return this.state.name === "stopping" && this.state.graceIsOver;
  }

  get mayClaim(): boolean {
    return this.isStarted || [...this.runs].some(({ until }) => this.#clock.monotonic() < until);
  }

  /** Whether jobs that are claimed already may start. */
  get mayStartJobs(): boolean {
    return this.isStarted || (this.state.name !== "stopping" && [...this.runs].some(({ until }) => until > -Infinity));
  }

  /** Whether a timer should hold the process open. Unless the scheduler is started, someone is waiting for it. */
  readonly keepAlive = (): boolean => this.#keepAlive || !this.isStarted;
}
