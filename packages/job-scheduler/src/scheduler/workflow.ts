import * as registry from "@belfry/registry";
import type { ChildResult, Message, StepContext } from "@belfry/workflow";
import type { JobId, OptionsArgument, QueueOptions, Stored, WithPayload } from "../base/call-types.ts";
import type { JobMarker } from "../base/markers.ts";
import { type ChildOptions, type StepOptions, type WaitOptions, WORKFLOW } from "../base/workflow-types.ts";
import type { JobContext, JobTarget } from "./job-scheduler.ts";

/** What comes back of a value that a step's function or a handler returned. */
type Outcome<Result> = Stored<Exclude<Result, JobMarker>>;

// oxlint-disable-next-line typescript/no-explicit-any -- a message can be anything before its schema has seen it
type Schema<Value> = NonNullable<registry.JobConfig<any, Value>["payload"]>;

/** Makes the steps of a workflow. A step is known by its name, and by how many steps of that name came before it. */
export interface Step {
  /** Runs `fn` until it succeeds, and stores its result as JSON. From then on, the step answers from the store. */
  readonly run: <Result>(
    name: string,
    fn: (context: StepContext) => Result | PromiseLike<Result>,
    options?: StepOptions,
  ) => Promise<Outcome<Result>>;
  /** Waits for a number of milliseconds, or until a `Date`. The time is fixed when the step is first reached. */
  readonly sleep: (name: string, msOrDate: number | Date) => Promise<void>;
  /** Takes the oldest unread message on its topics, or resolves to `undefined` at its timeout. */
  readonly waitFor: {
    <Value = unknown, const Topic extends string = string>(
      name: string,
      options?: WaitOptions<Topic, Schema<Value>> & { timeoutMs?: undefined },
    ): Promise<Message<Value, Topic>>;
    <Value = unknown, const Topic extends string = string>(
      name: string,
      options?: WaitOptions<Topic, Schema<Value>>,
    ): Promise<Message<Value, Topic> | undefined>;
  };
  /** Queues a child job exactly once, and resolves to its result. It throws `STEP_FAILED` unless the child completes. */
  readonly call: <Input = unknown, Result = unknown>(
    name: string,
    job: JobTarget<Input, Result>,
    ...options: OptionsArgument<ChildOptions<NoInfer<Input>>, NoInfer<Input>>
  ) => Promise<Outcome<Result>>;
  /** Queues a child for each entry, and resolves to how each ended, in their order. A failed child does not make it throw. */
  readonly map: <Input = unknown, Result = unknown>(
    name: string,
    job: JobTarget<Input, Result>,
    entries: readonly WithPayload<ChildOptions<NoInfer<Input>>, NoInfer<Input>>[],
  ) => Promise<ChildResult<Outcome<Result>>[]>;
  /** Queues an independent job exactly once, and resolves to its id. */
  readonly queue: <Input = unknown, Result = unknown>(
    name: string,
    job: JobTarget<Input, Result>,
    ...options: OptionsArgument<QueueOptions<NoInfer<Input>>, NoInfer<Input>>
  ) => Promise<JobId<Outcome<Result>>>;
}

/** What a workflow's handler gets. */
export interface WorkflowContext<Payload = unknown> extends JobContext<Payload> {
  readonly step: Step;
}

/** What `defineWorkflow` takes: all that `defineJob` does. */
export interface WorkflowConfig<Input = unknown, Payload = Input, Result = unknown> extends Omit<
  registry.JobConfig<Input, Payload, Result, JobContext>,
  "handler"
> {
  /** It runs again from the top after each wait, crash or deploy. Without one, the definition is a contract. */
  readonly handler?: registry.JobHandler<Payload, Result, WorkflowContext>;
}

/** A kind of job whose handler is made of steps. It goes wherever a job's definition does. */
export interface WorkflowDefinition<Input = unknown, Payload = Input, Result = unknown> extends registry.JobDefinition<
  Input,
  Payload,
  Result,
  JobContext
> {
  /** A copy of this definition with `handler`. */
  handle<Handled>(
    handler: registry.JobHandler<Payload, Handled, WorkflowContext>,
  ): WorkflowDefinition<Input, Payload, Handled>;
  /** Declares the result of a definition that has no handler to infer it from. It changes only the types. */
  returns<Declared>(): WorkflowContract<Input, Payload, Declared>;
}

/** A workflow's definition that has declared its result, which its handler must then give. */
export interface WorkflowContract<Input = unknown, Payload = Input, Result = unknown> extends WorkflowDefinition<
  Input,
  Payload,
  Result
> {
  /** A copy of this definition with `handler`. */
  handle(
    handler: registry.JobHandler<Payload, Result | JobMarker, WorkflowContext>,
  ): WorkflowContract<Input, Payload, Result>;
  /** It throws. Only with an overload does TypeScript let a contract stand for a definition that takes any handler. */
  handle(): never;
}

/** Defines a workflow. The payload's type comes from its schema, and the result's from its handler. */
export function defineWorkflow<Payload = unknown, Result = unknown, Input = Payload>(
  config: WorkflowConfig<Input, Payload, Result>,
): WorkflowDefinition<Input, Payload, Result> {
  const checked = registry.defineJob(config as registry.JobConfig);
  return registry.defineJob({ ...checked, [WORKFLOW]: true } as registry.JobConfig) as WorkflowDefinition<
    Input,
    Payload,
    Result
  >;
}
