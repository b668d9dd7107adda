import { HeapQueue } from "@belfry/heap-queue";
import type { RateWindow } from "../admission/lines.ts";
import { pairKey } from "./order.ts";
import { firstIndex } from "./sorted-list.ts";

/** The recent claims of one window. Its `perMs` is that of the latest claim, which decides when entries are pruned. */
export interface RateLog extends RateWindow {
  /** Never empty. */
  readonly claimedAt: readonly number[];
  /** The cost of each claim. One that is left out is 1. */
  readonly costs: readonly number[];
}

interface Log {
  window: RateWindow;
  /** Ascending. */
  readonly claimedAt: number[];
  /** One longer: the cost of all claims before each, and then of all. A window's cost is the difference of two. */
  readonly totals: number[];
}

const idOf = ({ name, rateKey }: RateWindow): string => pairKey(name, rateKey);

export class RateLogs {
  readonly #logs = new Map<string, Log>();
  /** When to look at each log again: the close of its oldest entry's window. */
  readonly #closings = new HeapQueue<{ id: string; runAt: number }>();

  /** A snapshot, which later writes leave alone. */
  all(): RateLog[] {
    return Array.from(this.#logs.values(), ({ window: { name, rateKey, perMs }, claimedAt, totals }) => {
      const costs = claimedAt.map((_, index) => totals[index + 1]! - totals[index]!);
      return { name, rateKey, perMs, claimedAt: [...claimedAt], costs: costs.some((cost) => cost > 1) ? costs : [] };
    });
  }

  record(window: RateWindow, at: number, cost: number): void {
    const id = idOf(window);
    const log = this.#logs.get(id);
    if (!log) {
      this.#logs.set(id, { window, claimedAt: [at], totals: [0, cost] });
      return void this.#closings.enqueue({ id, runAt: at + window.perMs });
    }
    log.window = window;
    // The clock may have stepped back.
    const index = firstIndex(log.claimedAt, (time) => time > at);
    if (index === 0) this.#closings.enqueue({ id, runAt: at + window.perMs });
    log.claimedAt.splice(index, 0, at);
    log.totals.splice(index, 0, log.totals[index]!);
    for (let later = index + 1; later < log.totals.length; later++) log.totals[later]! += cost;
  }

  used(window: RateWindow, now: number): number {
    const log = this.#logs.get(idOf(window));
    return log ? log.totals.at(-1)! - log.totals[firstOpen(log, now - window.perMs)]! : 0;
  }

  freedAt(window: RateWindow, now: number, cost: number): number {
    const log = this.#logs.get(idOf(window))!;
    const wanted = log.totals[firstOpen(log, now - window.perMs)]! + cost;
    return log.claimedAt[firstIndex(log.totals, (total) => total >= wanted) - 1]! + window.perMs;
  }

  /** Drops the closed entries of up to `limit` logs, and returns how many logs it visited. */
  prune(now: number, limit: number): number {
    let visited = 0;
    for (; visited < limit && (this.#closings.peek()?.runAt ?? Infinity) <= now; visited++) {
      const { id } = this.#closings.dequeue()!;
      const log = this.#logs.get(id)!;
      const { claimedAt, totals, window } = log;
      const closed = firstOpen(log, now - window.perMs);
      claimedAt.splice(0, closed);
      totals.splice(0, closed);
      if (claimedAt.length === 0) this.#logs.delete(id);
      else this.#closings.enqueue({ id, runAt: claimedAt[0]! + window.perMs });
    }
    return visited;
  }
}

function firstOpen({ claimedAt }: Log, since: number): number {
  return firstIndex(claimedAt, (time) => time > since);
}
