import { FakeClock } from "@belfry/clock";
import { memoryStore } from "@belfry/store";
import { backendOf } from "@belfry/store/internal";
import { expect, it } from "vitest";
import { jobRow } from "../../tests/world/rows.ts";
import { snooze } from "../base/markers.ts";
import { Pacer } from "../base/pacer.ts";
import { Time } from "../base/time.ts";
import { Announcer } from "../writes/announcer.ts";
import { Attempt } from "./attempt.ts";
import { Executor } from "./executor.ts";
import type { Decision } from "./outcome.ts";
import type { Runner } from "./runner.ts";

it("runs any runner inside the middleware, with a lease that it can write under", async () => {
  const clock = new FakeClock(0);
  const backend = backendOf(memoryStore());
  await backend.commit({ insert: [jobRow()] });
  const handledNames = { names: ["work"], limits: new Map() };
  const { jobs } = await backend.claim({
    now: 0,
    storeClock: false,
    handledNames,
    count: 1,
    limitedCount: 0,
    leaseMs: 9,
  });
  const order: string[] = [];
  const runner: Runner = {
    schema: undefined,
    async run({ id }, { job }) {
      order.push("runner");
      await backend.commit({ holding: [job], records: [{ kind: "step", scope: id, key: "first", value: "1" }] });
      return snooze(500);
    },
  };

  const decision = await new Promise<Decision | undefined>((resolve) => {
    const parts = {
      backend,
      findRunner: () => runner,
      middleware: [(_, next) => (order.push("middleware"), next())],
      scheduler: undefined,
      announcer: new Announcer(console, undefined),
      telemetry: { startAttempt: () => undefined },
      clock,
      time: new Time(clock, backend, true),
      pacer: new Pacer(clock),
      random: Math.random,
      leaseMs: 9,
    };
    new Executor(parts, (_, decided) => resolve(decided)).start(new Attempt(jobs[0]!, 0, 0), 0);
  });
  expect([order, decision!.row]).toMatchObject([
    ["middleware", "runner"],
    { state: "pending", runAt: 500, attempts: 0 },
  ]);
  expect(await backend.listRecords({ kind: "step", limit: 9 })).toMatchObject([{ key: "first" }]);
});
