import { createJobScheduler } from "@belfry/job-scheduler";
import { UsageError } from "../base/failures.ts";
import type { Invocation } from "../invocation/invocation.ts";
import { type StoreAddress, storeAddress, withStore } from "../invocation/store.ts";

export interface MigrateOptions {
  sql?: boolean;
}

async function sqlFor(address: StoreAddress): Promise<string> {
  if (address.kind === "postgres")
    return (await import("@belfry/store-postgres")).migrationSql({ schema: address.schema });
  if (address.kind === "sqlite") return (await import("@belfry/store-sqlite")).migrationSql();
  throw new UsageError(`${address.label} is a JSON store, which has no SQL; leave out --sql`);
}

export async function migrate(invocation: Invocation<MigrateOptions>): Promise<void> {
  const { options, terminal } = invocation;
  const address = storeAddress(invocation);
  if (options.sql) {
    const sql = await sqlFor(address);
    return terminal.print({
      json: { sql },
      lines: sql
        .trimEnd()
        .split("\n")
        .map((line) => [line]),
    });
  }
  // A store migrates on its first use.
  await withStore(address, { create: true }, (store) => createJobScheduler({ store }).schedules({ limit: 1 }));
  terminal.print({ json: { store: address.label, upToDate: true }, lines: [[`${address.label} is up to date.`]] });
}
