import type { JobRegistry } from "@belfry/registry";
import type { JobRow } from "@belfry/store/internal";
import type { Definition, HandlerContext } from "../base/handler-context.ts";
import type { Attempt } from "./attempt.ts";

/**
 * Runs the user's code for one attempt, inside the middleware. What it returns or throws decides the outcome, so a way
 * of running that ends a job in a new way returns a new kind of marker.
 */
export interface Runner {
  /** Parses the payload before the middleware sees it. */
  readonly schema: Definition["payload"];
  /** `attempt.job` is the lease, for writes that must hold it. */
  run(context: HandlerContext, attempt: Attempt): unknown;
}

function handlerRunner(handler: unknown, schema: Definition["payload"]): Runner {
  return { schema, run: (context) => (handler as (context: HandlerContext) => unknown)(context) };
}

/** Chooses how a job runs. Undefined if this process has no handler for it. */
export function runnerFor(job: JobRow, registry: JobRegistry<HandlerContext>): Runner | undefined {
  if (job.fn) return handlerRunner(job.fn, undefined);
  const definition = registry.resolve(job.name);
  return definition?.handler && handlerRunner(definition.handler, definition.payload);
}
