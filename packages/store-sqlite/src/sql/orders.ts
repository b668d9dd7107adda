import type { Head } from "@belfry/store/internal";
import type { Database } from "./database.ts";
import { SIZE } from "./job-columns.ts";
import { NOT_STARTED, ORDER_SCOPE, ORDERED, READY } from "./terms.ts";

/** A job as admission sees it. The `seq` of a head is null if someone has deleted the job by hand. */
export interface Candidate extends Head {
  readonly seq: number | null;
  readonly size: number;
}

/** It names no index, since format 1 has none for it. */
export const FIRST_IN_ORDER = `SELECT name, priority, rate_key, run_at, id, settings, seq, ${SIZE}, (${READY}) FROM belfry_jobs
  WHERE ${ORDERED} AND ${ORDER_SCOPE} = ? AND concurrency_key = ? ORDER BY ${NOT_STARTED}, seq LIMIT 1`;

type Row = [string, number, string, number, string, string, number, number, number];

export function firstInOrder(
  db: Database,
  scope: string,
  concurrencyKey: string,
): { readonly job: Candidate; readonly isReady: boolean } | undefined {
  const [row] = db.all<Row>(FIRST_IN_ORDER, [scope, concurrencyKey]);
  if (!row) return undefined;
  const [name, priority, rateKey, runAt, id, settings, seq, size, isReady] = row;
  return { job: { name, priority, concurrencyKey, rateKey, runAt, id, settings, seq, size }, isReady: isReady === 1 };
}
