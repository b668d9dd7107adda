import { type JobContext, PermanentError, skip, snooze } from "@belfry/job-scheduler";
import type { Run } from "../checks/records.ts";
import type { Simulation } from "../simulation.ts";
import type { Host } from "../world/host.ts";
import { callAtRandom } from "./calls.ts";
import type { Payload } from "./kinds.ts";

const FAILURE = new Error("the handler failed");
const PERMANENT = new PermanentError("the handler gave up");
export const SNOOZE_MS = 700;

const ENDINGS = [
  ...Array<"returned">(10).fill("returned"),
  ...(["threw", "threw", "threw", "gave up", "snoozed", "skipped"] as const),
];

function end({ world }: Simulation, run: Run, habit: Payload["habit"]): unknown {
  const chosen = habit === "instant" ? "returned" : world.dice.pick(ENDINGS);
  const ending = habit === "fail" ? "threw" : chosen;
  run.ending ??= { how: ending, at: world.clock.now() };
  if (ending === "threw") throw world.dice.pick([FAILURE, "text", undefined]) as Error;
  if (ending === "gave up") throw PERMANENT;
  if (ending === "snoozed") return snooze(SNOOZE_MS);
  return ending === "skipped" ? skip("by its handler") : run.id;
}

/** It ignores its signal, so what it does after an abort must not count. */
async function work(simulation: Simulation, host: Host, context: JobContext, run: Run): Promise<unknown> {
  const { dice, stormy } = simulation.world;
  if (stormy && dice.chance(0.15)) await callAtRandom(simulation, host, "from a handler");
  if (dice.chance(0.2)) void context.progress(run.id);
  await host.clock.sleep(dice.chance(0.3) && stormy ? dice.between(0, 9000) : dice.duration(2000));
  if (dice.chance(0.2)) void context.progress(run.id);
  return end(simulation, run, (context.payload as Payload).habit);
}

const never = (): Promise<never> => new Promise(() => {});

/** The handler of every job. */
export function handle(simulation: Simulation, host: Host, context: JobContext): unknown {
  const { world, runs, cluster } = simulation;
  const run = host.clock.alive ? runs.begin(host, context) : undefined;
  if (!run) return never();
  const { habit } = context.payload as Payload;
  if (habit === "kill" && world.allows("crash")) {
    cluster.crash(host);
    return never();
  }
  if (habit === "instant") {
    // Its siblings are claimed and waiting, which is when a cancel or a pause is hardest to honour.
    if (world.stormy && world.dice.chance(0.03)) void callAtRandom(simulation, host, "from a handler");
    return end(simulation, run, habit);
  }
  if (world.dice.chance(0.04)) return never();
  return world.dice.chance(0.3) ? end(simulation, run, habit) : work(simulation, host, context, run);
}
