import type { Limits, Repertoire } from "@belfry/store/internal";
import type { Runtime } from "./runtime.ts";

const cache = new WeakMap<object, { readonly revision: number; readonly repertoire: Repertoire }>();

/** The names that this process has a handler for, and their limits. */
export function repertoireOf({ registry }: Pick<Runtime, "registry">): Repertoire {
  const cached = cache.get(registry);
  if (cached?.revision === registry.revision) return cached.repertoire;
  const handled = registry.list().filter((definition) => definition.handler !== undefined);
  const limits = new Map<string, Limits>();
  for (const { name, concurrency, rateLimit } of handled) {
    const rate = rateLimit ? { limit: rateLimit.limit, perMs: rateLimit.perMs } : null;
    if (concurrency || rate) limits.set(name, { concurrency: concurrency?.limit ?? null, rate });
  }
  const repertoire = { names: handled.map(({ name }) => name), limits };
  cache.set(registry, { revision: registry.revision, repertoire });
  return repertoire;
}
