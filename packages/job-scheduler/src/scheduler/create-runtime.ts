import { systemClock } from "@belfry/clock";
import { assertTimeZone } from "@belfry/cron/internal";
import { createTelemetry } from "@belfry/otel";
import { type AnyJobDefinition, JobRegistry } from "@belfry/registry";
import { isJobRegistry } from "@belfry/registry/internal";
import { memoryStore } from "@belfry/store";
import { backendOf } from "@belfry/store/internal";
import { type IdSource, timeOrderedIds } from "../engine/ids.ts";
import { listenersOf } from "../engine/news.ts";
import { Pacer } from "../engine/pacer.ts";
import type { Retention, Runtime } from "../engine/runtime.ts";
import { Time } from "../engine/time.ts";
import { Announcer } from "../events/announcer.ts";
import { consoleLogger } from "../events/logger.ts";
import type { JobContext } from "../execution/context.ts";
import { LIMITS } from "../jobs/limits.ts";
import { checkOptions } from "../options/check.ts";
import type { JobScheduler } from "./job-scheduler.ts";
import {
  DEFAULT_RETENTION,
  ID_SOURCE,
  type JobSchedulerOptions,
  RETENTION,
  type RetentionOptions,
  SCHEDULER_OPTIONS,
} from "./options.ts";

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
