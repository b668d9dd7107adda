import { isBadRow } from "../connection/failure.ts";

interface Written<Row, Result> {
  /** What each write that passed resolved to. */
  readonly results: Result[];
  readonly refused: { readonly row: Row; readonly failure: Error }[];
}

/** Writes all the rows at once. If Postgres refuses one of them, it writes halves until each bad row is alone. */
export async function writeAroundBadRows<Row, Result>(
  rows: readonly Row[],
  write: (rows: readonly Row[]) => Promise<Result>,
): Promise<Written<Row, Result>> {
  const written: Written<Row, Result> = { results: [], refused: [] };
  const split = async (some: readonly Row[]): Promise<void> => {
    try {
      written.results.push(await write(some));
    } catch (failure) {
      if (!isBadRow(failure)) throw failure;
      // A trigger on the statement refuses it even with no rows, and then no split would help.
      if (some === rows) await write([]);
      if (some.length === 1) return void written.refused.push({ row: some[0]!, failure });
      await split(some.slice(0, some.length >> 1));
      await split(some.slice(some.length >> 1));
    }
  };
  await split(rows);
  return written;
}
