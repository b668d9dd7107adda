import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Script, waitFor } from "@belfry/testing/processes";
import { type Case, type Contender, sized } from "../harness/case.ts";
import { machineMs, median, seededIntegers } from "../harness/measure.ts";
import { postgres, sqlite, type StoreKind } from "../queues/belfry.ts";
import { runSql } from "../queues/queue.ts";
import { schedulerFor } from "../workflows/belfry.ts";
import type { Arrival, Report } from "../workflows/wake-worker.ts";

const WORKER = new URL("../workflows/wake-worker.ts", import.meta.url);

/** This process only queues and sends. Both sides have the same parked workflows and the same pauses. */
function reaching(kind: StoreKind, by: "message" | "job"): Contender {
  return {
    needs: kind.needs,
    async measure(place) {
      const { defineJob, defineWorkflow } = await import("@belfry/job-scheduler");
      const [work, waiter] = [defineJob({ name: "work" }), defineWorkflow({ name: "waiter" })];
      const [warmUp, count] = [sized(place, 100), sized(place, 300)];
      const producer = await schedulerFor(kind, place, []);
      // With this process's flags, the worker writes a profile whenever this process does.
      const worker = new Script<Report>(WORKER, { args: [JSON.stringify(place)], execArgv: process.execArgv });
      await worker.message((report) => report === "started");
      const waiters = await producer.queueMany(
        waiter,
        Array.from({ length: warmUp + count }, () => ({})),
      );
      await waitFor(() => worker.messages.filter((report) => report === "parked").length === waiters.length);
      await runSql(place, "ANALYZE");

      const below = seededIntegers();
      const starts: number[] = [];
      const receipts: number[] = [];
      for (const [n, { id }] of waiters.entries()) {
        // At least long enough for the worker to store the outcome and go idle.
        await sleep(10 + below(20));
        const sentAt = machineMs();
        if (by === "job") await producer.queue(work, { payload: { n } });
        else assert.equal(await producer.sendMessage(id, "wake", { n }), "sent");
        const arrival = (await worker.message((report) => typeof report === "object" && report.n === n)) as Arrival;
        if (n < warmUp) continue;
        starts.push(arrival.startedAt - sentAt);
        receipts.push(arrival.receivedAt - sentAt);
      }
      worker.send("exit");
      await worker.exited;
      assert.equal(worker.messages.filter((report) => typeof report === "object").length, waiters.length);
      return { figures: { started: median(starts), received: median(receipts) } };
    },
  };
}

function wakeCase(kind: StoreKind): Case {
  const row = { unit: "ms", subject: "message", against: ["job"], section: "workflows", goal: { atMost: 1 } } as const;
  const work = (until: string): string => `${kind.title}: from a message until ${until}, against a new job's start`;
  return {
    name: `workflows-wake-${kind.name}`,
    rounds: 2,
    onlyByName: true,
    contenders: { message: reaching(kind, "message"), job: reaching(kind, "job") },
    targets: [
      { ...row, work: work("the handler starts"), figure: "started" },
      { ...row, work: work("`waitFor` resolves"), figure: "received" },
    ],
  };
}

export const WORKFLOW_WAKE_CASES: Case[] = [sqlite, postgres].map(wakeCase);
