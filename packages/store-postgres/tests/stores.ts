import { randomBytes } from "node:crypto";
import { backendOf, rejectionOf, type StoreBackend } from "@belfry/store/internal";
import { waitFor } from "@belfry/testing/processes";
import pg from "pg";
import { afterAll, inject, onTestFinished } from "vitest";
import { postgresStore, type PostgresStoreOptions } from "../src/index.ts";
import { format1 } from "../src/schema/format-1.ts";
import { schemaNamed } from "../src/schema/base/quoting.ts";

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
export async function begin(mode = "", connectionString = url) {
  const client = new pg.Client(connectionString);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query(`BEGIN ${mode}`);
  return client;
}

/** The SQL that makes a store as 0.1.0 left it. */
export function firstFormat(schema: string) {
  return `CREATE SCHEMA ${schema}; ${format1(schemaNamed(schema))}
    CREATE TABLE ${schema}.belfry_format (version integer PRIMARY KEY, usable_from integer NOT NULL);
    INSERT INTO ${schema}.belfry_format VALUES (1, 1);`;
}

/** The URL of a new database, which is dropped after the test. */
export async function freshDatabase(encoding = "UTF8") {
  const name = freshSchema();
  await sql(`CREATE DATABASE ${name} ENCODING '${encoding}' LOCALE 'C' TEMPLATE template0`);
  onTestFinished(async () => void (await sql(`DROP DATABASE ${name}`)));
  return Object.assign(new URL(url), { pathname: name }).href;
}

/** A role with no rights. Make it before the database in which it gets some, so that it is dropped after that. */
export async function freshRole() {
  const name = freshSchema();
  await sql(`CREATE ROLE ${name} LOGIN PASSWORD 'secret'`);
  onTestFinished(async () => void (await sql(`DROP OWNED BY ${name}; DROP ROLE ${name}`)));
  return { name, loginTo: (database: string) => database.replace(/\/\/.*@/, `//${name}:secret@`) };
}

/** Why the store says that it rejected a call. */
export function rejectionFrom(call: Promise<unknown>) {
  return call.then(() => "resolved", rejectionOf);
}

/** The messages that the store reports from now on. */
export function reportsOf(backend: StoreBackend) {
  const messages: string[] = [];
  backend.watch!({ report: ({ message }) => messages.push(message) });
  return messages;
}

/** Resolves once a statement on the schema waits for a lock. */
export function waitingIn(schema: string) {
  const waiting = "SELECT FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND strpos(query, $1) > 0";
  return waitFor(async () => (await sql(waiting, [`"${schema}"`])).length);
}
