import type { JobRegistry } from "@belfry/registry";
import type { HandledNames, Limits } from "@belfry/store/internal";
import type { Definition, HandlerContext } from "../base/handler-context.ts";

function namesIn(definitions: readonly Definition[]): HandledNames {
  const handled = definitions.filter((definition) => definition.handler !== undefined);
  const limits = new Map<string, Limits>();
  for (const { name, concurrency, rateLimit } of handled) {
    const rate = rateLimit ? { limit: rateLimit.limit, perMs: rateLimit.perMs } : null;
    if (concurrency || rate) limits.set(name, { concurrency: concurrency?.limit ?? null, rate });
  }
  return { names: handled.map(({ name }) => name), limits };
}

/** Gives the names that have a handler, and their limits: the same object for as long as the registry stays the same. */
export function followHandledNames(registry: JobRegistry<HandlerContext>): () => HandledNames {
  let known: { readonly revision: number; readonly names: HandledNames } | undefined;
  return () => {
    if (known?.revision !== registry.revision) known = { revision: registry.revision, names: namesIn(registry.list()) };
    return known.names;
  };
}
