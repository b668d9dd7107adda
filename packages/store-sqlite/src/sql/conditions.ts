import type { SqlValue } from "./database.ts";

/** A piece of SQL and its parameters. */
export type Clause = readonly [sql: string, ...params: (SqlValue | undefined)[]];

/** Joins clauses with AND, leaving out those with an undefined parameter. */
export function allOf(...clauses: Clause[]): [sql: string, ...params: SqlValue[]] {
  const given = clauses.filter((clause) => !clause.includes(undefined));
  const params = given.flatMap(([, ...values]) => values as SqlValue[]);
  return [["TRUE", ...given.map(([sql]) => sql)].join(" AND "), ...params];
}

/** A condition on a list that is bound as JSON text, which takes one parameter however long the list is. */
export const IN_LIST = "IN (SELECT value FROM json_each(?))";

/**
 * Defines the table `names(found)`: the distinct names in `source`, a FROM and WHERE clause over an index that is sorted
 * by name. It seeks from each name to the next, where DISTINCT would read every row. It ends with a null.
 */
export function withNames(source: string): string {
  return `WITH RECURSIVE names(found) AS (
    SELECT (SELECT name ${source} ORDER BY name LIMIT 1)
    UNION ALL
    SELECT (SELECT name ${source} AND name > found ORDER BY name LIMIT 1) FROM names WHERE found IS NOT NULL)`;
}
