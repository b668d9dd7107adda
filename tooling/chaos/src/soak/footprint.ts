import { DatabaseSync } from "node:sqlite";
import pg from "pg";

/** What a store takes up outside the process: the rows of all its tables, and its bytes. */
export interface Footprint {
  readonly rows: number;
  readonly storeBytes: number;
}

function ofSqlite(path: string): Footprint {
  const database = new DatabaseSync(path, { readOnly: true, timeout: 10_000 });
  const valueOf = (sql: string): number => Number(Object.values(database.prepare(sql).get()!)[0]);
  const tables = database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").all();
  const rows = tables.reduce((sum, { name }) => sum + valueOf(`SELECT count(*) FROM "${name as string}"`), 0);
  // The file keeps the pages that it has freed, so its length only tells the most that it ever held at once.
  const storeBytes = (valueOf("PRAGMA page_count") - valueOf("PRAGMA freelist_count")) * valueOf("PRAGMA page_size");
  database.close();
  return { rows, storeBytes };
}

async function ofPostgres(url: string): Promise<Footprint> {
  const client = new pg.Client(url);
  await client.connect();
  const list = "SELECT format('%I.%I', schemaname, tablename) AS name FROM pg_tables WHERE schemaname = 'belfry'";
  const footprint = { rows: 0, storeBytes: 0 };
  for (const { name } of (await client.query<{ name: string }>(list)).rows) {
    // Autovacuum comes by once a minute, and a round is over in seconds.
    await client.query(`VACUUM ${name}`);
    const measure = `SELECT count(*)::int AS rows, pg_total_relation_size($1)::float8 AS "storeBytes" FROM ${name}`;
    const [table] = (await client.query<Footprint>(measure, [name])).rows as [Footprint];
    footprint.rows += table.rows;
    footprint.storeBytes += table.storeBytes;
  }
  await client.end();
  return footprint;
}

export async function footprintOf(address: string): Promise<Footprint> {
  if (address === "memory") return { rows: 0, storeBytes: 0 };
  return address.startsWith("postgres://") ? ofPostgres(address) : ofSqlite(address);
}
