import type { StopOptions } from "../base/call-types.ts";
import type { ScheduleOptions } from "../base/schedule-types.ts";
import { SCHEDULE_OPTIONS } from "../options/calls.ts";
import { checkOptions, checkValue } from "../options/check.ts";
import { declarationOf } from "../options/declaration.ts";
import { FUNCTION } from "../options/fields.ts";
import { configOf, SCHEDULER_OPTIONS, type SchedulerOptionsOf } from "../options/scheduler.ts";
import { callRulesOf, resolveTarget } from "../options/target.ts";
import { declare } from "../policy/schedules/declare.ts";
import type { Declaration } from "../policy/schedules/rule.ts";
import { Announcer } from "../writes/announcer.ts";
import { type JobContext, JobScheduler, type JobSchedulerOptions } from "./job-scheduler.ts";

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
  const config = configOf(schedulerOptions as SchedulerOptionsOf);
  const rules = callRulesOf(config);
  const declaration = declarationOf(rules, text, resolveTarget(rules, fn), scheduleOptions) as Declaration;
  declare(undefined, declaration, { now: Math.floor(config.clock.now()), random: config.random, newId: String });

  const starting = Promise.all([scheduler.schedule(text, fn as () => unknown, scheduleOptions), scheduler.start()]);
  starting.catch((error: unknown) => new Announcer(config.logger, options.events).report(error));
  return { scheduler, stop: (stopOptions) => scheduler.stop(stopOptions) };
}
