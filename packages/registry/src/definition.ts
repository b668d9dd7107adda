import type { RetryOptions } from "@belfry/retry";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { JobMarker } from "./marker.ts";

/** Of the jobs that are due, those with a higher priority start first. */
export type Priority = "critical" | "high" | "normal" | "low";

/** Does one attempt of a job. What it returns is the job's result. */
export type JobHandler<Payload, Result, Context> = (
  context: Context & { payload: Payload },
) => Result | Promise<Result>;

/** At most `limit` jobs run at once, across all processes. */
export interface ConcurrencyLimit<Payload> {
  /** `Infinity` gives a key with no cap. */
  readonly limit: number;
  /** Gives each key a limit of its own. */
  readonly key?: (payload: Payload) => string | number;
  /** Definitions with the same group count together, key by key. */
  readonly group?: string;
  /**
   * With `limit: 1`, the jobs of a key run in the order in which they were queued. With `"strict"`, one that fails for
   * good holds its key until it is requeued or the key is released.
   */
  readonly ordered?: boolean | "strict";
}

/** In no window of `perMs` do the jobs that start cost more than `limit`, across all processes. */
export interface RateLimit<Payload> extends Omit<ConcurrencyLimit<Payload>, "ordered"> {
  readonly limit: number;
  readonly perMs: number;
  /** What a job counts as: a whole number from 1. The default is 1. */
  readonly cost?: (payload: Payload) => number;
}

/** What `defineJob` takes. Callers queue an `Input`; the handler gets the `Payload` that the schema makes of it. */
export interface JobConfig<Input = unknown, Payload = Input, Result = unknown, Context = unknown> {
  /** Stored with each job, so it must stay the same across deploys. */
  readonly name: string;
  /** Any Standard Schema, such as one from zod, valibot or arktype. */
  readonly payload?: StandardSchemaV1<Input, Payload>;
  /** Without one, the definition is a contract: it can be queued here and handled elsewhere. */
  readonly handler?: JobHandler<Payload, Result, Context>;
  readonly retry?: RetryOptions;
  /** How long one attempt may take. `Infinity` is no limit. */
  readonly timeoutMs?: number;
  readonly priority?: Priority;
  readonly concurrency?: ConcurrencyLimit<Payload>;
  readonly rateLimit?: RateLimit<Payload>;
  /** After each turn, a key goes to the back of the line. It is the concurrency key, else the rate key, else the name. */
  readonly fair?: boolean;
  /** Queued once, with `{ id, name, payload, error }`, in the write that ends a job of this kind as `failed`. */
  readonly onFailure?: AnyJobDefinition<Context>;
}

/** A kind of job: a name, a handler and its settings. */
export interface JobDefinition<Input = unknown, Payload = Input, Result = unknown, Context = unknown> extends JobConfig<
  Input,
  Payload,
  Result,
  Context
> {
  /** A copy of this definition with `handler`. */
  handle<Handled>(handler: JobHandler<Payload, Handled, Context>): JobDefinition<Input, Payload, Handled, Context>;
  /** Declares the result of a definition that has no handler to infer it from. It changes only the types. */
  returns<Declared>(): JobContract<Input, Payload, Declared, Context>;
}

/** A definition that has declared its result, which its handler must then give. */
export interface JobContract<
  Input = unknown,
  Payload = Input,
  Result = unknown,
  Context = unknown,
> extends JobDefinition<Input, Payload, Result, Context> {
  /** A copy of this definition with `handler`. */
  handle(handler: JobHandler<Payload, Result | JobMarker, Context>): JobContract<Input, Payload, Result, Context>;
  /** It throws. Only with an overload does TypeScript let a contract stand for a definition that takes any handler. */
  handle(): never;
}

/** Payloads go both in and out, so only `any` admits them all. */
// oxlint-disable-next-line typescript/no-explicit-any
type Any = any;

/** A definition of any payload and result, whose handler needs no more than a `Context`. */
export interface AnyJobDefinition<Context = unknown> extends JobConfig<Any, Any, unknown, Context> {
  /** A copy of this definition with `handler`. */
  handle<Handled>(handler: JobHandler<Any, Handled, Any>): JobDefinition<Any, Any, Handled, Any>;
  /** Declares the result of a definition that has no handler to infer it from. It changes only the types. */
  returns<Declared>(): JobContract<Any, Any, Declared, Any>;
}

/** The type of `defineJob` for handlers that get a `Context`. */
export type DefineJob<Context> = <Payload = unknown, Result = unknown, Input = Payload>(
  config: JobConfig<Input, Payload, Result, Context>,
) => JobDefinition<Input, Payload, Result, Context>;

export const BRAND: symbol = Symbol.for("belfry.definition");

/** Whether `value` was made by `defineJob`, in any copy of this package. */
export function isJobDefinition<Context = unknown>(value: unknown): value is AnyJobDefinition<Context> {
  return typeof value === "object" && value !== null && BRAND in value;
}
