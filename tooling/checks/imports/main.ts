// Holds the imports of the packages and the simulator to order.ts. Prints each breach, and fails if there is one.
import { root } from "../../config/workspace.ts";
import { findBreaches } from "./breaches.ts";

for (const breach of await findBreaches(root)) {
  console.error(breach);
  process.exitCode = 1;
}
