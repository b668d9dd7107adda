import { show } from "@belfry/errors/internal";
import { type Message, type StepContext, type StepKind, WORKFLOW_LIMITS } from "@belfry/workflow";
import {
  driveRun,
  driveSleep,
  driveWaitFor,
  nestedStep,
  type Replay,
  type Returned,
  type StepCall,
} from "@belfry/workflow/internal";
import { later } from "../base/bounds.ts";
import type { QueueOptions } from "../base/call-types.ts";
import { describeError } from "../base/describe-error.ts";
import { aboutEntry, schedulerError } from "../base/error-codes.ts";
import type { Definition } from "../base/handler-context.ts";
import { fromJson, type JsonKind, toJson } from "../base/json.ts";
import { instructionIn } from "../base/markers.ts";
import type { StepOptions, WaitOptions } from "../base/workflow-types.ts";
import { isPermanent } from "../execution/outcome.ts";
import { SLEEP, STEP, STEP_NAME, WAIT } from "../options/calls.ts";
import { checkOptions, checkValue, epochMs } from "../options/check.ts";
import { FUNCTION } from "../options/fields.ts";
import { retryOver } from "../options/template.ts";
import { snoozeHold } from "../policy/holds.ts";
import { parsePayload } from "../policy/jobs/payload.ts";
import type { Along } from "./along.ts";
import { insideStep } from "./inside-step.ts";
import { JobSteps, type JobStepsParts } from "./job-steps.ts";
import type { Session } from "./session.ts";

type Schema = NonNullable<Definition["payload"]>;
type Driving = Pick<StepCall<Along>, "drive" | "read">;

const RESULT: JsonKind = {
  label: "result",
  maxBytes: WORKFLOW_LIMITS.resultBytes,
  invalid: "INVALID_PAYLOAD",
  tooLarge: "PAYLOAD_TOO_LARGE",
};

const NO_OPTIONS = {};

function returnedOf(session: Session, value: unknown): Returned<Along> {
  const instruction = instructionIn(value);
  if (!instruction) return { result: fromJson(toJson(value, RESULT)) };
  if (!("snoozeMs" in instruction)) {
    throw schedulerError("INVALID_OPTIONS", "a step cannot return skip(); return it from the handler");
  }
  const { job, startedUnder } = session.attempt;
  const until = later(session.now(), instruction.snoozeMs);
  const hold = instruction.hold ? snoozeHold({ ...job, runAt: until }, startedUnder!.limits.get(job.name)) : undefined;
  return { until, along: { hold } };
}

function running(session: Session, name: string, fn: (context: StepContext) => unknown, options: StepOptions): Driving {
  checkValue("its function", fn, FUNCTION);
  checkOptions("its options", options, STEP);
  const { settings, keyPrefix } = session;
  const call = {
    work: (context: StepContext) => insideStep.run({ run: session, name }, () => fn(context)),
    read: (value: unknown) => returnedOf(session, value),
    isPermanent,
    keyPrefix,
    retry: options.retry === undefined ? settings.retry : retryOver(settings.retry, options.retry),
    timeoutMs: options.timeoutMs ?? settings.timeoutMs,
  };
  return { drive: (slot) => driveRun(slot, call) };
}

function sleeping(session: Session, time: number | Date): Driving {
  checkValue("its time", time, SLEEP);
  const until = typeof time === "number" ? later(session.now(), time) : epochMs(time);
  return { drive: (slot) => driveSleep(slot, until) };
}

function waiting(parts: JobStepsParts, session: Session, name: string, options: WaitOptions): Driving {
  checkOptions("its options", options, WAIT);
  const { topics = [name], timeoutMs = Infinity } = options;
  const schema = options.schema as Schema | undefined;
  const { id, name: jobName } = session.attempt.job;
  const parse = async ({ topic, value }: Message): Promise<Message> =>
    schema ? parsePayload(jobName, schema, value, (parsed) => ({ topic, value: parsed }), "value") : { topic, value };
  const passOver = ({ topic }: Message, error: unknown): boolean => {
    const message = `step ${show(name)} of ${id} passed over a message on ${show(topic)}: ${describeError(error).message}`;
    parts.announcer.log("warn", { err: error, id, name: jobName, topic }, message);
    return false;
  };
  const call = {
    topics: [...new Set(topics)],
    until: timeoutMs === Infinity ? undefined : later(session.now(), Math.max(0, timeoutMs)),
    // The schema gets a copy, since what is stored must be what was sent.
    accepts: (message: Message) =>
      parse(structuredClone(message)).then(
        () => true,
        (error: unknown) => passOver(message, error),
      ),
  };
  const refusedNow = (error: unknown): never => {
    throw aboutEntry(`the schema of step ${show(name)} now refuses the message that it took`, error);
  };
  const read = async (message: unknown): Promise<unknown> => message && parse(message as Message).catch(refusedNow);
  return { drive: (slot) => driveWaitFor(slot, call), read };
}

/** The `step` of one run of a handler. Its methods need no `this`, and a wrong argument rejects like any other error. */
export function stepMethods(parts: JobStepsParts, session: Session, replay: Replay<Along>): object {
  const jobSteps = new JobSteps(parts, session);
  const reach = (name: string, kind: StepKind, driving: () => Driving): Promise<unknown> => {
    const outer = insideStep.getStore();
    if (outer?.run === session) return replay.refuse(nestedStep(name, outer.name));
    try {
      checkValue("its name", name, STEP_NAME);
      const { drive, read } = driving();
      return replay.reach({ name, kind, drive, read });
    } catch (error) {
      return Promise.reject(aboutEntry(`step.${kind}(${show(name)})`, error));
    }
  };
  const withOne =
    (kind: "call" | "queue") =>
    (name: string, job: unknown, options: QueueOptions = NO_OPTIONS) =>
      reach(name, kind, () => ({ drive: (slot) => jobSteps[kind](slot, { job, entries: [options] }) }));
  return {
    run: (name: string, fn: (context: StepContext) => unknown, options: StepOptions = NO_OPTIONS) =>
      reach(name, "run", () => running(session, name, fn, options)),
    sleep: (name: string, time: number | Date) => reach(name, "sleep", () => sleeping(session, time)),
    waitFor: (name: string, options: WaitOptions = NO_OPTIONS) =>
      reach(name, "waitFor", () => waiting(parts, session, name, options)),
    call: withOne("call"),
    queue: withOne("queue"),
    map: (name: string, job: unknown, entries: readonly QueueOptions[]) =>
      reach(name, "map", () => ({ drive: (slot) => jobSteps.map(slot, { job, entries }) })),
  };
}
