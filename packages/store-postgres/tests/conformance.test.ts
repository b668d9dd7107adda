import { describeConformance } from "../../store/tests/conformance/vitest.ts";
import { migrationSql, postgresStore } from "../src/index.ts";
import { admin, freshSchema, sql } from "./stores.ts";

const schema = freshSchema();
await sql(migrationSql({ schema }));

/** Emptying one schema is much quicker than making one for each case. */
async function emptyStore() {
  const tables = [
    "jobs",
    "schedules",
    "owners",
    "rate_log",
    "lane_checks",
    "records",
    "lines",
    "gates",
    "places",
    "wakes",
  ];
  await sql(tables.map((table) => `DELETE FROM ${schema}.${table}`).join(";"));
  return postgresStore({ pool: admin, schema });
}

describeConformance("postgresStore", emptyStore, {
  exactOrder: false,
  modelRuns: Number(process.env.MODEL_RUNS ?? 10),
});
