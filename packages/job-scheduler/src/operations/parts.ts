import type { Worker } from "../engine/worker.ts";
import type { Runtime } from "../engine/runtime.ts";
import type { Orphans } from "./orphans.ts";

/** What the scheduler's methods work with. */
export interface Parts {
  readonly runtime: Runtime;
  readonly worker: Worker;
  readonly orphans: Orphans;
}
