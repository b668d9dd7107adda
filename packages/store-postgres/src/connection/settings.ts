import type { Schema } from "../schema/base/quoting.ts";
import type { PostgresPool } from "./driver.ts";

/** The options of a store, checked and with their defaults. */
export interface Settings {
  readonly pool: PostgresPool | undefined;
  readonly connectionString: string | undefined;
  readonly maxConnections: number;
  readonly schema: Schema;
  readonly create: boolean;
  readonly listen: boolean;
  readonly timeoutMs: number;
}
