import { quoteCode } from "./quoting.ts";

/**
 * A session keeps a function's plans, and one made while the tables were tiny must still suit millions of rows. These
 * settings leave the planner only the index that each query is written for. They last for the call alone.
 */
export const INDEXED_PLANS = [
  "plan_cache_mode = force_generic_plan",
  "enable_seqscan = off",
  "enable_bitmapscan = off",
  "enable_sort = off",
  "enable_memoize = off",
  "jit = off",
];

/**
 * Declares a PL/pgSQL function. Work of several statements runs in one, so that it takes one round trip and a worker
 * that freezes holds no lock.
 */
export function routine(signature: string, settings: readonly string[], body: string): string {
  const clauses = settings.map((setting) => `\n  SET ${setting}`).join("");
  return `CREATE FUNCTION ${signature} LANGUAGE plpgsql${clauses}\nAS ${quoteCode(body)};`;
}
