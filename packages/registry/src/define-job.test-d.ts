import { expectTypeOf, it } from "vitest";
import { z } from "zod";
import { defineJob, JobRegistry, type DefineJob, type JobDefinition } from "./index.ts";

const payload = z.object({ team: z.string(), at: z.string().transform((text) => new Date(text)) });
const contract = defineJob({ name: "digest", payload });

declare function queue<Input, Payload, Result, Context>(
  job: JobDefinition<Input, Payload, Result, Context>,
  input: NoInfer<Input>,
): Result;

it("takes the schema's input from callers and gives its output to the handler", () => {
  const job = contract.handle(({ payload }) => Promise.resolve(payload.at));
  expectTypeOf(queue(job, { team: "ops", at: "2026-01-01" })).toEqualTypeOf<Date>();
});

it("infers the payload from the handler where there is no schema", () => {
  const job = defineJob({ name: "double", handler: ({ payload }: { payload: number }) => payload * 2 });
  expectTypeOf(queue(job, 2)).toEqualTypeOf<number>();
  // @ts-expect-error The handler takes a number.
  queue(job, "2");
});

it("does not compile a wrong payload", () => {
  // @ts-expect-error The team is a string.
  queue(contract, { team: 1, at: "2026-01-01" });
  // @ts-expect-error The team is required.
  queue(contract, { at: "2026-01-01" });
  // @ts-expect-error The handler expects what the schema does not give.
  contract.handle(({ payload }: { payload: number }) => payload);
  // @ts-expect-error The payload has no such field.
  defineJob({ name: "digest", payload, concurrency: { limit: 1, key: ({ user }) => String(user) } });
});

it("does not compile a policy of both forms", () => {
  // @ts-expect-error A list of waits has no factor.
  defineJob({ name: "digest", retry: { delaysMs: [1], factor: 2 } });
});

it("binds the handler's context, and registers definitions of any payload", () => {
  const define: DefineJob<{ attempt: number }> = defineJob;
  const job = define({ name: "count", handler: ({ attempt }) => expectTypeOf(attempt).toEqualTypeOf<number>() });
  new JobRegistry<{ attempt: number }>([job, contract]);
  // @ts-expect-error This registry's handlers get no attempt.
  new JobRegistry<{ id: string }>([job]);
});
