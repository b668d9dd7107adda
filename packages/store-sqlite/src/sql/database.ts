export type SqlValue = string | number | null;

/**
 * A synchronous SQLite connection. Statements use plain `?` parameters, the only kind that every driver takes, and come
 * from a small set of texts, so a driver may cache them.
 */
export interface Database {
  /** Each row is an array of its columns. */
  all<Row extends unknown[]>(sql: string, params: readonly SqlValue[]): Row[];
  /** Returns how many rows the statement changed. */
  run(sql: string, params: readonly SqlValue[]): number;
  /** Commits what `work` did, or rolls it back if it throws. */
  transaction<Result>(access: Access, work: () => Result): Result;
}

export type Access = "read" | "write";

/** SQLite compiles a statement afresh whenever a bare `LIMIT ?` is bound. */
export const LIMIT = "LIMIT CAST(? AS INTEGER)";

/**
 * It also does so whenever a number is bound to a bare `?` in a comparison, which costs ten times as much as a seek.
 * A plus sign hides the value from its planner. The benchmark's keyed drain shows the worth.
 */
export function compiledOnce(sql: string): string {
  return sql.replaceAll(/(?<=[=<>] )\?/g, "+?");
}

/** The first column of the first row, or null if there is no row. */
export function valueOf<Value extends SqlValue>(db: Database, sql: string, params: readonly SqlValue[]): Value | null {
  return db.all<[Value]>(sql, params)[0]?.[0] ?? null;
}

const REFUSED = new Error("the transaction was refused");

/** Runs `work` in a transaction that is kept only if it returns true. */
export function allOrNothing(db: Database, work: () => boolean): boolean {
  try {
    return db.transaction("write", () => {
      if (work()) return true;
      throw REFUSED;
    });
  } catch (error) {
    if (error === REFUSED) return false;
    throw error;
  }
}

export function placeholders(count: number): string {
  return Array<string>(count).fill("?").join(", ");
}
