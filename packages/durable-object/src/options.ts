import { defineJob, type JobContext, JobRegistry, type JobSchedulerOptions } from "@belfry/job-scheduler";
import {
  checkOptions,
  checkValue,
  field,
  type Fields,
  SCHEDULER_OPTIONS,
  schedulerError,
} from "@belfry/job-scheduler/internal";
import type { SetAlarm } from "./object-alarm.ts";
import type { AlarmInfo, ObjectState } from "./platform.ts";

/** What a method gets after its payload, and what a definition's handler gets in a Durable Object. */
export interface DurableJobContext<Payload = unknown> extends JobContext<Payload> {
  /** What was passed to `alarm()`. */
  readonly alarmInfo: AlarmInfo | undefined;
}

/** The options of `durableScheduler`: those of any scheduler but `store` and `keepAlive`, and these. */
export interface DurableSchedulerOptions extends Omit<JobSchedulerOptions, "store" | "keepAlive"> {
  /** The object that has the `methods`: usually `this`. */
  target?: object | undefined;
  /** The methods that jobs may call, as `method(payload, context)`. A job's name is that of its method. */
  methods?: readonly string[] | undefined;
  /**
   * For an object that has an alarm of its own: called in place of the platform's `setAlarm` with the time at which the
   * scheduler next needs `alarm()`, which may be past, or with null for never.
   */
  setAlarm?: SetAlarm | undefined;
}

/** A row holds 2 MB, and the rest of it is for the job's result, progress and errors. */
const MOST_PAYLOAD_BYTES = 512 * 1024;

function fields(): Fields<DurableSchedulerOptions> {
  const { store, keepAlive, ...common } = SCHEDULER_OPTIONS;
  return {
    ...common,
    maxPayloadBytes: field.count(MOST_PAYLOAD_BYTES),
    target: field.ANY,
    methods: field.ANY,
    setAlarm: field.FUNCTION,
  };
}

export function checkArguments(ctx: ObjectState, options: DurableSchedulerOptions): void {
  const storage = {
    ...field.withMethods("transactionSync", "setAlarm"),
    rule: "a Durable Object's storage; pass this.ctx",
  };
  checkValue("ctx.storage", (ctx as ObjectState | undefined)?.storage, storage);
  checkOptions("the options of durableScheduler", options, fields());
}

/** The given definitions, and one for each listed method. */
export function registryOf({ jobs = [], target, methods }: DurableSchedulerOptions): JobRegistry {
  if (methods === undefined) return Array.isArray(jobs) ? new JobRegistry(jobs) : (jobs as JobRegistry);
  if (!Array.isArray(methods) || Object(target) !== target) {
    throw schedulerError(
      "INVALID_OPTIONS",
      'methods must be a list, with a target: { target: this, methods: ["remind"] }',
    );
  }
  // Objects share module scope, so a registry there would send one object's jobs to another object's methods.
  if (!Array.isArray(jobs))
    throw schedulerError("INVALID_OPTIONS", "beside methods, jobs must be a list, not a JobRegistry");
  const registry = new JobRegistry(jobs);
  const owner = target as Record<string, (payload: unknown, context: JobContext) => unknown>;
  for (const name of methods as string[]) {
    checkValue("each of methods", name, field.text());
    checkValue(`target[${JSON.stringify(name)}]`, owner[name], {
      ...field.FUNCTION,
      rule: "a method, as methods lists it",
    });
    const handler = (context: JobContext): unknown => (owner[name] as (typeof owner)[string])(context.payload, context);
    registry.register(defineJob({ name, handler }));
  }
  return registry;
}
