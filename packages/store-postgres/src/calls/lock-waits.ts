import { scheduler } from "node:timers/promises";
import { withRejection } from "@belfry/store/internal";
import { unavailable } from "../connection/failure.ts";

export type Verdict = "stored" | "conflict" | "locked";

/** Tries a write, and waits for no lock longer than `lockWaitMs`. */
type Try = (lockWaitMs: number) => Promise<Verdict>;

/** How long the waiting writes together wait in Postgres, in one round of their tries. */
const ROUND_MS = 100;

/** A write may wait a millisecond for each of its rows, up to this, since a large one costs more to start again. */
const LARGE_WRITE_WAIT_MS = 50;

const LONGEST_PAUSE_MS = 100;

/** Once locks are being freed, this many writes may try at once. */
const MOST_AT_ONCE = 4;

/** One turn in this many goes to the write that came last, since most locks are held only briefly. */
const NEWEST_EVERY = 4;

export function lockedError(howLong: string): Error {
  const problem = `another transaction has held this job, schedule or uniqueKey ${howLong}`;
  return withRejection(unavailable(`${problem}, so nothing was written; try again once it has ended`), "locked");
}

interface Waiter {
  readonly giveUpAt: number;
  readonly start: () => void;
}

/** Repeats the writes that met a lock, until `timeoutMs` has passed. They take turns, and so share one connection. */
export class LockWaits {
  readonly #timeoutMs: number;
  /** A wait in Postgres has to end well before its statement is given up on. */
  readonly #roundMs: number;
  readonly #line = new Set<Waiter>();
  #trying = 0;
  #mayTry = 1;
  #turns = 0;

  constructor(timeoutMs: number) {
    this.#timeoutMs = timeoutMs;
    this.#roundMs = Math.ceil(Math.min(ROUND_MS, timeoutMs / 4));
  }

  /** A write in the caller's transaction uses no connection of the store's, so it needs no turn. */
  inTransaction(tryOnce: Try): Promise<Verdict> {
    const retry = (): Promise<Verdict> => tryOnce(this.#roundMs);
    return this.#repeat(retry, retry);
  }

  /** `lists` are the rows that the write names. */
  inPool(tryOnce: Try, lists: readonly (readonly unknown[] | undefined)[]): Promise<Verdict> {
    const rowCount = lists.reduce((total, list) => total + (list?.length ?? 0), 0);
    const leastMs = Math.max(1, Math.min(rowCount, LARGE_WRITE_WAIT_MS, this.#roundMs));
    const retry = async (giveUpAt: number): Promise<Verdict> => {
      if (!(await this.#turn(giveUpAt))) return "locked";
      let verdict: Verdict = "locked";
      try {
        return (verdict = await tryOnce(Math.max(leastMs, Math.floor(this.#roundMs / (this.#line.size + 1)))));
      } finally {
        this.#mayTry = verdict === "locked" ? 1 : Math.min(this.#mayTry + 1, MOST_AT_ONCE);
        this.#trying--;
        this.#giveTurns();
      }
    };
    return this.#repeat(() => tryOnce(leastMs), retry);
  }

  async #repeat(first: () => Promise<Verdict>, retry: (giveUpAt: number) => Promise<Verdict>): Promise<Verdict> {
    const giveUpAt = performance.now() + this.#timeoutMs;
    let verdict = await first();
    for (let pauseMs = 4; verdict === "locked"; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
      if (performance.now() >= giveUpAt) throw lockedError(`for over ${this.#timeoutMs} ms`);
      // Two writers that wait for each other must not come back in step.
      await scheduler.wait(Math.random() * pauseMs);
      verdict = await retry(giveUpAt);
    }
    return verdict;
  }

  /** Resolves to false if the time to give up comes first. */
  #turn(giveUpAt: number): Promise<boolean> {
    return new Promise((resolve) => {
      const leave = (hasTurn: boolean): void => {
        clearTimeout(timer);
        this.#line.delete(waiter);
        resolve(hasTurn);
      };
      const timer = setTimeout(leave, Math.max(1, giveUpAt - performance.now()), false);
      const waiter = { giveUpAt, start: () => leave(true) };
      this.#line.add(waiter);
      this.#giveTurns();
    });
  }

  #giveTurns(): void {
    while (this.#trying < this.#mayTry && this.#line.size > 0) {
      const [longest] = this.#line;
      const newest = (): Waiter => [...this.#line].reduce((a, b) => (b.giveUpAt > a.giveUpAt ? b : a));
      this.#trying++;
      (++this.#turns % NEWEST_EVERY === 0 ? newest() : longest!).start();
    }
  }
}
