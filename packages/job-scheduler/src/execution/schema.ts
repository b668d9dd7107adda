import type { BelfryError } from "@belfry/errors";
import type { AnyJobDefinition } from "@belfry/registry";
import { show } from "@belfry/registry/internal";
import { schedulerError } from "../errors/codes.ts";
import { cut, describeError } from "../errors/describe.ts";
import { pathText } from "../jobs/json.ts";
import type { JobContext } from "./context.ts";

export type Definition = AnyJobDefinition<JobContext>;

type Schema = NonNullable<Definition["payload"]>;
type Verdict = Awaited<ReturnType<Schema["~standard"]["validate"]>>;

export function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | null | undefined)?.then === "function";
}

function invalid(name: string, fault: string, cause: unknown): BelfryError {
  return schedulerError("INVALID_PAYLOAD", `job ${show(name)}: ${cut(fault, 1000)}`, { cause });
}

function accepted(name: string, verdict: Verdict): { readonly value: unknown } {
  if (!verdict.issues) return verdict;
  const faults = verdict.issues.slice(0, 3).map(({ path = [], message }) => {
    const keys = path.map((step) => (typeof step === "object" ? step.key : step));
    return `${pathText("payload", keys)}: ${message}`;
  });
  throw invalid(name, faults.join("; "), verdict.issues);
}

/** Runs a definition's schema, and hands what it gives to `then`. It only waits if the schema does. */
export function parsePayload<T>(
  name: string,
  schema: Schema,
  input: unknown,
  then: (payload: unknown) => T,
): T | Promise<T> {
  const threw = (error: unknown): never => {
    throw invalid(name, `its schema threw: ${describeError(error).message}`, error);
  };
  let verdict: Verdict | PromiseLike<Verdict>;
  try {
    verdict = schema["~standard"].validate(input);
  } catch (error) {
    return threw(error);
  }
  if (!isThenable(verdict)) return then(accepted(name, verdict).value);
  return Promise.resolve(verdict).then((settled) => then(accepted(name, settled).value), threw);
}
