import { backendOf } from "@belfry/store/internal";
import { UsageError } from "../base/failures.ts";
import type { Invocation } from "../invocation/invocation.ts";
import { type StoreAddress, storeAddress, withStore } from "../invocation/store.ts";

export interface MigrateOptions {
  sql?: boolean;
  from?: number;
}

async function sqlFor(address: StoreAddress, from: number | undefined): Promise<string> {
  if (address.kind === "postgres")
    return (await import("@belfry/store-postgres")).migrationSql({ schema: address.schema });
  if (address.kind === "sqlite") return (await import("@belfry/store-sqlite")).migrationSql({ from });
  throw new UsageError(`${address.label} is a JSON store, which has no SQL; leave out --sql`);
}

export async function migrate(invocation: Invocation<MigrateOptions>): Promise<void> {
  const { options, terminal } = invocation;
  const address = storeAddress(invocation);
  if (options.from !== undefined && !(options.sql && address.kind === "sqlite")) {
    throw new UsageError("--from goes with --sql on SQLite; elsewhere the store knows its own version");
  }
  if (options.sql) {
    const sql = await sqlFor(address, options.from);
    return terminal.print({
      json: { sql },
      lines: sql
        .trimEnd()
        .split("\n")
        .map((line) => [line]),
    });
  }
  // A store migrates on its first use, but goes on with an older format if it cannot. Records need the latest.
  await withStore(address, { create: true }, (store) => backendOf(store).getRecords([]));
  terminal.print({ json: { store: address.label, upToDate: true }, lines: [[`${address.label} is up to date.`]] });
}
