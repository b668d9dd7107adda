import { waitFor } from "@belfry/testing/processes";
import { describe, expect, it } from "vitest";
import { migrationSql } from "../src/index.ts";
import {
  allJobs,
  backendWith,
  begin,
  claim,
  complete,
  expectClaim,
  firstFormat,
  freshDatabase,
  freshSchema,
  handledNamesOf,
  insert,
  jobRow,
  poolWith,
  reportsOf,
  sql,
  T,
  UNAVAILABLE,
} from "./stores.ts";

const handledNames = handledNamesOf([], { a: { rate: { limit: 1e6, perMs: 1 } } });
const pruneAll = { now: T + 9, completedBy: T, endedBy: T, limit: 99 };
const inLane = (serial: number) => jobRow(serial, { scheduleId: `s${serial}`, behind: true });
const versionOf = async (schema: string) => (await sql(`TABLE ${schema}.belfry_format`))[0].version as number;

async function firstSchema() {
  const schema = freshSchema();
  await sql(firstFormat(schema));
  return schema;
}

describe("a database that publishes all its tables", () => {
  it.each([0, 1])("migrates from format %i, and then has a replica identity on every table", async (from) => {
    const pool = poolWith({ connectionString: await freshDatabase() });
    await pool.query(`CREATE PUBLICATION everything FOR ALL TABLES; ${from === 1 ? firstFormat("belfry") : ""}`);
    const backend = backendWith({ pool, schema: "belfry" });
    const reports = reportsOf(backend);
    await insert(backend, inLane(1));
    await complete(backend, ...(await expectClaim(backend, { handledNames }, [1])));
    await backend.prune(pruneAll);
    expect([await allJobs(backend), reports]).toEqual([[], []]);
    const { rows } = await pool.query(`SELECT relname FROM pg_class
      WHERE relnamespace = 'belfry'::regnamespace AND relkind = 'r' AND relreplident <> 'f'
      AND NOT EXISTS (SELECT FROM pg_index WHERE indrelid = pg_class.oid AND indisprimary)`);
    expect(rows).toEqual([]);
  });
});

describe("the upgrade of a live store", () => {
  it("goes on with format 1 beside an open transaction, and upgrades by itself once that ends", async () => {
    const [schema, tx] = [await firstSchema(), await begin()];
    await backendWith({ schema, create: false }).commit({ insert: [inLane(1)] }, { tx });
    const backend = backendWith({ schema });
    let isOpen = false;
    const opening = backend.open().finally(() => (isOpen = true));
    const queued = `SELECT FROM pg_locks WHERE NOT granted AND relation = '${schema}.lane_checks'::regclass`;
    while (!isOpen) expect(await sql(queued), "requests that claims would queue behind").toEqual([]);
    await opening;
    await insert(backend, inLane(2));
    await expectClaim(backend, {}, [2]);
    await expect(backend.getRecords([])).rejects.toThrow(/has format 1.*an open transaction is using the store/);

    await tx.query("COMMIT");
    await waitFor(() => backend.countJobs().then(async () => (await versionOf(schema)) === 2));
    await expectClaim(backend, {}, [1]);
  });

  it("does not wait long for another process that is upgrading", async () => {
    const [schema, tx] = [await firstSchema(), await begin()];
    await tx.query("SELECT pg_advisory_xact_lock(hashtextextended('migration', hashtextextended($1, 0)))", [schema]);
    await insert(backendWith({ schema }), jobRow(1));
    expect(await versionOf(schema)).toBe(1);
  });

  it("fails no call of the workers that know only format 1", async () => {
    const schema = await firstSchema();
    let [serial, isUpgraded] = [0, false];
    const work = async () => {
      const backend = backendWith({ schema, create: false });
      while (!isUpgraded) {
        await insert(backend, inLane(++serial));
        await complete(backend, ...(await claim(backend, { handledNames })));
        await backend.prune(pruneAll);
      }
    };
    const upgrade = async () => {
      await waitFor(() => serial > 30);
      await sql(migrationSql({ schema })).finally(() => (isUpgraded = true));
    };
    await Promise.all([work(), work(), work(), upgrade()]);
    expect(await versionOf(schema)).toBe(2);
  });

  it("leaves a migration tool's transaction its own lock timeout", async () => {
    const [schema, tx] = [await firstSchema(), await begin()];
    await tx.query(`SET LOCAL lock_timeout = '7s'; ${migrationSql({ schema })}`);
    expect((await tx.query("SHOW lock_timeout")).rows).toEqual([{ lock_timeout: "7s" }]);
  });

  it("rejects the open if the driver gives up on it, and works at the next", async () => {
    const [schema, tx] = [freshSchema(), await begin()];
    await tx.query("SELECT pg_advisory_xact_lock(hashtextextended('migration', hashtextextended($1, 0)))", [schema]);
    const pool = poolWith({ query_timeout: 1000 });
    const backend = backendWith({ schema, pool });
    await expect(backend.open()).rejects.toMatchObject(UNAVAILABLE);
    await tx.query("COMMIT");
    await insert(backend, jobRow(1));
  });
});
