import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Store } from "@belfry/job-scheduler";
import { fileStore } from "@belfry/store-file";
import { postgresStore } from "@belfry/store-postgres";
import { sqliteStore } from "@belfry/store-sqlite";
import { startPostgres } from "@belfry/testing/postgres";
import { libraryPath, locate } from "@belfry/testing/programs";

export const FIXTURES = join(import.meta.dirname, "fixtures");

/** A throwaway place for one store. */
export interface Site {
  open(create: boolean): Store;
  save(fixture: string): Promise<unknown> | void;
  restore(fixture: string): Promise<unknown> | void;
  stop?(): Promise<void>;
}

function fileSite(path: string, open: (options: { path: string; create: boolean }) => Store): Site {
  return {
    open: (create) => open({ path, create }),
    save: (fixture) => copyFileSync(path, fixture),
    restore: (fixture) => copyFileSync(fixture, path),
  };
}

async function postgresSite(): Promise<Site> {
  const initdb = await locate({ name: "initdb", debian: "postgresql", condaForge: "postgresql" });
  const server = await startPostgres({ initdb });
  return {
    open: (create) => postgresStore({ connectionString: server.url, create }),
    save(fixture) {
      const pgDump = join(dirname(realpathSync(initdb.file)), "pg_dump");
      const env = initdb.prefix ? { ...process.env, LD_LIBRARY_PATH: libraryPath(initdb.prefix) } : process.env;
      const dump = String(execFileSync(pgDump, ["--inserts", "--no-owner", "--no-privileges", server.url], { env }));
      // What is left is plain SQL for any version: no psql commands, and no setting that only a later server knows.
      writeFileSync(fixture, dump.replace(/^(\\(un)?restrict |SET transaction_timeout ).*\n/gm, ""));
    },
    restore: (fixture) => server.query(readFileSync(fixture, "utf8")),
    stop: () => server.stop(),
  };
}

/** Each stored format, by the name of its fixture. `folder` is empty. */
export const FORMATS: Record<string, (folder: string) => Site | Promise<Site>> = {
  "file.json": (folder) => fileSite(join(folder, "jobs.json"), fileStore),
  "sqlite.sqlite": (folder) => fileSite(join(folder, "jobs.db"), sqliteStore),
  "postgres.sql": postgresSite,
};

/** Where the jobs and schedules that a fixture's own release listed are kept. */
export const listingOf = (fixture: string) => fixture.replace(/\.\w+$/, ".listed.json");
