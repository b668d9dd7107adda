import { type Findings, PATIENTLY, type Scenario, type Stage } from "../scenario.ts";

const PROCESS = new URL("process.ts", import.meta.url);

/** Node's default depends on the machine, and this is the most that it picks. */
const HEAP_LIMIT = "--max-old-space-size=4096";

async function play({ spawn }: Stage, size: number): Promise<Findings> {
  const script = spawn<Partial<Findings>>(PROCESS, { size }, ["--expose-gc", HEAP_LIMIT]);
  // If the process dies, the steps that it did finish show where.
  const { failures = [], tooSlow = [] } = await script
    .message((message) => "failures" in message, PATIENTLY)
    .catch((error: unknown): Partial<Findings> => ({ failures: [String(error)] }));
  return {
    measured: Object.fromEntries(script.messages.flatMap(({ measured = {} }) => Object.entries(measured))),
    failures,
    tooSlow,
  };
}

export const schedules: Scenario = {
  stores: ["memory", "sqlite", "postgres"],
  fullSize: 1_000_000,
  unit: "schedules",
  play,
};
