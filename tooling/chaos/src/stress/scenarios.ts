import { fullDisk } from "./full-disk/scenario.ts";
import { largeJobs } from "./large-jobs/scenario.ts";
import { retention } from "./retention/scenario.ts";
import { limitKeys, limits } from "./rollout/scenario.ts";
import { schedules } from "./schedules/scenario.ts";

export const SCENARIOS = {
  retention,
  schedules,
  limits,
  "limit-keys": limitKeys,
  "large-jobs": largeJobs,
  "full-disk": fullDisk,
};

export type ScenarioName = keyof typeof SCENARIOS;
