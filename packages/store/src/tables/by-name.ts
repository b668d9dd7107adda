import type { HandledNames } from "../contract/requests.ts";
import type { JobRow } from "../contract/rows.ts";

type Named = Pick<JobRow, "name" | "fn">;

/** One collection for each name that has rows. Bare functions, which every worker can run, have names of their own. */
export class ByName<Rows extends { readonly size: number }> {
  readonly #named = new Map<string, Rows>();
  readonly #bare = new Map<string, Rows>();
  readonly #create: () => Rows;

  constructor(create: () => Rows) {
    this.#create = create;
  }

  /** The collection that a row belongs in. */
  of(row: Named): Rows {
    const byName = row.fn ? this.#bare : this.#named;
    let rows = byName.get(row.name);
    if (!rows) byName.set(row.name, (rows = this.#create()));
    return rows;
  }

  named(name: string): Rows | undefined {
    return this.#named.get(name);
  }

  /** Forgets the name of a row that has left, if it was the last. */
  release(row: Named): void {
    const byName = row.fn ? this.#bare : this.#named;
    if (byName.get(row.name)?.size === 0) byName.delete(row.name);
  }

  all(): Rows[] {
    return [...this.#bare.values(), ...this.#named.values()];
  }

  /** Visits the collections of bare functions, and those of the handled names. */
  within({ names }: HandledNames, visit: (rows: Rows, name: string, isBare: boolean) => void): void {
    for (const [name, rows] of this.#bare) visit(rows, name, true);
    if (this.#named.size === 0) return;
    for (const name of names) {
      const rows = this.#named.get(name);
      if (rows) visit(rows, name, false);
    }
  }
}
