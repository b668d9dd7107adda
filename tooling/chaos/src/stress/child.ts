// What every process of a scenario starts with.
import { openStore } from "../open-store.ts";

export const settings = JSON.parse(process.argv[2] as string) as { readonly address: string };
export const store = await openStore(settings.address);

// A run that was interrupted must leave no process behind.
process.on("disconnect", () => process.exit(1));

/** Resolves when this order comes. Call it before the first `await`, since an order that no one hears is dropped. */
export function told(order: string): Promise<void> {
  return new Promise((resolve) => process.on("message", (message) => message === order && resolve()));
}
