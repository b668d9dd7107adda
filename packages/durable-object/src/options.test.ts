import { defineJob, JobRegistry, memoryStore } from "@belfry/job-scheduler";
import { expect, it } from "vitest";
import { Storage } from "../tests/storage.ts";
import { durableScheduler } from "./index.ts";

const target = { remind() {}, count: 1 };

it.each<[unknown, string]>([
  [null, "must be an object"],
  [{ target, method: ["remind"] }, 'did you mean "methods"?'],
  [{ store: memoryStore() }, 'unknown option "store"'],
  [{ methods: ["remind"] }, "with a target"],
  [{ target, methods: "remind" }, "must be a list"],
  [{ target, methods: [7] }, "each of methods must be text"],
  [{ target, methods: ["remnid"] }, 'target["remnid"] must be a method'],
  [{ target, methods: ["count"] }, 'target["count"] must be a method'],
  [{ target, methods: ["remind"], jobs: new JobRegistry() }, "not a JobRegistry"],
  [{ setAlarm: true }, "setAlarm must be a function"],
  [{ maxPayloadBytes: 2_000_000 }, "from 1 to 524288"],
  [{ retention: { completedMs: -1 } }, "retention.completedMs"],
])("refuses the options %j", (options, message) => {
  expect(() => durableScheduler({ storage: new Storage() }, options as never)).toThrow(
    expect.objectContaining({ code: "JOB_SCHEDULER.INVALID_OPTIONS", message: expect.stringContaining(message) }),
  );
});

it.each([undefined, {}, new Storage()])("refuses what is not a Durable Object's ctx (%#)", (ctx) => {
  expect(() => durableScheduler(ctx as never)).toThrow("pass this.ctx");
});

it("refuses a name that is both a method and a definition", () => {
  const options = { target, methods: ["remind"], jobs: [defineJob({ name: "remind" })] };
  expect(() => durableScheduler({ storage: new Storage() }, options)).toThrow("DUPLICATE_NAME");
});
