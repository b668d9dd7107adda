import { show } from "@belfry/registry/internal";
import type { BareFunction } from "@belfry/store/internal";
import type { Engine } from "../engine/engine.ts";
import type { Runtime } from "../engine/runtime.ts";

/** Warns of work that no one can run: on a store that no other process sees, a name that has no handler here. */
export class Orphans {
  readonly #runtime: Runtime;
  readonly #engine: Engine;
  readonly #names = new Set<string>();

  constructor(runtime: Runtime, engine: Engine) {
    this.#runtime = runtime;
    this.#engine = engine;
  }

  note({ name, fn }: { readonly name: string; readonly fn: BareFunction | undefined }): void {
    if (fn || !this.#runtime.ownsStore || this.#isHandled(name)) return;
    this.#names.add(name);
    // Until the start, a handler may still be registered.
    if (this.#engine.started) this.warn();
  }

  warn(): void {
    for (const name of this.#names) {
      const message = `job ${show(name)} has no handler in \`jobs\` and no other process shares this store, so it will not run`;
      if (!this.#isHandled(name)) this.#runtime.announcer.warnOnce("orphan", name, message);
    }
    this.#names.clear();
  }

  #isHandled(name: string): boolean {
    return this.#runtime.registry.resolve(name)?.handler !== undefined;
  }
}
