export {
  type EventSink,
  JOB_SCHEDULER_EVENTS,
  type JobEvent,
  type JobSchedulerEvents,
  type ScheduleEvent,
} from "./base/event-types.ts";
