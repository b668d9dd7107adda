import type { JobRow } from "@belfry/store/internal";
import { describe, expect, it } from "vitest";
import {
  allJobs,
  backendWith,
  claim,
  claimRequest,
  complete,
  deadlines,
  declare,
  ended,
  expectClaim,
  firstFormat,
  freshSchema,
  handledNamesOf,
  insert,
  jobId,
  jobRow,
  jobRows,
  LEASE_MS,
  poolWith,
  rejectionFrom,
  reportsOf,
  scheduleRow,
  serials,
  sql,
  stored,
  T,
  UNAVAILABLE,
} from "./stores.ts";

const BAD = { payload: '"bad"' };
const IS_BAD = `payload = '"bad"'`;

/** Ways in which a user's schema refuses the update of a job for which `when` holds. */
const REFUSALS: Record<string, (schema: string, when: string) => string> = {
  constraint: (schema, when) => `ALTER TABLE ${schema}.jobs ADD CONSTRAINT guard CHECK (NOT (${when})) NOT VALID`,
  trigger: (schema, when) => trigger(schema, "TRIGGER guard BEFORE UPDATE", "", when, "RAISE insufficient_privilege"),
  "deferred trigger": (schema, when) =>
    trigger(schema, "CONSTRAINT TRIGGER guard AFTER UPDATE", "INITIALLY DEFERRED", when, "RAISE 'no'"),
  "silent trigger": (schema, when) => trigger(schema, "TRIGGER guard BEFORE UPDATE", "", when, "RETURN NULL"),
};

function trigger(schema: string, event: string, timing: string, when: string, action: string) {
  return `CREATE FUNCTION ${schema}.guard() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      RAISE NOTICE 'checking';
      IF (SELECT ${when} FROM (SELECT (coalesce(NEW, OLD)).*) job) THEN ${action}; END IF;
      RETURN coalesce(NEW, OLD);
    END $$;
    CREATE ${event} ON ${schema}.jobs ${timing} FOR EACH ROW EXECUTE FUNCTION ${schema}.guard()`;
}

function dropGuard(schema: string) {
  return sql(`DROP TABLE IF EXISTS ${schema}.guard; DROP FUNCTION IF EXISTS ${schema}.guard CASCADE;
    ALTER TABLE ${schema}.jobs DROP CONSTRAINT IF EXISTS guard`);
}

async function storeWith(jobs: JobRow[], format = 2) {
  const [schema, pool] = [freshSchema(), poolWith()];
  if (format === 1) await sql(firstFormat(schema));
  const backend = backendWith({ schema, pool, create: format === 2 });
  await insert(backend, ...jobs);
  const seen = { statements: 0 };
  pool.on("acquire", () => seen.statements++);
  return { schema, backend, seen, reports: reportsOf(backend) };
}

describe.each(Object.entries(REFUSALS))("a %s that refuses one job", (kind, refuse) => {
  it("does not stop the claims of the rest, and the job runs once it is allowed", async () => {
    const { schema, backend, reports, seen } = await storeWith([jobRow(1, BAD), jobRow(2), jobRow(3)]);
    await sql(refuse(schema, `${IS_BAD} AND state = 'running'`));
    expect(await claim(backend, { count: 1 })).toEqual([await stored(backend, 2)]);
    seen.statements = 0;
    await expectClaim(backend, {}, [3]);
    expect(seen.statements, "it is not tried again at once").toBe(1);
    expect(reports).toEqual([expect.stringContaining(`job ${jobId(1)} cannot be claimed`)]);
    await dropGuard(schema);
    await expectClaim(backend, { now: T + 6000 }, [1]);
  });

  it("does not stop the other lanes", async () => {
    const lanes = jobRows(2, (n) => ({ scheduleId: `s${n}`, behind: true, ...(n === 1 && BAD) }));
    const { schema, backend, reports } = await storeWith([...lanes, jobRow(3)]);
    await sql(refuse(schema, `${IS_BAD} AND NOT behind`));
    expect(await deadlines(backend)).toMatchObject({ claim: T });
    await expectClaim(backend, {}, [2, 3]);
    expect(reports).toEqual([expect.stringContaining(`job ${jobId(1)} cannot take its turn`)]);
    await dropGuard(schema);
    await expectClaim(backend, {}, [1]);
  });

  it("costs no job its lease", async () => {
    const { schema, backend, reports } = await storeWith(jobRows(5, (n) => (n === 2 ? BAD : {})));
    const leases = await claim(backend);
    await complete(backend, leases[4]!);
    await sql(refuse(schema, IS_BAD));
    expect(await backend.renew({ now: T + LEASE_MS, storeClock: false, leases, leaseMs: 9 })).toEqual([leases[4]]);
    expect(await backend.overdueJobs(T + LEASE_MS + 8, 9)).toEqual([]);
    expect(await backend.overdueJobs(T + LEASE_MS + 9, 9)).toHaveLength(4);
    expect(reports).toHaveLength(kind === "silent trigger" ? 0 : 1);
  });

  if (kind === "silent trigger") return;
  it("marks a write of it as a bad row, and writes none of the batch", async () => {
    const { schema, backend } = await storeWith([jobRow(1), jobRow(2, BAD)]);
    const running = await claim(backend);
    const update = running.map((job) => ended(job));
    await sql(refuse(schema, IS_BAD));
    expect(await rejectionFrom(backend.settle(update))).toBe("bad row");
    expect(await rejectionFrom(backend.progress(running[1]!, "1"))).toBe("bad row");
    expect(await rejectionFrom(backend.commitLocked({}, () => ({ update })))).toBe("bad row");
    for (const options of [{}, { noWait: true }, { background: true }]) {
      expect(await rejectionFrom(backend.commit({ update }, options))).toBe("bad row");
    }
    expect(await allJobs(backend)).toEqual(running);
  });
});

describe("a claim that goes around refused jobs", () => {
  async function guarded(jobs: JobRow[], format?: number, kind = "constraint") {
    const store = await storeWith(jobs, format);
    await sql(REFUSALS[kind]!(store.schema, `${IS_BAD} AND state = 'running'`));
    return store.backend;
  }

  it("keeps to the limits, and charges them nothing for a refused job", async () => {
    const keys = ["x", "x", "x", "y", "z", "w"];
    const backend = await guarded(jobRows(6, (n) => ({ concurrencyKey: keys[n - 1]!, ...(n === 1 && BAD) })));
    const handledNames = handledNamesOf([], { a: { concurrency: 1, rate: { limit: 3, perMs: 99 } } });
    const taken = await claim(backend, { handledNames, limitedCount: 1 });
    expect(taken).toHaveLength(1);
    taken.push(...(await claim(backend, { handledNames })));
    expect(serials(taken).sort()).toEqual([2, 4, 5]);
    await expectClaim(backend, { handledNames, now: T + 99 }, [6]);
  });

  it("keeps to the order of priorities and to the bounds on claiming ahead", async () => {
    const backend = await guarded([jobRow(1, BAD), ...jobRows(6).slice(1), jobRow(7, { priority: 0 })]);
    const ahead = (slowNames: string[], maxSize: number) => claimRequest({ ahead: { slots: 2, slowNames, maxSize } });
    const slow = await backend.claim(ahead(["a"], 99));
    expect([serials(slow.jobs), slow.cutShort]).toEqual([[7, 2], true]);
    const large = await backend.claim(ahead([], 6));
    expect([serials(large.jobs), large.cutShort]).toEqual([[3, 4, 5], true]);
  });

  it.each<Record<string, { concurrency: number }>>([{}, { a: { concurrency: 1 } }])(
    "finds a job behind hundreds of them, with limits of %j",
    async (limits) => {
      const backend = await guarded(jobRows(351, (n) => ({ concurrencyKey: `${n % 50}`, ...(n <= 350 && BAD) })));
      await expectClaim(backend, { handledNames: handledNamesOf(["a"], limits), count: 1 }, [351]);
    },
  );

  it.each(["constraint", "silent trigger"])("needs format 2, and without it rejects for a %s", async (kind) => {
    await expect(claim(await guarded([jobRow(1, BAD)], 1, kind))).rejects.toMatchObject(UNAVAILABLE);
  });
});

describe.each([1, 2])("retention on format %i", (format) => {
  const finished = (count: number, isBad: (n: number) => boolean) =>
    jobRows(count, (n) => ({ state: "completed", finishedAt: T - (n < 5 ? 1 : 0), ...(isBad(n) && BAD) }));
  const request = (now = T) => ({ now, completedBy: T, endedBy: T, limit: 4 });
  const keepers: Record<string, (schema: string) => string> = {
    "foreign key": (schema) => `CREATE TABLE ${schema}.guard (job text REFERENCES ${schema}.jobs);
      INSERT INTO ${schema}.guard SELECT id FROM ${schema}.jobs WHERE ${IS_BAD}`,
    trigger: (schema) => trigger(schema, "TRIGGER guard BEFORE DELETE", "", IS_BAD, "RAISE 'kept'"),
    "silent trigger": (schema) => trigger(schema, "TRIGGER guard BEFORE DELETE", "", IS_BAD, "RETURN NULL"),
  };

  it.each(Object.entries(keepers))(
    "goes past pages of jobs that a %s keeps, and tries them later",
    async (kind, keep) => {
      const { schema, backend, reports, seen } = await storeWith(
        finished(20, (n) => n <= 9 || n === 14),
        format,
      );
      await declare(backend, scheduleRow("s", { endedAt: T }));
      await sql(keep(schema));
      for (const more of [true, true, true, true, true, false]) expect(await backend.prune(request())).toBe(more);
      expect(serials(await allJobs(backend))).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 14]);
      expect(await backend.getSchedules(["s"])).toEqual([]);
      expect(reports).toEqual(
        kind === "silent trigger" ? [] : [expect.stringContaining("retention cannot remove 4 of")],
      );

      seen.statements = 0;
      expect(await backend.prune(request(T + 1000))).toBe(false);
      expect(seen.statements, "the kept jobs are not tried again at once").toBeLessThan(8);

      await dropGuard(schema);
      while (await backend.prune(request(T + 10_000)));
      expect(await allJobs(backend)).toEqual([]);
    },
  );

  it("does not split a page when a trigger refuses every statement", async () => {
    const { schema, backend, reports, seen } = await storeWith(
      finished(500, () => false),
      format,
    );
    await sql(`CREATE FUNCTION ${schema}.guard() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'never'; END $$;
      CREATE TRIGGER guard BEFORE DELETE ON ${schema}.jobs EXECUTE FUNCTION ${schema}.guard()`);
    expect(await backend.prune({ ...request(), limit: 500 })).toBe(false);
    expect(seen.statements).toBeLessThan(20);
    expect(reports).toEqual([expect.stringContaining("never")]);
  });

  it("rejects when the trouble is not with a row or a table", async () => {
    const { schema, backend } = await storeWith(
      finished(1, () => true),
      format,
    );
    await sql(keepers["foreign key"]!(schema));
    const pool = poolWith({ max: 1 });
    const other = backendWith({ schema, pool, create: false });
    await other.prune(request());
    await pool.query("SET default_transaction_read_only = on");
    await insert(backend, jobRow(2, { state: "failed", finishedAt: T }));
    await expect(other.prune(request())).rejects.toMatchObject({ cause: { code: "25006" } });
    const readOnly = poolWith({ options: "-c default_transaction_read_only=on" });
    await expect(backendWith({ schema, pool: readOnly }).prune(request())).rejects.toMatchObject({
      cause: { code: "25006" },
    });
  });
});
