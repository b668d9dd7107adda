/** Which way a search moves: 1 is towards the future. */
export type Direction = 1 | -1;

/** What a search for a bit returns when there is none. */
export const NONE = -1;

/** How many values one mask holds. The sign bit stays clear, so masks are small integers to the engine. */
export const MASK_BITS = 31;

/** A mask with the bits `first` to `last` set, both from 0 to 30. */
export function bitRange(first: number, last: number): number {
  return (0x7fffffff >> (30 - last)) & (-1 << first);
}

/** The nearest set bit at or beyond `from`, which may lie outside the mask. */
export function seek(mask: number, from: number, direction: Direction): number {
  if (direction > 0) {
    if (from >= MASK_BITS) return NONE;
    const ahead = from > 0 ? mask & (-1 << from) : mask;
    return 31 - Math.clz32(ahead & -ahead);
  }
  if (from < 0) return NONE;
  return 31 - Math.clz32(from < MASK_BITS ? mask & bitRange(0, from) : mask);
}

/** `seek` over two masks laid end to end, which the sixty minutes or seconds need. */
export function seekWide(low: number, high: number, from: number, direction: Direction): number {
  const inLow = seek(low, from, direction);
  if (direction > 0 && inLow !== NONE) return inLow;
  const inHigh = seek(high, from - MASK_BITS, direction);
  return inHigh === NONE ? inLow : inHigh + MASK_BITS;
}
