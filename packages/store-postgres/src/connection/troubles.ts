import type { Watcher } from "@belfry/store/internal";

/** A row that is refused is met again and again, so each topic is reported no more often than this. */
const QUIET_MS = 60_000;

/** Tells watchers of the trouble that a call went around, and so did not reject with. */
export class Troubles {
  /** When each watcher last heard of each topic. */
  readonly #watchers = new Map<Watcher, Map<string, number>>();

  watch(watcher: Watcher): () => void {
    this.#watchers.set(watcher, new Map());
    return () => void this.#watchers.delete(watcher);
  }

  report(topic: string, error: Error): void {
    const now = performance.now();
    for (const [watcher, heardAt] of this.#watchers) {
      if (now - (heardAt.get(topic) ?? -Infinity) < QUIET_MS) continue;
      heardAt.set(topic, now);
      watcher.report(error);
    }
  }
}
