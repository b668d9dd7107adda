import type { Clock } from "@belfry/clock";
import type { TelemetryOptions } from "@belfry/otel";
import type { AnyJobDefinition, JobRegistry } from "@belfry/registry";
import { isJobRegistry } from "@belfry/registry/internal";
import type { Random } from "@belfry/retry";
import type { Store } from "@belfry/store";
import { backendOf } from "@belfry/store/internal";
import * as z from "zod/mini";
import type { Retention } from "../engine/runtime.ts";
import type { Logger } from "../events/logger.ts";
import type { EventSink } from "../events/names.ts";
import type { JobContext, Middleware } from "../execution/context.ts";
import type { Fields } from "../options/check.ts";
import * as field from "../options/fields.ts";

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

export const RETENTION: Fields<RetentionOptions> = {
  completedMs: field.orInfinity(field.DURATION),
  failedMs: field.orInfinity(field.DURATION),
};
