import type { JobScheduler } from "@belfry/job-scheduler";
import type { Invocation } from "../invocation/invocation.ts";
import type { Io, StopSignal } from "../base/io.ts";
import { counted } from "../terminal/line.ts";
import { duration } from "../time/format.ts";
import type { EventLog } from "./event-log.ts";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/**
 * One Ctrl-C can arrive twice: the terminal signals the whole process group, and a parent such as npx or `timeout` passes
 * its own signal on. The same signal within this time is such an echo. A package manager is slower to pass it on.
 */
const ECHO_MS = { packageManager: 500, other: 50 };

/** The first two requests to stop. After the second, a signal kills the process as usual. */
export class StopRequests {
  readonly first: Promise<void>;
  readonly second: Promise<void>;
  readonly #io: Io;
  readonly #waiting: (() => void)[] = [];
  readonly #listeners = new Map(SIGNALS.map((signal) => [signal, () => this.#signalled(signal)]));
  /** The signals whose echo may still come. */
  readonly #recent = new Set<StopSignal>();

  constructor({ io, terminal }: Invocation) {
    this.#io = io;
    const request = (): Promise<void> => new Promise((resolve) => this.#waiting.push(resolve));
    this.first = Promise.race([request(), terminal.broken]);
    this.second = request();
    for (const [signal, listener] of this.#listeners) io.on(signal, listener);
  }

  close(): void {
    this.#waiting.length = 0;
    this.#stopListeningIfDone();
  }

  #signalled(signal: StopSignal): void {
    if (this.#recent.has(signal)) return;
    this.#recent.add(signal);
    const forget = (): void => {
      this.#recent.delete(signal);
      this.#stopListeningIfDone();
    };
    // If a job has blocked the event loop, the echo is delivered after the timer, but before the immediate.
    setTimeout(() => setImmediate(forget), this.#io.env.npm_execpath ? ECHO_MS.packageManager : ECHO_MS.other).unref();
    this.#waiting.shift()?.();
    this.#stopListeningIfDone();
  }

  /** With no listener, an echo would kill the process before it has given its jobs back. */
  #stopListeningIfDone(): void {
    if (this.#waiting.length > 0) return;
    for (const [signal, listener] of this.#listeners) if (!this.#recent.has(signal)) this.#io.off(signal, listener);
  }
}

/** Lets running jobs finish, unless `abort` comes first. */
export async function drain(
  scheduler: JobScheduler,
  graceMs: number,
  abort: Promise<void>,
  log: EventLog,
): Promise<void> {
  const running = (): string => counted(scheduler.health().running, "running job");
  if (scheduler.health().running > 0) {
    log.worker("stopping", `waiting up to ${duration(graceMs)} for ${running()}; signal again to abort`);
  }
  const drained = scheduler.stop({ graceMs });
  if (await Promise.race([drained, abort.then(() => true)])) {
    log.worker("aborting", `${running()} will run again, with no attempt charged`);
    await scheduler.stop({ graceMs: 0 });
  }
  log.worker("stopped", "");
}
