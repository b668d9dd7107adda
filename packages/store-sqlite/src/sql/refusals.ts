import { BelfryError } from "@belfry/errors";
import { rejectionOf, withRejection } from "@belfry/store/internal";

/** Rows that the database refused, as it does for a user's trigger or foreign key, with the first of its errors. */
export interface Refused<Row> {
  readonly rows: Row[];
  cause?: Error | undefined;
}

const MOST_NAMED = 3;

/** Finds and reports the rows that make a write fail. It is used only after such a failure. */
export class Refusals {
  readonly #storeError: (cause: unknown) => Error;
  readonly #report: (error: Error) => void;

  constructor(storeError: (cause: unknown) => Error, report: (error: Error) => void) {
    this.#storeError = storeError;
    this.#report = report;
  }

  /** Throws an error again, unless a row was its cause. */
  require(error: unknown): void {
    if (rejectionOf(this.#storeError(error)) !== "bad row") throw error;
  }

  /** Writes ever smaller parts of `rows`, until only single rows fail. Each `write` must be a transaction. */
  isolate<Row>(rows: readonly Row[], write: (part: readonly Row[]) => unknown): Refused<Row> {
    const refused: Refused<Row> = { rows: [] };
    const attempt = (part: readonly Row[]): void => {
      try {
        write(part);
      } catch (error) {
        this.require(error);
        if (part.length > 1) return [part.slice(0, part.length >> 1), part.slice(part.length >> 1)].forEach(attempt);
        refused.rows.push(...part);
        refused.cause ??= error as Error;
      }
    };
    if (rows.length > 0) attempt(rows);
    return refused;
  }

  /** `action` completes "SQLite refuses to ...". */
  report(action: string, { rows, cause }: Refused<string>): void {
    if (!cause) return;
    const named = rows.slice(0, MOST_NAMED).map((id) => JSON.stringify(id));
    const others = rows.length > MOST_NAMED ? ` and ${rows.length - MOST_NAMED} more` : "";
    const message =
      `SQLite refuses to ${action} ${named.join(", ")}${others} (${cause.message}). Other rows are not affected; ` +
      "check your triggers and foreign keys on Belfry's tables";
    this.#report(withRejection(new BelfryError("STORE.UNAVAILABLE", message, { cause }), "bad row"));
  }
}
