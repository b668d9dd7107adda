import type { JobState, ScheduleState } from "@belfry/job-scheduler";
import { type Span, type Tone, toned } from "../terminal/line.ts";

const TONE: Record<JobState | ScheduleState, Tone> = {
  pending: "busy",
  paused: "warn",
  running: "busy",
  completed: "good",
  failed: "bad",
  cancelled: "faint",
  skipped: "warn",
  expired: "warn",
  active: "good",
  finished: "faint",
};

/** Text in the colour of a state: by default, its name. */
export function inState(state: JobState | ScheduleState, text: string = state): Span {
  return toned(TONE[state], text);
}
