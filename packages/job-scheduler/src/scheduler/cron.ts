import { occasionOf } from "../engine/runtime.ts";
import type { JobContext } from "../execution/context.ts";
import { declarationOf } from "../operations/declaration.ts";
import { resolveTarget } from "../operations/target.ts";
import { SCHEDULE_OPTIONS } from "../options/calls.ts";
import { checkOptions, checkValue } from "../options/check.ts";
import { FUNCTION } from "../options/fields.ts";
import { declare } from "../schedules/declare.ts";
import type { Declaration } from "../schedules/rule.ts";
import type { ScheduleOptions } from "../schedules/types.ts";
import { createRuntime } from "./create-runtime.ts";
import { JobScheduler } from "./job-scheduler.ts";
import { type JobSchedulerOptions, SCHEDULER_OPTIONS } from "./options.ts";
import type { StopOptions } from "./types.ts";

/** The options of `cron`: those of its schedule and of its scheduler, in one object. */
export interface CronOptions<Payload = unknown> extends ScheduleOptions<Payload>, JobSchedulerOptions {}

/** What `cron` returns. */
export interface CronHandle {
  /** The scheduler that runs it, for events, history and control. */
  readonly scheduler: JobScheduler;
  /** Stops it, and resolves once a run in progress has ended. */
  readonly stop: (options?: StopOptions) => Promise<void>;
}

function pick(options: CronOptions, fields: object): CronOptions {
  return Object.fromEntries(Object.entries(options).filter(([name]) => name in fields));
}

/** Runs a function on a cron, in memory, on a scheduler of its own. A mistake in the arguments throws at once. */
export function cron<Payload = unknown>(
  text: string,
  fn: (context: JobContext<Payload>) => unknown,
  options: CronOptions<Payload> = {},
): CronHandle {
  checkValue("the job of cron", fn, FUNCTION);
  checkOptions<CronOptions>("the options of cron", options, { ...SCHEDULE_OPTIONS, ...SCHEDULER_OPTIONS });
  const schedulerOptions = pick(options, SCHEDULER_OPTIONS);
  const scheduleOptions = pick(options, SCHEDULE_OPTIONS);
  const scheduler = new JobScheduler(schedulerOptions);

  // A dry run, since no one awaits the real one. A function has no schema to wait for.
  const runtime = createRuntime(scheduler, schedulerOptions);
  const declaration = declarationOf(runtime, text, resolveTarget(runtime, fn), scheduleOptions) as Declaration;
  declare(undefined, declaration, occasionOf(runtime));

  const starting = Promise.all([scheduler.schedule(text, fn as () => unknown, scheduleOptions), scheduler.start()]);
  starting.catch((error: unknown) => runtime.announcer.report(error));
  return { scheduler, stop: (stopOptions) => scheduler.stop(stopOptions) };
}
