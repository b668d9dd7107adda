const REJECTION = Symbol.for("belfry.rejection");

/**
 * Why a store that is working rejected one write. None of that write has landed, and a smaller one may well pass.
 * - `"bad row"`: it cannot hold one of the rows, as with a user's constraint or a character outside its encoding.
 * - `"locked"`: someone else's transaction holds one of the rows or keys.
 */
export type Rejection = "bad row" | "locked";

export function withRejection<Failure extends Error>(error: Failure, rejection: Rejection): Failure {
  return Object.defineProperty(error, REJECTION, { value: rejection });
}

/** Undefined for any other failure, which says nothing about the rows. */
export function rejectionOf(error: unknown): Rejection | undefined {
  return (error as { [REJECTION]?: Rejection } | undefined)?.[REJECTION];
}
