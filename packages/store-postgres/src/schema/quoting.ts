import pg from "pg";

/** The store's schema. Its name is also the channel of its notifications. */
export interface Schema {
  readonly name: string;
  /** The name as an SQL identifier. */
  readonly id: string;
  /** The name as an SQL string. */
  readonly text: string;
}

export function schemaNamed(name: string = "belfry"): Schema {
  return { name, id: pg.escapeIdentifier(name), text: pg.escapeLiteral(name) };
}

/** Dollar-quotes code, with a tag that not even a schema's name within it can end. */
export function quoteCode(code: string): string {
  let tag = "$belfry";
  while (code.includes(tag)) tag += "_";
  return `${tag}$${code}\n${tag}$`;
}

/** The key of an advisory lock that belongs to this schema alone. `subject` is an SQL expression. */
export function lockKey(schema: Schema, subject: string): string {
  return `hashtextextended(${subject}, hashtextextended(${schema.text}, 0))`;
}
