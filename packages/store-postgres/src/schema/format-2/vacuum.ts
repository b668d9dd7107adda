import type { Schema } from "../base/quoting.ts";

/**
 * On a busy store, a vacuum that pauses to spare the disk falls behind for good once the table outgrows the server's
 * buffers. And to cut empty pages off a table, it waits up to 5 s for a lock that such a store never grants.
 */
const NO_WAITS = "autovacuum_vacuum_cost_delay = 0, vacuum_truncate = off";

/** For the tables that grow with each job. */
export const quickVacuum = ({ id }: Schema): string =>
  ["jobs", "rate_log", "records"].map((table) => `ALTER TABLE ${id}.${table} SET (${NO_WAITS});`).join("\n");
