import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { migrationSql } from "../src/index.ts";
import {
  allJobs,
  backendWith,
  begin,
  claim,
  complete,
  deadlines,
  declare,
  expectClaim,
  firstFormat,
  freshDatabase,
  freshRole,
  handledNamesOf,
  insert,
  jobRow,
  poolWith,
  reportsOf,
  scheduleRow,
  T,
} from "./stores.ts";

const docs = readFileSync(new URL("../../../docs/production.md", import.meta.url), "utf8");
const GRANTS = /```sql\n(GRANT [^`]+)```/.exec(docs)![1]!;
const pruneAll = { now: T + 9, completedBy: T, endedBy: T, limit: 9 };

/** A store that gives PUBLIC nothing, and a backend whose role has the documented grants. */
async function granted(before = migrationSql(), after = "") {
  const [role, database] = [await freshRole(), await freshDatabase()];
  const owner = poolWith({ connectionString: database });
  const name = new URL(database).pathname.slice(1);
  await owner.query(`REVOKE ALL ON DATABASE ${name} FROM PUBLIC; REVOKE ALL ON SCHEMA public FROM PUBLIC;
    ALTER DEFAULT PRIVILEGES REVOKE ALL ON FUNCTIONS FROM PUBLIC; ALTER DEFAULT PRIVILEGES REVOKE ALL ON TYPES FROM PUBLIC;
    ${before} ${GRANTS.replaceAll("TO app", `TO ${role.name}`).replace("DATABASE shop", `DATABASE ${name}`)} ${after}`);
  const connectionString = role.loginTo(database);
  const backend = backendWith({ connectionString, schema: "belfry" });
  return { owner, role: role.name, connectionString, backend, reports: reportsOf(backend) };
}

it.each([
  ["a new store", migrationSql(), ""],
  ["a store that is upgraded after them", firstFormat("belfry"), migrationSql()],
])("the documented grants are enough for %s", async (_, before, after) => {
  const { owner, role, backend, reports, connectionString } = await granted(before, after);
  const handledNames = handledNamesOf(["b"], { a: { concurrency: 9, rate: { limit: 9, perMs: 1 } } });
  const tx = await begin("", connectionString);
  const records = [{ kind: "note", scope: "", key: "", value: "1" }];
  await backend.commit({ insert: [jobRow(1, { uniqueKey: "k", behind: true })], records }, { tx });
  await tx.query("COMMIT");
  await insert(backend, jobRow(2, { name: "b" }));
  await declare(backend, scheduleRow("s"));
  expect(await deadlines(backend, handledNames)).toMatchObject({ claim: T });
  expect(await backend.dueSchedules(handledNames, T, 9)).toHaveLength(1);
  const leases = await claim(backend, { handledNames, storeClock: true, now: 0 });
  leases.push(...(await claim(backend, { handledNames, ahead: { slots: 9, slowNames: [], maxSize: 9 } })));
  expect(await backend.renew({ now: T, storeClock: false, leases, leaseMs: 1 })).toEqual([]);
  expect(await backend.overdueJobs(T + 1, 9)).toHaveLength(2);
  await complete(backend, ...leases);
  await backend.prune(pruneAll);
  expect([await allJobs(backend), reports]).toEqual([[], []]);

  const { rows } = await owner.query(
    `SELECT proname FROM pg_proc WHERE pronamespace = 'belfry'::regnamespace AND NOT has_function_privilege($1, oid, 'EXECUTE')
    UNION ALL SELECT relname FROM pg_class
    WHERE relnamespace = 'belfry'::regnamespace AND relkind = 'r' AND NOT has_table_privilege($1, oid, 'DELETE')`,
    [role],
  );
  expect(rows).toEqual([]);
});

describe("a right that is missing on one table", () => {
  it("does not stop the pruning of the others, and is reported once", async () => {
    const { owner, role, backend, reports } = await granted();
    await insert(backend, jobRow(1, { state: "completed", finishedAt: T }));
    await declare(backend, ...["s", "t"].map((id) => scheduleRow(id, { endedAt: T })));
    await owner.query(`REVOKE DELETE ON belfry.jobs FROM ${role}`);
    for (const more of [true, true, false]) expect(await backend.prune({ ...pruneAll, limit: 1 })).toBe(more);
    expect(await backend.listSchedules({ limit: 9 })).toEqual([]);
    expect(reports).toEqual([expect.stringMatching(/retention cannot remove.*permission denied for table jobs/)]);
    await owner.query(`GRANT DELETE ON belfry.jobs TO ${role}`);
    await backend.prune(pruneAll);
    expect(await allJobs(backend)).toEqual([]);
  });

  it("holds up lanes, and no other job", async () => {
    const { owner, role, backend, reports } = await granted();
    await insert(backend, jobRow(1, { scheduleId: "s", behind: true }), jobRow(2));
    await owner.query(`REVOKE DELETE ON belfry.lane_checks FROM ${role}`);
    await expectClaim(backend, {}, [2]);
    expect(reports).toEqual([expect.stringContaining("permission denied for table lane_checks")]);
  });

  it("leaves the renewal of rows that are not locked", async () => {
    const { owner, role, backend, reports, connectionString } = await granted();
    await insert(backend, jobRow(1), jobRow(2));
    const [leases, tx] = [await claim(backend), await begin("", connectionString)];
    await tx.query("SELECT FROM belfry.jobs ORDER BY id LIMIT 1 FOR UPDATE");
    await owner.query(`REVOKE INSERT ON belfry.records FROM ${role}`);
    expect(await backend.renew({ now: T, storeClock: false, leases, leaseMs: 7 })).toEqual([]);
    expect((await allJobs(backend))[1]).toMatchObject({ leaseUntil: T + 7 });
    expect(reports).toEqual([expect.stringContaining("permission denied for table records")]);
  });
});
