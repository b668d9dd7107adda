import type { JobScheduler } from "@belfry/job-scheduler";
import type { Invocation } from "../invocation/invocation.ts";
import type { Io } from "../base/io.ts";
import { counted } from "../terminal/line.ts";
import { duration } from "../time/format.ts";
import type { EventLog } from "./event-log.ts";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** The first two requests to stop. After the second, a signal kills the process as usual. */
export class StopRequests {
  readonly first: Promise<void>;
  readonly second: Promise<void>;
  readonly #io: Io;
  readonly #waiting: (() => void)[] = [];

  constructor({ io, terminal }: Invocation) {
    this.#io = io;
    const request = (): Promise<void> => new Promise((resolve) => this.#waiting.push(resolve));
    this.first = Promise.race([request(), terminal.broken]);
    this.second = request();
    for (const signal of SIGNALS) io.on(signal, this.#signalled);
  }

  close(): void {
    for (const signal of SIGNALS) this.#io.off(signal, this.#signalled);
  }

  readonly #signalled = (): void => {
    this.#waiting.shift()!();
    if (this.#waiting.length === 0) this.close();
  };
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
