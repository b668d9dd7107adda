import pg from "pg";

/** The store's schema. Its name is also the channel of its notifications. */
export interface Schema {
  readonly name: string;
  /** The name as an SQL identifier. */
  readonly id: string;
  /** The name as an SQL string. */
  readonly text: string;
  /** The dollar quote around a function's body. */
  readonly quote: string;
}

export function schemaNamed(name: string = "belfry"): Schema {
  return { name, id: pg.escapeIdentifier(name), text: pg.escapeLiteral(name), quote: dollarQuoteFor(name) };
}

/** A dollar quote that nothing in `code` can end, not even a schema's name. */
export function dollarQuoteFor(code: string): string {
  let tag = "$belfry";
  while (code.includes(tag)) tag += "_";
  return `${tag}$`;
}
