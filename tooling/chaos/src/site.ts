import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type PostgresServer, startPostgres } from "@belfry/testing/postgres";

export type StoreKind = "memory" | "sqlite" | "postgres";

/** A throwaway folder, and a database of one's own to do harm to. */
export interface Site {
  readonly folder: string;
  /** What `openStore` takes. */
  readonly address: string;
  readonly postgres: PostgresServer | undefined;
}

export async function withSite<Result>(kind: StoreKind, use: (site: Site) => Promise<Result>): Promise<Result> {
  const postgres = kind === "postgres" ? await startPostgres() : undefined;
  const folder = await mkdtemp(join(tmpdir(), "belfry-chaos-"));
  try {
    return await use({
      folder,
      postgres,
      address: postgres?.url ?? (kind === "sqlite" ? join(folder, "jobs.db") : kind),
    });
  } finally {
    await postgres?.stop();
    await rm(folder, { recursive: true, force: true });
  }
}
