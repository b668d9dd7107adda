import { HeapQueue } from "@belfry/heap-queue";
import type { Limits } from "../contract/requests.ts";
import { pairKey } from "./order.ts";
import { firstIndex } from "./sorted-list.ts";

/** The recent claims of one name and rate key. */
export interface RateLog {
  readonly name: string;
  readonly rateKey: string;
  /** The window of the latest claim, which decides when entries are pruned. */
  perMs: number;
  /** Ascending, and never empty. */
  readonly claimedAt: number[];
}

export class RateLogs {
  readonly #logs = new Map<string, RateLog>();
  /** When to look at each log again: the close of its oldest entry's window. */
  readonly #closings = new HeapQueue<{ id: string; runAt: number }>();

  all(): Iterable<RateLog> {
    return this.#logs.values();
  }

  record(name: string, rateKey: string, perMs: number, now: number): void {
    const id = pairKey(name, rateKey);
    const log = this.#logs.get(id);
    if (log) {
      log.perMs = perMs;
      // The clock may have stepped back.
      const index = firstIndex(log.claimedAt, (time) => time > now);
      log.claimedAt.splice(index, 0, now);
    } else {
      this.#logs.set(id, { name, rateKey, perMs, claimedAt: [now] });
      this.#closings.enqueue({ id, runAt: now + perMs });
    }
  }

  /** The time from which one more claim is allowed. */
  liftsAt(name: string, rateKey: string, { limit, perMs }: NonNullable<Limits["rate"]>): number {
    return (this.#logs.get(pairKey(name, rateKey))?.claimedAt.at(-limit) ?? -Infinity) + perMs;
  }

  /** Drops the closed entries of up to `limit` logs, and returns how many logs it visited. */
  prune(now: number, limit: number): number {
    let visited = 0;
    for (; visited < limit && (this.#closings.peek()?.runAt ?? Infinity) <= now; visited++) {
      const { id } = this.#closings.dequeue()!;
      const { claimedAt, perMs } = this.#logs.get(id)!;
      const closed = firstIndex(claimedAt, (time) => time + perMs > now);
      claimedAt.splice(0, closed);
      if (claimedAt.length === 0) this.#logs.delete(id);
      else this.#closings.enqueue({ id, runAt: claimedAt[0]! + perMs });
    }
    return visited;
  }
}
