import { type Clock, systemClock } from "@belfry/clock";
import { assertTimeZone } from "@belfry/cron/internal";
import { createTelemetry, type TelemetryOptions } from "@belfry/otel";
import { type AnyJobDefinition, JobRegistry } from "@belfry/registry";
import { isJobRegistry } from "@belfry/registry/internal";
import type { Random } from "@belfry/retry";
import { memoryStore, type Store } from "@belfry/store";
import { backendOf } from "@belfry/store/internal";
import * as z from "zod/mini";
import { type IdSource, timeOrderedIds } from "../engine/ids.ts";
import { listenersOf } from "../engine/news.ts";
import { Pacer } from "../engine/pacer.ts";
import type { Retention, Runtime } from "../engine/runtime.ts";
import { Time } from "../engine/time.ts";
import { Announcer } from "../events/announcer.ts";
import { consoleLogger, type Logger } from "../events/logger.ts";
import type { EventSink } from "../events/names.ts";
import type { JobContext, Middleware } from "../execution/context.ts";
import { LIMITS } from "../jobs/limits.ts";
import { checkOptions, type Fields } from "../options/check.ts";
import * as field from "../options/fields.ts";
import type { JobScheduler } from "./job-scheduler.ts";

/** How long finished work is kept. `Infinity` is for ever. */
export interface RetentionOptions {
  /** Completed jobs. The default is 24 hours. */
  completedMs?: number | undefined;
  /** Jobs in every other final state, and ended schedules. The default is 14 days. */
  failedMs?: number | undefined;
}

/** The options of `createJobScheduler`. */
export interface JobSchedulerOptions extends TelemetryOptions {
  /** The default is a new `memoryStore()`. */
  store?: Store | undefined;
  /** The definitions that this process knows. The changes of a `JobRegistry` apply at once. */
  jobs?: readonly AnyJobDefinition<JobContext>[] | JobRegistry<JobContext> | JobRegistry | undefined;
  /** The most attempts at once in this scheduler. The default is 10. */
  concurrency?: number | undefined;
  /** The zone of schedules that name none. The default is `"UTC"`. */
  tz?: string | undefined;
  /** Wraps every attempt. The first of a list is the outermost. */
  middleware?: Middleware | readonly Middleware[] | undefined;
  /** The default is the system's clock; on Postgres, the database's clock then decides what is due. */
  clock?: Clock | undefined;
  /** The source of jitter. The default is `Math.random`. */
  random?: Random | undefined;
  /** Gets every event, as listeners given to `on` do. */
  events?: EventSink | undefined;
  /** By default, warnings and errors go to the console. */
  logger?: Logger | undefined;
  /** How long a process may be silent before its jobs are taken over. The default is 15 s. */
  leaseMs?: number | undefined;
  /** How often a shared store is asked for other processes' work. The default is 1 s. */
  pollMs?: number | undefined;
  /** The default is 256 KiB. */
  maxPayloadBytes?: number | undefined;
  retention?: RetentionOptions | undefined;
  /** Whether a started scheduler holds the process open. The default is true. */
  keepAlive?: boolean | undefined;
}

/** The key of an option that replaces the source of ids, so that a seed replays a whole run. */
export const ID_SOURCE: unique symbol = Symbol.for("belfry.ids");

export const DEFAULT_RETENTION: Retention = { completedMs: 86_400_000, failedMs: 14 * 86_400_000 };

export const SCHEDULER_OPTIONS: Fields<JobSchedulerOptions> = {
  store: {
    schema: z.custom((store) => backendOf(store) !== undefined),
    rule: "what memoryStore(), fileStore(), sqliteStore() or postgresStore() returns",
  },
  jobs: {
    schema: z.custom((jobs) => Array.isArray(jobs) || isJobRegistry(jobs)),
    rule: "a list of definitions or a JobRegistry",
  },
  concurrency: field.orInfinity(field.count()),
  tz: field.ZONE,
  middleware: field.oneOrMore(field.FUNCTION),
  clock: field.withMethods("now", "monotonic", "setTimeout", "clearTimeout", "sleep"),
  random: field.FUNCTION,
  events: field.withMethods("emit"),
  logger: field.withMethods("warn", "error"),
  meterProvider: field.withMethods("getMeter"),
  tracerProvider: field.withMethods("getTracer"),
  leaseMs: field.count(),
  pollMs: field.count(),
  maxPayloadBytes: field.count(),
  retention: field.ANY,
  keepAlive: field.BOOLEAN,
};

const RETENTION: Fields<RetentionOptions> = {
  completedMs: field.orInfinity(field.DURATION),
  failedMs: field.orInfinity(field.DURATION),
};

function resolveRetention(retention: RetentionOptions = {}): Retention {
  checkOptions("retention", retention, RETENTION, "retention.");
  const { completedMs = DEFAULT_RETENTION.completedMs, failedMs = DEFAULT_RETENTION.failedMs } = retention;
  return { completedMs, failedMs };
}

/** Checks a scheduler's options, and fills in the defaults. */
export function createRuntime(scheduler: JobScheduler, options: JobSchedulerOptions): Runtime {
  checkOptions("the scheduler's options", options, SCHEDULER_OPTIONS);
  const { store = memoryStore(), jobs = [], clock = systemClock, tz = "UTC", middleware = [] } = options;
  assertTimeZone(tz);
  const backend = backendOf(store);
  return {
    scheduler,
    backend,
    listeners: listenersOf(backend),
    registry: isJobRegistry<JobContext>(jobs) ? jobs : new JobRegistry(jobs as AnyJobDefinition<JobContext>[]),
    middleware: [middleware].flat(),
    clock,
    time: new Time(clock, backend, options.clock !== undefined),
    pacer: new Pacer(clock),
    random: options.random ?? Math.random,
    ids: (options as { [ID_SOURCE]?: IdSource })[ID_SOURCE] ?? timeOrderedIds(),
    announcer: new Announcer(options.logger ?? consoleLogger, options.events),
    telemetry: createTelemetry({ meterProvider: options.meterProvider, tracerProvider: options.tracerProvider }),
    concurrency: options.concurrency ?? 10,
    tz,
    leaseMs: options.leaseMs ?? 15_000,
    pollMs: options.pollMs ?? 1000,
    payloadKind: {
      label: "payload",
      maxBytes: options.maxPayloadBytes ?? LIMITS.payloadBytes,
      invalid: "INVALID_PAYLOAD",
      tooLarge: "PAYLOAD_TOO_LARGE",
    },
    retention: resolveRetention(options.retention),
    keepAlive: options.keepAlive ?? true,
    ownsStore: options.store === undefined,
  };
}
