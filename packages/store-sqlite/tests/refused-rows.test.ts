import { type JobRow, rejectionOf } from "@belfry/store/internal";
import { describe, expect, it, onTestFinished } from "vitest";
import { ended, handledNamesOf, jobId, jobRow, jobRows, scheduleRow, T } from "../../store/tests/conformance/rows.ts";
import {
  allJobs,
  claim,
  deadlines,
  declare,
  expectClaim,
  insert,
  serials,
  UNLIMITED,
} from "../../store/tests/conformance/steps.ts";
import { migrationSql } from "../src/index.ts";
import { backendOn, DRIVER_NAMES, DRIVERS } from "./drivers.ts";
import { freshPath } from "./files.ts";

const BAD = { payload: '"bad"' };
const finished = { state: "completed", finishedAt: T } as const;

describe.each(DRIVER_NAMES)("a row that SQLite refuses, with %s", (driver) => {
  async function storeWith(jobs: JobRow[], schema = migrationSql()) {
    const path = freshPath();
    const app = DRIVERS[driver](path);
    onTestFinished(() => app.close());
    const exec = (sql: string) => app.prepare(sql).run();
    for (const statement of schema.split(";\n").slice(0, -1)) exec(statement);
    const backend = backendOn(driver, path, { create: false });
    const reports: string[] = [];
    onTestFinished(backend.watch({ report: (error) => reports.push(error.message) }));
    await insert(backend, ...jobs);
    const refuse = (event: string, how = "ABORT", when = `OLD.payload = '"bad"'`, table = "belfry_jobs") =>
      exec(`CREATE TRIGGER guard BEFORE ${event} ON ${table} WHEN ${when} BEGIN SELECT RAISE(${how}, 'not now'); END`);
    const prune = (limit: number, now = T) => backend.prune({ now, completedBy: T, endedBy: T, limit });
    return { backend, path, reports, exec, refuse, prune };
  }

  it("marks a commit or a settle as a bad row, and stores none of it", async () => {
    const { backend, refuse } = await storeWith([jobRow(1), jobRow(2, BAD)]);
    const running = await claim(backend);
    refuse("UPDATE");
    const update = running.map((job) => ended(job));
    const writes = [backend.settle(update), backend.commit({ update }), backend.commitLocked({}, () => ({ update }))];
    expect(await Promise.all(writes.map((write) => write.catch(rejectionOf)))).toEqual(Array(3).fill("bad row"));
    expect(await allJobs(backend)).toEqual(running);
  });

  describe("in a claim", () => {
    it.each(["ABORT", "FAIL", "ROLLBACK"])("is passed over and reported once, after RAISE(%s)", async (how) => {
      const { backend, refuse, reports } = await storeWith(jobRows(6, (n) => (n % 3 === 2 ? BAD : {})));
      refuse("UPDATE", how);
      await expectClaim(backend, { count: 2 }, [1, 3]);
      await expectClaim(backend, {}, [4, 6]);
      await expectClaim(backend, {}, []);
      expect(reports).toEqual([2, 5].map((n) => expect.stringContaining(`start the job "${jobId(n)}" (not now)`)));
    });

    it("is passed over among many names", async () => {
      const names = [..."abcdef"];
      const { backend, refuse } = await storeWith(jobRows(18, (n) => ({ name: names[n % 6], ...(n === 1 && BAD) })));
      refuse("UPDATE");
      await expectClaim(backend, { handledNames: handledNamesOf(names), count: 3 }, [2, 3, 4]);
    });

    it.each(["", "k"])("does not hold up the jobs that share its limit (key %j)", async (concurrencyKey) => {
      const { backend, path, refuse, exec } = await storeWith(
        jobRows(3, (n) => ({ concurrencyKey, ...(n < 2 && BAD) })),
      );
      const handledNames = handledNamesOf([], { a: { concurrency: 1 } });
      refuse("UPDATE");
      for (const serial of [2, 3]) {
        const [job] = await expectClaim(backend, { handledNames }, [serial]);
        await backend.settle([ended(job!)]);
      }
      expect((await deadlines(backend, handledNames)).claim).toBe(T + 1000);
      exec("DROP TRIGGER guard");
      await expectClaim(backendOn(driver, path), { handledNames }, [1]);
    });

    it("is due only when it is next tried, which is ever later, and starts once it is accepted", async () => {
      const { backend, refuse, exec, reports } = await storeWith([jobRow(1, BAD)]);
      refuse("UPDATE");
      let now = (await deadlines(backend)).claim!;
      const waits: number[] = [];
      while (waits.length < 8) {
        await expectClaim(backend, { now }, []);
        waits.push((await deadlines(backend, UNLIMITED, now)).claim! - now);
        now += waits.at(-1)!;
      }
      expect(waits).toEqual([1, 2, 4, 8, 16, 32, 60, 60].map((seconds) => seconds * 1000));
      exec("DROP TRIGGER guard");
      // The clock has stepped back, which must not put the next try off.
      await expectClaim(backend, { now: T }, [1]);
      expect([(await deadlines(backend)).claim, reports.length]).toEqual([null, 1]);
    });

    it("rejects after many refusals in one call, and gets further in the next", async () => {
      const { backend, refuse } = await storeWith(jobRows(71, (n) => (n <= 70 ? BAD : {})));
      refuse("UPDATE");
      await expect(claim(backend, { count: 1 })).rejects.toThrow("refused a row (not now)");
      await expectClaim(backend, { count: 1 }, [71]);
    });

    it("rejects if no job is the cause", async () => {
      const { backend, refuse } = await storeWith([jobRow(1)]);
      refuse("INSERT", "ABORT", "TRUE", "belfry_claims");
      const handledNames = handledNamesOf([], { a: { rate: { limit: 1, perMs: 9 } } });
      await expect(claim(backend, { handledNames })).rejects.toThrow("refused a row (not now)");
    });
  });

  it("keeps no other lease from being renewed, and is not taken for lost", async () => {
    const { backend, refuse, reports } = await storeWith(jobRows(3, (n) => (n === 2 ? BAD : {})));
    const lost = { id: jobId(9), version: 2 };
    const leases = [...(await claim(backend, { leaseMs: 1 })), lost];
    refuse("UPDATE");
    expect(await backend.renew({ now: T, storeClock: false, leases, leaseMs: 50 })).toEqual([lost]);
    expect((await allJobs(backend)).map(({ leaseUntil }) => leaseUntil)).toEqual([T + 50, T + 1, T + 50]);
    expect(reports).toEqual([expect.stringContaining(`renew the lease of the job "${jobId(2)}" (not now)`)]);
  });

  describe("in retention", () => {
    it.each(["", "DEFERRABLE INITIALLY DEFERRED"])("stays alone, under a foreign key %s", async (deferral) => {
      const { backend, exec, prune, reports } = await storeWith([...jobRows(12, () => finished), jobRow(13)]);
      await declare(backend, scheduleRow("s", { state: "finished", nextRunAt: null, endedAt: T }));
      await backend.commit({ records: [{ kind: "note", scope: "", key: "", value: "1", expiresAt: T }] });
      exec(`CREATE TABLE orders (job REFERENCES belfry_jobs (id) ${deferral})`);
      exec("INSERT INTO orders SELECT id FROM belfry_jobs WHERE seq <= 5");
      expect([await prune(5), await prune(5), await prune(5)]).toEqual([true, true, false]);
      expect(serials(await allJobs(backend))).toEqual([1, 2, 3, 4, 5, 13]);
      expect(await backend.listSchedules({ limit: 9 })).toEqual([]);
      expect(await backend.listRecords({ kind: "note", limit: 9 })).toEqual([]);
      expect(reports).toEqual([expect.stringMatching(/"job_0+1", "job_0+2", "job_0+3" and 2 more \(FOREIGN KEY/)]);
    });

    it("rests between sweeps, and goes as soon as it may, on a store of format 1 too", async () => {
      const format1 = migrationSql().slice(0, -migrationSql({ from: 1 }).length);
      const { backend, exec, refuse, prune, reports } = await storeWith([jobRow(1, { ...finished, ...BAD })], format1);
      refuse("DELETE");
      expect([await prune(9), await prune(9), await prune(9, T + 1000)]).toEqual([false, false, false]);
      expect(reports).toHaveLength(2);
      exec("DROP TRIGGER guard");
      await prune(9, T + 1000);
      expect(await allJobs(backend)).toEqual([]);
    });

    it("is not reported if it was let go during the sweep", async () => {
      const { backend, exec, refuse, prune, reports } = await storeWith(jobRows(1, () => finished));
      await declare(backend, scheduleRow("s", { state: "finished", nextRunAt: null, endedAt: T }));
      refuse("DELETE", "ABORT", "TRUE", "belfry_schedules");
      expect(await prune(1)).toBe(true);
      exec("DROP TRIGGER guard");
      expect([await prune(9), reports]).toEqual([false, []]);
    });
  });

  it("is reported to the next watcher when there is none", () => {
    const backend = backendOn(driver, ":memory:");
    const [error, heard] = [new Error("refused"), [] as Error[]];
    backend.report(error);
    backend.watch({ report: (each) => heard.push(each) });
    expect(heard).toEqual([error]);
  });
});
