import { expect, it } from "vitest";
import { migrationSql } from "../src/index.ts";
import { freshSchema, sql } from "./stores.ts";

it("vacuums the tables that grow with each job early, and with no waits", async () => {
  const schema = freshSchema();
  await sql(migrationSql({ schema }));
  const tables = await sql(`SELECT relname FROM pg_class WHERE relnamespace = '${schema}'::regnamespace
    AND reloptions @> '{autovacuum_vacuum_threshold=1000,autovacuum_vacuum_cost_delay=0,vacuum_truncate=off}'
    ORDER BY relname`);
  expect(tables).toEqual([{ relname: "jobs" }, { relname: "rate_log" }, { relname: "records" }]);
});

it("keeps a table's empty pages until VACUUM (TRUNCATE)", async () => {
  const schema = freshSchema();
  await sql(migrationSql({ schema }));
  const size = () => sql(`SELECT pg_relation_size('${schema}.records')::int AS bytes`);
  // Rows that were rolled back are dead at once, whatever snapshots other tests hold.
  await sql(`BEGIN; INSERT INTO ${schema}.records SELECT NULL, 1, 'note', '', n, '1' FROM generate_series(1, 900) n;
    ROLLBACK`);
  const full = await size();
  expect(full).not.toEqual([{ bytes: 0 }]);
  await sql(`VACUUM ${schema}.records`);
  expect(await size()).toEqual(full);
  await sql(`VACUUM (TRUNCATE) ${schema}.records`);
  expect(await size()).toEqual([{ bytes: 0 }]);
});
