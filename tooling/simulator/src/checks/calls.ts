import type { LastingFaults } from "../lasting/lasting-faults.ts";
import type { Work } from "../lasting/fault.ts";
import type { Answer } from "../world/host.ts";
import type { Payload } from "../world/kinds.ts";
import { isInjected } from "../world/link.ts";
import type { Process } from "../world/process.ts";
import type { World } from "../world/world.ts";

const STOP_MARGIN_MS = 3000;

/** Room for the round trips of a healthy call, and of the calls that it queues behind. */
const ANSWER_WITHIN_MS = 2000;

function workOf({ method, args }: Answer): Work | undefined {
  if (method === "schedule") return { kind: method, scheduleId: (args[2] as { id: string }).id };
  if (method !== "queue") return undefined;
  const [{ name }, { payload }] = args as [{ name: string }, { payload: Payload }];
  return { kind: method, name, payload };
}

/** `stop` keeps to its time whatever the store does. `queue` and `schedule` neither wait for nor fail with another's fault. */
export function checkAnswer(world: World, lasting: LastingFaults, host: Process, answer: Answer): void {
  const { method, args, since, awakeMs, error } = answer;
  if (method === "stop") {
    const [{ graceMs }] = args as [{ graceMs: number }];
    if (awakeMs <= graceMs + STOP_MARGIN_MS) return;
    return world.fail("clean stop", `stop took ${awakeMs} ms on ${host.name}, with a grace of ${graceMs} ms`);
  }
  const work = workOf(answer);
  if (!work || since <= world.troubledUntil + ANSWER_WITHIN_MS || lasting.hinder(host, work, since)) return;
  if (lasting.current) world.count("unrelated call");
  const call = `${method} on ${host.name}, called at ${since},`;
  if (isInjected(error)) world.fail("unrelated calls", `${call} failed with a fault that was not its own`);
  if (awakeMs > ANSWER_WITHIN_MS) world.fail("unrelated calls", `${call} took ${awakeMs} ms`);
}
