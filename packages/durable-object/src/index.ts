export { type DurableScheduler, durableScheduler } from "./durable-scheduler.ts";
export type { DurableJobContext, DurableSchedulerOptions } from "./options.ts";
export type { AlarmInfo, ObjectState } from "./platform.ts";
