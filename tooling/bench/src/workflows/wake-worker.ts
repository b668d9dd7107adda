// The worker of the wake cases. It tells when each handler started, and when it had what was sent to it.
import { defineJob, defineWorkflow } from "@belfry/job-scheduler";
import type { Place } from "../harness/case.ts";
import { machineMs } from "../harness/measure.ts";
import { postgres, sqlite } from "../queues/belfry.ts";
import type { Payload } from "../queues/queue.ts";
import { schedulerFor } from "./belfry.ts";

export interface Arrival extends Payload {
  readonly startedAt: number;
  readonly receivedAt: number;
}

export type Report = Arrival | "started" | "parked";

const place = JSON.parse(process.argv[2]!) as Place;
const report = (message: Report): void => void process.send!(message);

const work = defineJob<Payload>({
  name: "work",
  handler({ payload: { n } }) {
    const now = machineMs();
    report({ n, startedAt: now, receivedAt: now });
  },
});

const waiter = defineWorkflow({
  name: "waiter",
  async handler({ step }) {
    const startedAt = machineMs();
    const { value } = await step.waitFor<Payload>("wake");
    report({ n: value.n, startedAt, receivedAt: machineMs() });
  },
});

const scheduler = await schedulerFor(place.postgresUrl ? postgres : sqlite, place, [work, waiter]);
scheduler.on("job:parked", () => report("parked"));
await scheduler.start();
process.once("message", () => process.exit(0)).once("disconnect", () => process.exit(1));
report("started");
