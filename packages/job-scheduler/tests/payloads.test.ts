import { defineJob, JobRegistry } from "@belfry/job-scheduler";
import { describe, expect } from "vitest";
import * as z from "zod";
import { SHARED_STORES } from "./world/places.ts";
import { probe, refusal } from "./world/probes.ts";
import { SECOND, START } from "./world/time.ts";
import { itInMemory, itOn, itOnEveryStore } from "./world/world.ts";

function schemaOf(validate: (value: unknown) => any) {
  return { "~standard": { version: 1 as const, vendor: "test", validate } };
}

describe("a payload", () => {
  itOnEveryStore("reaches the handler as JSON carries it", async (world) => {
    const { job, jobs, payloads } = probe();
    const scheduler = await world.start({ jobs, concurrency: 1 });
    const text = "'; DROP TABLE jobs; -- \0 \ud800 🔔 $1 \\u0000";
    const sent = [undefined, null, false, 0, "", text, { at: new Date(START), gone: undefined, [text]: [1.5] }];
    for (const payload of sent) await scheduler.queue(job, { payload });
    await world.advance();
    expect(payloads()).toStrictEqual([...sent.slice(0, -1), { at: "2030-01-07T00:00:00.000Z", [text]: [1.5] }]);
  });

  itOnEveryStore("is safe from the caller's and the handler's later changes", async (world) => {
    const seen: unknown[] = [];
    const { job, jobs } = probe(({ payload, meta }) => {
      seen.push(structuredClone([payload, meta]));
      payload.count++;
      meta.touched = true;
      throw new Error("again");
    });
    const scheduler = await world.start({ jobs });
    const options = { payload: { count: 1 }, meta: { by: "me" }, retry: { maxAttempts: 2, delaysMs: [1] } };
    const queueing = scheduler.queue(job, options);
    options.payload.count = 99;
    await queueing;
    await world.advance(1);
    expect(seen).toEqual(Array(2).fill([{ count: 1 }, { by: "me" }]));
  });

  itOnEveryStore("is stored as it was given, and parsed once for each attempt", async (world) => {
    const payload = z.object({ at: z.coerce.date(), cents: z.number().transform((euros) => euros * 100) });
    const { job, jobs, payloads } = probe(undefined, { payload });
    const scheduler = await world.start({ jobs });
    const queued = await scheduler.queue(job, { payload: { at: new Date(START), cents: 2 } });
    await world.advance();
    expect(queued.payload).toEqual({ at: "2030-01-07T00:00:00.000Z", cents: 2 });
    expect(payloads()).toEqual([{ at: new Date(START), cents: 200 }]);
  });

  itInMemory("is checked after its round trip, so a schema that wants a Date refuses it at once", async (world) => {
    const { job } = probe(undefined, { payload: z.object({ at: z.date() }) });
    await expect(world.scheduler().queue(job, { payload: { at: new Date() } })).rejects.toEqual(
      refusal("INVALID_PAYLOAD", "payload.at: "),
    );
  });

  itOnEveryStore("that an old worker's schema refuses is retried, and a newer worker takes it", async (world) => {
    const old = probe(undefined, { payload: z.literal("v1") });
    const current = probe(undefined, { payload: z.enum(["v1", "v2"]) });
    const registry = new JobRegistry(old.jobs);
    const scheduler = await world.start({ jobs: registry });
    const { id } = await scheduler.queue(current.job, { payload: "v2" });
    await world.advance();
    expect(await scheduler.job(id)).toMatchObject({ state: "pending", errors: [refusal("INVALID_PAYLOAD")] });

    registry.register(current.job, { replace: true });
    await world.advance(SECOND);
    expect([old.payloads(), current.payloads()]).toEqual([[], ["v2"]]);
  });

  itOn(["memory", "sqlite"], "whose stored text is not JSON fails its job at once, and no other", async (world) => {
    const { job, jobs, payloads } = probe();
    const scheduler = world.scheduler({ jobs });
    const [damaged] = await scheduler.queueMany(job, [{ payload: 1 }, { payload: 2 }]);
    const { backend } = world.tap(scheduler);
    const [row] = await backend.getJobs([damaged!.id]);
    await backend.commit({ update: [{ ...row!, version: 2, payload: "{not json", settings: "nor this" }] });
    await scheduler.runDue();
    expect(payloads()).toEqual([2]);
    expect(await scheduler.job(damaged!.id)).toMatchObject({
      state: "failed",
      attempt: 1,
      errors: [refusal("INVALID_PAYLOAD", "is not JSON")],
    });
  });

  itOn(SHARED_STORES, "of a schedule is checked once and handed to each job", async (world) => {
    const { job, jobs, payloads } = probe(undefined, { payload: z.string().refine(async (text) => text !== "") });
    const scheduler = await world.start({ jobs });
    await expect(scheduler.schedule({ everyMs: 10 }, job, { id: "s", payload: "" })).rejects.toEqual(
      refusal("INVALID_PAYLOAD"),
    );
    await scheduler.schedule({ everyMs: 10 }, job, { id: "s", payload: "hello" });
    await world.advance(20);
    expect(payloads()).toEqual(["hello", "hello"]);
  });
});

describe("any Standard Schema", () => {
  itInMemory("may answer later", async (world) => {
    const { job, jobs, payloads } = probe(undefined, { payload: schemaOf(async (value) => ({ value: [value] })) });
    const scheduler = await world.start({ jobs });
    await scheduler.queue(job, { payload: 1 });
    await world.advance();
    expect(payloads()).toEqual([[1]]);
  });

  itInMemory("has its first issues quoted with their paths", async (world) => {
    const issues = [{ message: "a", path: [{ key: "to" }, 0, "first name"] }, { message: "b" }];
    const job = defineJob({ name: "mail", payload: schemaOf(() => ({ issues })) });
    await expect(world.scheduler().queue(job)).rejects.toEqual(
      refusal("INVALID_PAYLOAD", 'job "mail": payload.to[0]["first name"]: a; payload: b'),
    );
  });

  itInMemory("that throws or rejects refuses the payload", async (world) => {
    const fault = new Error("bug in the schema");
    const validators = [
      () => Promise.reject(fault),
      () => {
        throw fault;
      },
    ];
    for (const validate of validators) {
      const queueing = world.scheduler().queue(defineJob({ name: "mail", payload: schemaOf(validate) }));
      await expect(queueing).rejects.toEqual(refusal("INVALID_PAYLOAD", "bug in the schema"));
      await expect(queueing).rejects.toHaveProperty("cause", fault);
    }
  });
});
