import type { RetryOptions } from "@belfry/retry";
import type { QueueOptions, TransactionOptions } from "./call-types.ts";
import type { Definition } from "./handler-context.ts";
import type { JobError } from "./job-types.ts";
import type { Sendable } from "./value-types.ts";

/** Marks a definition as a workflow's. It is enumerable, so that a definition which is derived from it is one too. */
export const WORKFLOW: unique symbol = Symbol.for("belfry.workflow");

export function isWorkflow(definition: Definition | undefined): boolean {
  return definition !== undefined && WORKFLOW in definition;
}

/** The options of `step.run`. Each is the job's by default. */
export interface StepOptions {
  /** Laid over the job's policy, field by field. */
  retry?: RetryOptions | undefined;
  /** How long one attempt of the step may take. `Infinity` is no limit. */
  timeoutMs?: number | undefined;
}

/** The options of `step.waitFor`. */
export interface WaitOptions<Topic extends string = string, Schema = unknown> {
  /** The default is the step's name alone. */
  topics?: readonly Topic[] | undefined;
  /** Counted from when the step is first reached. Without it, the step waits for ever. */
  timeoutMs?: number | undefined;
  /** Any Standard Schema. A value that it refuses is logged and passed over. */
  schema?: Schema | undefined;
}

/** The options of `step.call`, and of each entry of `step.map`. A child takes no `uniqueKey`. */
export type ChildOptions<Input = unknown> = Omit<
  QueueOptions<Input>,
  "uniqueKey" | "onDuplicate" | "uniqueForMs" | "maxWaitMs"
>;

/** A job's id, or the name and `uniqueKey` of an unfinished job. */
export type MessageTarget = string | { name: string; uniqueKey: string };

/** The options of `sendMessage`. */
export interface MessageOptions extends TransactionOptions {
  /** A job takes only the first message that has this key. */
  key?: string | undefined;
}

/** What `sendMessage` resolves to. */
export type MessageOutcome = "sent" | "duplicate" | "ended" | "not-found";

/** The options of `requeue` and `requeueMany`. */
export interface RequeueOptions {
  /** A workflow forgets its steps and messages, and starts over with new keys. */
  fresh?: boolean | undefined;
  /** A new payload, or a function from each job's payload to its new one. */
  // oxlint-disable-next-line typescript/no-explicit-any -- an old payload is often one that fits no type
  payload?: ((old: any) => unknown) | object | string | number | boolean | null | undefined;
}

/** The payload of an `onFailure` job. */
export interface JobFailure<Payload = unknown> {
  /** Of the job that failed, like the rest. */
  id: string;
  name: string;
  payload: Sendable<Payload>;
  error: JobError;
}
