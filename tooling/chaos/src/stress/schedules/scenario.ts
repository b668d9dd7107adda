import { type Findings, PATIENTLY, type Scenario } from "../scenario.ts";

const PROCESS = new URL("process.ts", import.meta.url);

/** Node's default depends on the machine, and this is the most that it picks. */
const HEAP_LIMIT = "--max-old-space-size=4096";

export const schedules: Scenario = {
  stores: ["memory", "sqlite", "postgres"],
  fullSize: 1_000_000,
  unit: "schedules",
  play: ({ spawn }, size) =>
    spawn<Findings>(PROCESS, { size }, ["--expose-gc", HEAP_LIMIT]).message(undefined, PATIENTLY),
};
