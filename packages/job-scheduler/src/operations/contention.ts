import { BelfryError } from "@belfry/errors";
import { withRejection } from "@belfry/store/internal";

/** Someone else wrote first, so what was read is stale. */
export const CONFLICT: unique symbol = Symbol("conflict");

export type OrConflict<Result> = Result | typeof CONFLICT;

/** Each conflict is another writer's progress, so only a store that refuses everything gets this far. */
const MAX_ROUNDS = 200;

/** A write that several calls share gives up sooner. The calls are then written apart, where few are in conflict. */
export const SHARED_ROUNDS = 3;

/** Repeats a round of reading, deciding and writing until its write is not refused. Rounds count from 0. */
export async function untilStored<Result>(
  round: (earlier: number) => Promise<OrConflict<Result>>,
  maxRounds: number = MAX_ROUNDS,
): Promise<Result> {
  for (let rounds = 0; rounds < maxRounds; rounds++) {
    const result = await round(rounds);
    if (result !== CONFLICT) return result;
  }
  const error = new BelfryError(
    "STORE.UNAVAILABLE",
    `other writers got in first ${maxRounds} times in a row; try again`,
  );
  throw withRejection(error, "locked");
}
