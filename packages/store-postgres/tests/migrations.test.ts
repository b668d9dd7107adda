import { startPostgres } from "@belfry/testing/postgres";
import { describe, expect, it, onTestFinished } from "vitest";
import { migrationSql } from "../src/index.ts";
import {
  allJobs,
  backendWith,
  begin,
  claim,
  complete,
  deadlines,
  firstFormat,
  freshSchema,
  insert,
  jobRow,
  jobRows,
  poolWith,
  handledNamesOf,
  serials,
  sql,
  UNAVAILABLE,
} from "./stores.ts";

describe("opening a schema", () => {
  it.each(["read committed", "serializable"])("migrates once when ten stores race under %s", async (isolation) => {
    const schema = freshSchema();
    const options = `-c default_transaction_isolation=${isolation.replace(" ", "\\ ")}`;
    const backends = jobRows(10).map(() => backendWith({ schema, pool: poolWith({ options }) }));
    await Promise.all(backends.map((backend, n) => insert(backend, jobRow(n + 1))));
    expect(await allJobs(backends[0]!)).toEqual(jobRows(10));
    expect(await sql(`TABLE ${schema}.belfry_format`)).toEqual([{ version: 2, usable_from: 1 }]);
  });

  it("creates nothing with create: false, and opens once migrationSql has been run", async () => {
    const schema = freshSchema();
    const backend = backendWith({ schema, create: false });
    await expect(backend.open()).rejects.toMatchObject({
      ...UNAVAILABLE,
      message: expect.stringContaining("migrationSql"),
    });
    expect(await sql("SELECT FROM pg_namespace WHERE nspname = $1", [schema])).toEqual([]);
    await sql(migrationSql({ schema }));
    await insert(backend, jobRow(1));
    await sql(migrationSql({ schema }));
    expect(await allJobs(backend)).toEqual([jobRow(1)]);
  });

  it("uses a newer format that still allows it, and refuses one that does not, untouched", async () => {
    const schema = freshSchema();
    await insert(backendWith({ schema }), jobRow(1));
    await sql(`UPDATE ${schema}.belfry_format SET version = 9; ALTER TABLE ${schema}.jobs ADD later text`);
    expect(serials(await claim(backendWith({ schema })))).toEqual([1]);
    await sql(`UPDATE ${schema}.belfry_format SET usable_from = 8`);
    await expect(insert(backendWith({ schema }), jobRow(2))).rejects.toMatchObject({ code: "STORE.VERSION_TOO_NEW" });
    await sql(migrationSql({ schema }));
    expect(await sql(`TABLE ${schema}.belfry_format`)).toEqual([{ version: 9, usable_from: 8 }]);
    expect(await sql(`SELECT FROM ${schema}.jobs`)).toHaveLength(1);
  });

  it("calls a schema that has lost its format corrupt", async () => {
    const schema = freshSchema();
    await sql(`${migrationSql({ schema })} DELETE FROM ${schema}.belfry_format`);
    await expect(backendWith({ schema }).open()).rejects.toMatchObject({ code: "STORE.CORRUPT" });
  });

  it("leaves alone a schema that has someone else's jobs table", async () => {
    const schema = freshSchema();
    await sql(`CREATE SCHEMA ${schema}; CREATE TABLE ${schema}.jobs (title text)`);
    await expect(backendWith({ schema }).open()).rejects.toThrow('relation "jobs" already exists');
    expect(await sql("SELECT tablename FROM pg_tables WHERE schemaname = $1", [schema])).toEqual([
      { tablename: "jobs" },
    ]);
  });

  it.each(['"; DROP SCHEMA public; --', "'\\ $$ $belfry$ $belfry_$", "\n/* $1 ? %s $& É.日本"])(
    "keeps %j a name",
    async (suffix) => {
      const schema = freshSchema(suffix);
      const backend = backendWith({ schema });
      const handledNames = handledNamesOf([], { a: { concurrency: 1, rate: { limit: 5, perMs: 9 } } });
      await insert(backend, jobRow(1, { scheduleId: "s", behind: true }));
      await complete(backend, ...(await claim(backend, { handledNames })));
      expect(await deadlines(backend)).toMatchObject({ claim: null });
      expect(await backend.listJobs({ name: "a", limit: 9 })).toMatchObject([{ state: "completed" }]);
      expect(await sql("SELECT FROM pg_namespace WHERE nspname = $1", [schema])).toHaveLength(1);
    },
  );

  it("opens while the caller's transaction holds the pool's only connection", async () => {
    const pool = poolWith({ max: 1 });
    const backend = backendWith({ pool });
    const tx = await pool.connect();
    try {
      await tx.query("BEGIN");
      await expect(backendWith({ pool, create: false }).now!(tx)).rejects.toMatchObject(UNAVAILABLE);
      expect(await backend.commit({ insert: [jobRow(1)] }, { tx })).toBe(true);
      await tx.query("COMMIT");
    } finally {
      tx.release();
    }
    expect(await allJobs(backend)).toEqual([jobRow(1)]);
  });

  it("does not wait for an open transaction that has written jobs", async () => {
    const schema = freshSchema();
    await backendWith({ schema }).commit({ insert: [jobRow(1)] }, { tx: await begin() });
    await expect(backendWith({ schema }).open()).resolves.toBeUndefined();
  });

  it("needs only a schema of its own to migrate, and only rights on rows to run", async () => {
    const server = await startPostgres({ settings: { fsync: "off" } });
    onTestFinished(() => server.stop());
    const loginOf = (role: string) => server.url.replace(/\/\/.*@/, `//${role}:secret@`);
    await server.query(`CREATE ROLE owner LOGIN PASSWORD 'secret'; CREATE ROLE app LOGIN PASSWORD 'secret';
      CREATE SCHEMA belfry AUTHORIZATION owner`);
    await backendWith({ connectionString: loginOf("owner"), schema: "belfry" }).open();
    await server.query(`GRANT USAGE ON SCHEMA belfry TO app;
      GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA belfry TO app`);
    const backend = backendWith({ connectionString: loginOf("app"), schema: "belfry", create: false });
    await insert(backend, jobRow(1, { uniqueKey: "k", behind: true }));
    await complete(backend, ...(await claim(backend)));
    expect(await allJobs(backend)).toMatchObject([{ state: "completed" }]);
  });
});

describe("a schema of format 1", () => {
  const records = [{ kind: "note", scope: "", key: "", value: "1" }];

  async function expectToWorkWithoutRecords(backend: ReturnType<typeof backendWith>) {
    await insert(backend, jobRow(1));
    await complete(backend, ...(await claim(backend)));
    expect(await backend.prune({ now: 0, completedBy: 0, endedBy: 0, limit: 9 })).toBe(false);
    await expect(backend.commit({ records })).rejects.toThrow(/needs format 2.*belfry migrate/);
  }

  it("is used as it is with create: false, and has records once someone migrates it", async () => {
    const schema = freshSchema();
    await sql(firstFormat(schema));
    const backend = backendWith({ schema, create: false });
    await expectToWorkWithoutRecords(backend);
    await backendWith({ schema }).open();
    expect(await backend.commit({ records })).toBe(true);
  });

  it("is used as it is by a role that may not migrate it, which then needs no new grant", async () => {
    const server = await startPostgres({ settings: { fsync: "off" } });
    onTestFinished(() => server.stop());
    await server.query(`ALTER DEFAULT PRIVILEGES REVOKE EXECUTE ON FUNCTIONS FROM PUBLIC; ${firstFormat("belfry")}
      CREATE ROLE app LOGIN PASSWORD 'secret'; GRANT USAGE ON SCHEMA belfry TO app;
      GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA belfry TO app;
      GRANT EXECUTE ON ALL FUNCTIONS IN SCHEMA belfry TO app`);
    const backend = backendWith({ connectionString: server.url.replace(/\/\/.*@/, "//app:secret@"), schema: "belfry" });
    await expectToWorkWithoutRecords(backend);
    await server.query(migrationSql());
    expect(await backend.commit({ records })).toBe(true);
    expect(await backend.getRecords(records)).toMatchObject(records);
  });
});
