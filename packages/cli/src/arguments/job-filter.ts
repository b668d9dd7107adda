import type { JobFilter, JobState } from "@belfry/job-scheduler";
import type { Command } from "commander";
import { someOf } from "./values.ts";

const STATES: JobState[] = ["pending", "paused", "running", "completed", "failed", "cancelled", "skipped", "expired"];

export interface JobFilterOptions {
  state?: readonly JobState[];
  name?: string;
  schedule?: string;
  tag?: string;
}

export function addJobFilter(command: Command): Command {
  return command
    .option("--state <states>", `only jobs in these states: ${STATES.join(", ")}`, someOf(STATES))
    .option("--name <name>", "only jobs of this name")
    .option("--schedule <id>", "only jobs of this schedule")
    .option("--tag <tag>", "only jobs with this tag");
}

/** The filter has only the fields that were given, as the scheduler's bulk methods require. */
export function jobFilter({ state, name, schedule: scheduleId, tag }: JobFilterOptions): JobFilter {
  return Object.fromEntries(
    Object.entries({ state, name, scheduleId, tag }).filter(([, value]) => value !== undefined),
  );
}
