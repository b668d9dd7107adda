import type { Attempt } from "../execution/attempt.ts";

/**
 * A set of attempts, in no order. It is not a `Set`: under churn V8 chains a set's discarded tables, which carries every
 * attempt that passed through into the old generation. The benchmark's drain in memory shows the cost.
 */
export class HeldAttempts {
  readonly #attempts: Attempt[] = [];

  get size(): number {
    return this.#attempts.length;
  }

  add(attempt: Attempt): void {
    attempt.heldAt = this.#attempts.push(attempt) - 1;
  }

  /** Removes an attempt that is held. */
  delete(attempt: Attempt): void {
    const last = this.#attempts.pop() as Attempt;
    if (last === attempt) return;
    last.heldAt = attempt.heldAt;
    this.#attempts[last.heldAt] = last;
  }

  /** A copy, since ending an attempt can remove it. */
  list(): Attempt[] {
    return this.#attempts.slice();
  }
}
