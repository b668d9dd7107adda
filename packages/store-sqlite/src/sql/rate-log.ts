import type { JobRow } from "@belfry/store/internal";
import { type Database, valueOf } from "./database.ts";

// A key's claims are numbered in order of time, so counting those in a window takes two seeks, whatever the limit.
const LOG = "FROM belfry_claims INDEXED BY belfry_claims_window WHERE name = queue.name AND rate_key = queue.rate_key";
const LAST = `${LOG} ORDER BY claimed_at DESC, ordinal DESC LIMIT 1`;
const FIRST_AFTER = `${LOG} AND claimed_at > ? ORDER BY claimed_at, ordinal LIMIT 1`;

/** How many claims the rate key of the row `queue` has logged after a time, which is the parameter. */
export const CLAIMS_AFTER = `ifnull((SELECT ordinal ${LAST}) - (SELECT ordinal ${FIRST_AFTER}) + 1, 0)`;

/** The time of the first of those claims. */
export const FIRST_CLAIM_AFTER = `(SELECT claimed_at ${FIRST_AFTER})`;

const PLACE = `SELECT coalesce((SELECT ordinal ${FIRST_AFTER}), (SELECT ordinal + 1 ${LAST}), 1)
  FROM (SELECT ? AS name, ? AS rate_key) AS queue`;
const MAKE_WAY = "UPDATE belfry_claims SET ordinal = ordinal + 1 WHERE name = ? AND rate_key = ? AND claimed_at > ?";
const INSERT = "INSERT INTO belfry_claims (name, rate_key, claimed_at, ordinal, counts_until) VALUES (?, ?, ?, ?, ?)";

export function logClaim(db: Database, { name, rateKey }: JobRow, now: number, perMs: number): void {
  const ordinal = valueOf(db, PLACE, [now, name, rateKey]);
  // Later claims exist only after the clock has stepped back.
  db.run(MAKE_WAY, [name, rateKey, now]);
  db.run(INSERT, [name, rateKey, now, ordinal, now + perMs]);
}
