import type { HandledNames } from "../contract/requests.ts";
import type { JobRow } from "../contract/rows.ts";

type Named = Pick<JobRow, "name" | "fn">;

/** One collection for each name that has rows, and one for bare functions, which every worker can run. */
export class ByName<Rows extends { readonly size: number }> {
  readonly #named = new Map<string, Rows>();
  readonly #bare: Rows;
  readonly #create: () => Rows;

  constructor(create: () => Rows) {
    this.#create = create;
    this.#bare = create();
  }

  /** The collection that a row belongs in. */
  of(row: Named): Rows {
    if (row.fn) return this.#bare;
    let rows = this.#named.get(row.name);
    if (!rows) this.#named.set(row.name, (rows = this.#create()));
    return rows;
  }

  named(name: string): Rows | undefined {
    return this.#named.get(name);
  }

  /** Forgets the name of a row that has left, if it was the last. */
  release(row: Named): void {
    if (this.#named.get(row.name)?.size === 0) this.#named.delete(row.name);
  }

  all(): Rows[] {
    return [this.#bare, ...this.#named.values()];
  }

  /** Visits the collections of the handled names. The name is undefined for that of bare functions. */
  within({ names }: HandledNames, visit: (rows: Rows, name?: string) => void): void {
    if (this.#bare.size > 0) visit(this.#bare);
    if (this.#named.size === 0) return;
    for (const name of names) {
      const rows = this.#named.get(name);
      if (rows) visit(rows, name);
    }
  }
}
