import type { Clock } from "@belfry/clock";
import type { Telemetry } from "@belfry/otel";
import type { JobRegistry } from "@belfry/registry";
import type { Random } from "@belfry/retry";
import type { StoreBackend } from "@belfry/store/internal";
import type { Announcer } from "../events/announcer.ts";
import type { JobContext, Middleware } from "../execution/context.ts";
import type { JsonKind } from "../jobs/json.ts";
import type { JobScheduler } from "../scheduler/job-scheduler.ts";
import type { Occasion } from "../schedules/cursor.ts";
import type { IdSource } from "./ids.ts";
import type { NewsListener } from "./news.ts";
import type { Pacer } from "./pacer.ts";
import type { Time } from "./time.ts";

export interface Retention {
  readonly completedMs: number;
  readonly failedMs: number;
}

/** The settings and services that all parts of one scheduler share. */
export interface Runtime {
  readonly scheduler: JobScheduler;
  readonly backend: StoreBackend;
  readonly listeners: Set<NewsListener>;
  readonly registry: JobRegistry<JobContext>;
  readonly middleware: readonly Middleware[];
  readonly clock: Clock;
  readonly time: Time;
  readonly pacer: Pacer;
  readonly random: Random;
  readonly ids: IdSource;
  readonly announcer: Announcer;
  readonly telemetry: Telemetry;
  readonly concurrency: number;
  readonly tz: string;
  readonly leaseMs: number;
  readonly pollMs: number;
  readonly payloadKind: JsonKind;
  readonly retention: Retention;
  readonly keepAlive: boolean;
  /** No other process can see the store, since the scheduler made it. */
  readonly ownsStore: boolean;
}

export const JOB_ID_PREFIX = "job_";

export function occasionOf({ time, random, ids }: Runtime): Occasion {
  const now = time.now();
  return { now, random, newId: () => JOB_ID_PREFIX + ids(now) };
}
