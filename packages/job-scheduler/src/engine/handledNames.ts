import type { Limits, HandledNames } from "@belfry/store/internal";
import type { Runtime } from "./runtime.ts";

const cache = new WeakMap<object, { readonly revision: number; readonly handledNames: HandledNames }>();

/** The names that this process has a handler for, and their limits. */
export function handledNamesOf({ registry }: Pick<Runtime, "registry">): HandledNames {
  const cached = cache.get(registry);
  if (cached?.revision === registry.revision) return cached.handledNames;
  const handled = registry.list().filter((definition) => definition.handler !== undefined);
  const limits = new Map<string, Limits>();
  for (const { name, concurrency, rateLimit } of handled) {
    const rate = rateLimit ? { limit: rateLimit.limit, perMs: rateLimit.perMs } : null;
    if (concurrency || rate) limits.set(name, { concurrency: concurrency?.limit ?? null, rate });
  }
  const handledNames = { names: handled.map(({ name }) => name), limits };
  cache.set(registry, { revision: registry.revision, handledNames });
  return handledNames;
}
