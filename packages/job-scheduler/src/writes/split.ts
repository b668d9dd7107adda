import { rejectionOf } from "@belfry/store/internal";

/**
 * Makes one call for all the items. If the store rejects it because of a row, it halves the list until that item is
 * alone, and hands it to `rejected`. Any other failure is thrown.
 */
export async function splitting<Item>(
  items: readonly Item[],
  call: (items: readonly Item[]) => Promise<void>,
  rejected: (item: Item, error: unknown) => Promise<void> | void,
): Promise<void> {
  try {
    await call(items);
  } catch (error) {
    if (!rejectionOf(error)) throw error;
    if (items.length === 1) return rejected(items[0] as Item, error);
    for (const half of halves(items)) await splitting(half, call, rejected);
  }
}

/** The two halves of a list. A list of one is left whole. */
export function halves<Item>(items: readonly Item[]): (readonly Item[])[] {
  const middle = items.length >> 1;
  return middle === 0 ? [items] : [items.slice(0, middle), items.slice(middle)];
}
