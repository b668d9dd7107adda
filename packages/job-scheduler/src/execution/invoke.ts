import { show } from "@belfry/registry/internal";
import type { Runtime } from "../engine/runtime.ts";
import { schedulerError } from "../errors/codes.ts";
import type { Settings } from "../jobs/settings.ts";
import type { Attempt } from "./attempt.ts";
import type { JobContext } from "./context.ts";
import { reportProgress } from "./progress.ts";
import { type Definition, parsePayload } from "./schema.ts";

type Handler = (context: JobContext) => unknown;

/** What an attempt runs: a definition that has a handler, or a bare function. */
export interface Work {
  readonly handler?: unknown;
  readonly payload?: Definition["payload"];
}

class Context implements JobContext {
  /** An own property, so that spreading the context keeps it; a getter, so that only those who use it pay for it. */
  static readonly #signal: PropertyDescriptor = {
    enumerable: true,
    get(this: Context): AbortSignal {
      return this.#attempt.signal;
    },
  };

  readonly #attempt: Attempt;
  declare readonly signal: AbortSignal;
  readonly id: string;
  readonly name: string;
  readonly payload: unknown;
  readonly attempt: number;
  readonly maxAttempts: number;
  readonly scheduledAt: number;
  readonly scheduleId: string | undefined;
  readonly meta: JobContext["meta"];
  readonly clock: JobContext["clock"];
  readonly progress: JobContext["progress"];
  readonly scheduler: JobContext["scheduler"];

  constructor(runtime: Runtime, attempt: Attempt, settings: Settings, payload: unknown) {
    const { job } = attempt;
    this.#attempt = attempt;
    this.id = job.id;
    this.name = job.name;
    this.payload = payload;
    this.attempt = job.attempts + 1;
    this.maxAttempts = settings.retry.maxAttempts;
    this.scheduledAt = job.scheduledAt;
    this.scheduleId = job.scheduleId ?? undefined;
    this.meta = settings.meta ?? {};
    this.clock = runtime.clock;
    this.progress = (value) => reportProgress(runtime, attempt, value);
    this.scheduler = runtime.scheduler;
    Object.defineProperty(this, "signal", Context.#signal);
  }
}

function readPayload({ job }: Attempt): unknown {
  try {
    return job.payload === null ? undefined : JSON.parse(job.payload);
  } catch (cause) {
    const error = schedulerError("INVALID_PAYLOAD", `the stored payload of ${show(job.name)} is not JSON`, { cause });
    // No worker, however new, could read it.
    throw Object.defineProperty(error, Symbol.for("belfry.permanent"), { value: true });
  }
}

function call(runtime: Runtime, attempt: Attempt, handler: Handler, context: JobContext, depth: number): unknown {
  // A slow schema or middleware gives a cancel or a timeout the time to come first.
  if (attempt.phase !== "running") throw attempt.signal.reason;
  const middleware = runtime.middleware[depth];
  if (!middleware) return handler(context);
  return middleware(context, async () => call(runtime, attempt, handler, context, depth + 1));
}

/** Parses the payload and calls the middleware and the handler. It returns or throws as they do. */
export function invoke(runtime: Runtime, attempt: Attempt, work: Work, settings: Settings): unknown {
  const handler = work.handler as Handler;
  const input = readPayload(attempt);
  if (!work.payload) return call(runtime, attempt, handler, new Context(runtime, attempt, settings, input), 0);
  return parsePayload(attempt.job.name, work.payload, input, (payload) => {
    return call(runtime, attempt, handler, new Context(runtime, attempt, settings, payload), 0);
  });
}
