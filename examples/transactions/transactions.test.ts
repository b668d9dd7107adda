import { createJobScheduler, type JobScheduler, type Transaction } from "@belfry/job-scheduler";
import { postgresStore } from "@belfry/store-postgres";
import { testDatabase, uniqueSchema } from "@belfry/testing/postgres";
import { drizzle } from "drizzle-orm/node-postgres";
import { CamelCasePlugin, Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import postgres from "postgres";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { sendWelcome, USERS_TABLE } from "./jobs.ts";
import * as withDrizzle from "./with-drizzle.ts";
import * as withKysely from "./with-kysely.ts";
import * as withPg from "./with-pg.ts";
import * as withPostgresJs from "./with-postgres-js.ts";

const database = await testDatabase({ settings: { fsync: "off" } });
afterAll(() => database.stop());

interface Recipe {
  signUp(pool: pg.Pool, scheduler: JobScheduler, email: string): Promise<void>;
  transact(pool: pg.Pool, work: (tx: Transaction) => Promise<void>): Promise<void>;
}

const kysely = (pool: pg.Pool) =>
  new Kysely<withKysely.Tables>({ dialect: new PostgresDialect({ pool }), plugins: [new CamelCasePlugin()] });

/** A client of its own, on the schema of the pool. */
function postgresJs(pool: pg.Pool) {
  const connection = { options: pool.options.options! };
  const sql = postgres(database.url, { max: 1, connection, transform: postgres.camel });
  onTestFinished(() => sql.end());
  return sql;
}

const recipes: Record<string, Recipe> = {
  pg: {
    signUp: withPg.signUp,
    async transact(pool, work) {
      const client = await pool.connect();
      await client.query("BEGIN");
      await work(client)
        .then(() => client.query("COMMIT"))
        .finally(() => client.release());
    },
  },
  Drizzle: {
    signUp: (pool, ...rest) => withDrizzle.signUp(drizzle(pool), ...rest),
    transact: (pool, work) => drizzle(pool).transaction((tx) => work(withDrizzle.fromDrizzle(tx))),
  },
  Kysely: {
    signUp: (pool, ...rest) => withKysely.signUp(kysely(pool), ...rest),
    transact: (pool, work) =>
      kysely(pool)
        .transaction()
        .execute((tx) => work(withKysely.fromKysely(tx))),
  },
  "postgres.js": {
    signUp: (pool, ...rest) => withPostgresJs.signUp(postgresJs(pool), ...rest),
    transact: (pool, work) => postgresJs(pool).begin((tx) => work(withPostgresJs.fromPostgresJs(tx))),
  },
};

async function setUp() {
  const schema = uniqueSchema();
  // With one connection, any call that went around the transaction would wait for it.
  const pool = new pg.Pool({ connectionString: database.url, max: 1, options: `-c search_path=${schema}` });
  onTestFinished(() => pool.end());
  await pool.query(`CREATE SCHEMA ${schema}; ${USERS_TABLE}`);
  return { pool, scheduler: createJobScheduler({ store: postgresStore({ pool, schema }), jobs: [sendWelcome] }) };
}

describe.each(Object.entries(recipes))("with %s", (_, { signUp, transact }) => {
  it("welcomes a new user, and drops the job of a sign-up that fails", async () => {
    const { pool, scheduler } = await setUp();
    await signUp(pool, scheduler, "ada@example.com");
    await expect(signUp(pool, scheduler, "ada@example.com")).rejects.toThrow(/users/);
    await scheduler.runDue();
    expect((await scheduler.jobs()).items).toMatchObject([{ result: "Welcome, ada@example.com" }]);
  });

  it("carries duplicates, schedules, pauses and cancels", async () => {
    const { pool, scheduler } = await setUp();
    const options = { payload: { email: "ada@example.com" }, tags: ["$1 'quoted'"] };
    await transact(pool, async (tx) => {
      const { id } = await scheduler.queue(sendWelcome, { ...options, uniqueKey: "ada", tx });
      expect(await scheduler.queue(sendWelcome, { ...options, uniqueKey: "ada", tx })).toMatchObject({
        duplicate: true,
      });
      await scheduler.pause(id, { tx });
      await scheduler.resume(id, { tx });
      await scheduler.schedule("0 9 * * MON", sendWelcome, { ...options, id: "weekly", tx });
      await scheduler.cancel("weekly", { tx });
    });
    expect((await scheduler.jobs()).items).toMatchObject([{ ...options, state: "pending" }]);
    expect(await scheduler.getSchedule("weekly")).toMatchObject({ state: "cancelled" });
  });
});
