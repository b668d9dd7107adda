import { PermanentError } from "@belfry/retry";
import type { BareFunction } from "@belfry/store/internal";

/** Stands in for a bare function that was let go, so that a job which still wants it fails instead of waiting for ever. */
export function forgotten(): never {
  throw new PermanentError("its function went with its schedule; schedule or queue the function again");
}

/** History must not keep a function, and all that it closes over, alive. */
export function forget(fn: BareFunction | undefined): BareFunction | undefined {
  return fn && forgotten;
}
