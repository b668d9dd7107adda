import { BelfryError } from "@belfry/errors";
import type { Transaction } from "@belfry/store/internal";
import type { Runtime } from "../engine/runtime.ts";
import { schedulerError } from "../errors/codes.ts";

/** Someone else wrote first, so what was read is stale. */
export const CONFLICT: unique symbol = Symbol("conflict");

export type OrConflict<Result> = Result | typeof CONFLICT;

/** Each conflict is another writer's progress, so only a store that refuses everything gets this far. */
const MAX_ROUNDS = 200;

/** Repeats a round of reading, deciding and writing until its write is not refused. */
export async function untilStored<Result>(round: () => Promise<OrConflict<Result>>): Promise<Result> {
  for (let rounds = 0; rounds < MAX_ROUNDS; rounds++) {
    const result = await round();
    if (result !== CONFLICT) return result;
  }
  throw new BelfryError("STORE.UNAVAILABLE", `other writers got in first ${MAX_ROUNDS} times in a row; try again`);
}

/** Readies a write: refuses a `tx` that the store cannot join, and reads the store's clock if that is due. */
export function beginWrite({ backend, time }: Runtime, tx?: Transaction): Promise<void> | undefined {
  if (tx && !backend.transactional) {
    throw schedulerError("INVALID_OPTIONS", "tx works only on postgresStore; on this store, leave it out");
  }
  return time.refresh(tx);
}
