import { randomBytes } from "node:crypto";
import { backendOf } from "@belfry/store/internal";
import pg from "pg";
import { afterAll, inject, onTestFinished } from "vitest";
import { postgresStore, type PostgresStoreOptions } from "../src/index.ts";

export * from "../../store/tests/conformance/rows.ts";
export * from "../../store/tests/conformance/steps.ts";

export const url = inject("databaseUrl");
export const UNAVAILABLE = { code: "STORE.UNAVAILABLE" };

export const admin = new pg.Pool({ connectionString: url });
afterAll(() => admin.end());

export async function sql(text: string, values?: unknown[]) {
  return (await admin.query(text, values)).rows;
}

export function freshSchema(suffix = "") {
  return `${inject("schemaPrefix")}_${randomBytes(4).toString("hex")}${suffix}`;
}

/** A backend that is closed after the test. */
export function backendWith(options: Partial<PostgresStoreOptions> = {}) {
  const source = options.pool ? {} : { connectionString: url };
  const schema = options.schema ?? freshSchema();
  const store = postgresStore({ ...source, ...options, schema } as PostgresStoreOptions);
  onTestFinished(() => store.close());
  return backendOf(store);
}

export function poolWith(config: pg.PoolConfig = {}) {
  const pool = new pg.Pool({ connectionString: url, ...config });
  onTestFinished(() => pool.end());
  return pool;
}

/** A user's open transaction, which ends with the test at the latest. */
export async function begin(mode = "") {
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query(`BEGIN ${mode}`);
  return client;
}
