import { createJobScheduler, cron, defineJob, JobRegistry, skip, snooze } from "@belfry/job-scheduler";
import { describe, expectTypeOf, it } from "vitest";
import * as z from "zod";

const contract = defineJob({
  name: "invoice",
  payload: z.object({ customer: z.string(), due: z.iso.date().transform((text) => new Date(text)) }),
});
const invoice = contract.handle(async ({ payload }) => ({ cents: 100, due: payload.due }));
const sweep = defineJob({ name: "sweep", handler: ({ attempt }) => (attempt > 1 ? skip() : attempt ? snooze(1) : 3) });
const scheduler = createJobScheduler({ jobs: [invoice, sweep] });
const payload = { customer: "acme", due: "2030-01-07" };

describe("a payload", () => {
  it("reaches the handler and the keys as the schema's output, with the scheduler's context", () => {
    defineJob({
      ...contract,
      concurrency: { limit: 1, key: ({ due }) => due.getTime() },
      handler(context) {
        expectTypeOf(context.payload).toEqualTypeOf<{ customer: string; due: Date }>();
        expectTypeOf(context.signal).toEqualTypeOf<AbortSignal>();
        expectTypeOf(context.scheduler).toEqualTypeOf<typeof scheduler>();
      },
    });
  });

  it("is queued and scheduled as the schema's input", async () => {
    expectTypeOf((await scheduler.queue(contract, { payload })).payload).toEqualTypeOf<typeof payload>();
    await scheduler.queueMany(invoice, [{ payload, delayMs: 1 }]);
    await scheduler.schedule("@daily", invoice, { id: "daily", payload });
  });

  it("does not compile if it is wrong or missing", async () => {
    // @ts-expect-error -- the wrong type
    await scheduler.queue(invoice, { payload: { ...payload, customer: 7 } });
    // @ts-expect-error -- the schema's output
    await scheduler.queue(invoice, { payload: { ...payload, due: new Date() } });
    // @ts-expect-error -- no options
    await scheduler.queue(invoice);
    // @ts-expect-error -- no payload
    await scheduler.queue(invoice, { delayMs: 1 });
    // @ts-expect-error -- one entry lacks a field
    await scheduler.queueMany(invoice, [{ payload }, { payload: { customer: "acme" } }]);
    // @ts-expect-error -- the wrong type
    await scheduler.schedule("@daily", invoice, { id: "daily", payload: "acme" });
    // @ts-expect-error -- no payload
    await scheduler.schedule("@daily", invoice, { id: "daily" });
  });

  it("may be left out where there is no schema", async () => {
    await scheduler.queue(sweep);
    await scheduler.queue("sweep", { payload: 1 });
    await scheduler.schedule("@daily", () => {});
    cron("@daily", (context) => expectTypeOf(context.payload).toEqualTypeOf<string>(), { payload: "text" });
  });
});

describe("a result", () => {
  it("is inferred from the handler, as JSON gives it back", async () => {
    const job = await scheduler.queue(invoice, { payload });
    expectTypeOf(job.result).toEqualTypeOf<{ cents: number; due: string } | undefined>();
    expectTypeOf(await scheduler.result(job.id)).toEqualTypeOf<{ cents: number; due: string }>();
    expectTypeOf(await scheduler.result((await scheduler.queue(async () => [1])).id)).toEqualTypeOf<number[]>();
  });

  it("may be a recursive type, a tuple, any or nothing", async () => {
    type Json = string | number | null | Json[] | { [key: string]: Json };
    const resultOf = async <Result>(value: Result) => scheduler.result((await scheduler.queue(() => value)).id);
    expectTypeOf(await scheduler.result((await scheduler.queue((): Json => 1)).id)).toEqualTypeOf<Json>();
    expectTypeOf(await resultOf<[string, number]>(["a", 1])).toEqualTypeOf<[string, number]>();
    expectTypeOf(await resultOf([{ at: new Date() }])).toEqualTypeOf<{ at: string }[]>();
    expectTypeOf(await scheduler.result((await scheduler.queue(() => JSON.parse("1"))).id)).toBeAny();
    expectTypeOf(await scheduler.result((await scheduler.queue(() => {})).id)).toBeVoid();
  });

  it("leaves out snooze and skip", async () => {
    expectTypeOf(await scheduler.result((await scheduler.queue(sweep)).id)).toBeNumber();
  });

  it("is unknown for a plain id, unless the caller says", async () => {
    expectTypeOf(await scheduler.result("job_1")).toBeUnknown();
    expectTypeOf(await scheduler.result<number>("job_1")).toBeNumber();
  });
});

describe("options and events", () => {
  it("do not compile with an unknown name or value", async () => {
    createJobScheduler({ jobs: new JobRegistry([invoice]) });
    // @ts-expect-error -- it is tz
    createJobScheduler({ timezone: "UTC" });
    // @ts-expect-error -- no such priority
    await scheduler.queue(sweep, { priority: "urgent" });
    // @ts-expect-error -- no such event
    scheduler.on("job:done", () => {});
    scheduler.on("job:complete", ({ durationMs }) => expectTypeOf(durationMs).toBeNumber());
  });
});

it("lets requeue and requeueMany be given to map, as 0.1.0 did", () => {
  expectTypeOf(["id"].map(scheduler.requeue.bind(scheduler))).toEqualTypeOf<ReturnType<typeof scheduler.requeue>[]>();
  expectTypeOf([{ name: "a" }].map(scheduler.requeueMany.bind(scheduler))).toEqualTypeOf<Promise<number>[]>();
});

it("lets stats and snooze be callbacks, as 0.1.0 did", () => {
  const counts = Promise.resolve("text").then(scheduler.stats.bind(scheduler));
  expectTypeOf(counts).toEqualTypeOf<ReturnType<typeof scheduler.stats>>();
  expectTypeOf([1].map(snooze)).toEqualTypeOf<ReturnType<typeof snooze>[]>();
});
