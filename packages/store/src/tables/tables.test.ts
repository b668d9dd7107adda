import { describe, expect, it } from "vitest";
import { ended, jobId, jobRow, jobRows, handledNamesOf, scheduleRow, T } from "../../tests/conformance/rows.ts";
import { claimRequest, serials } from "../../tests/conformance/steps.ts";
import { Tables } from "./tables.ts";

describe("Tables", () => {
  it("go on from a snapshot, which later writes leave alone", () => {
    const handledNames = handledNamesOf([], { a: { rate: { limit: 2, perMs: 10 } } });
    const tables = new Tables(10);
    const schedules = [{ id: "s", expected: null, row: scheduleRow("s") }];
    tables.commit({ insert: jobRows(3), schedules, owner: { id: "o", version: 1, deploy: 7 } });
    tables.commit({ records: [{ kind: "note", scope: "s", key: "k", value: "1", expiresAt: T }] });
    tables.claim(claimRequest({ handledNames, count: 1 }));
    const snapshot = tables.contents();
    tables.claim(claimRequest({ handledNames }));

    const copy = new Tables(10, snapshot);
    expect(copy.contents()).toEqual(snapshot);
    expect(serials(copy.claim(claimRequest({ handledNames })).jobs)).toEqual([2]);
    expect(copy.contents()).toEqual(tables.contents());
  });

  it("move up a lane whose first job is missing from the snapshot", () => {
    const jobs = [jobRow(2, { scheduleId: "s", behind: true })];
    const tables = new Tables(10, { jobs, schedules: [], owners: [], rateLogs: [], records: [] });
    expect(serials(tables.claim(claimRequest()).jobs)).toEqual([2]);
  });

  it("keep their revision while nothing changes", () => {
    const tables = new Tables(10);
    tables.commit({ insert: [jobRow(1)] });
    const [lease] = tables.claim(claimRequest()).jobs;
    tables.progress(lease!, "1");
    const { revision } = tables;
    tables.commit({});
    tables.commit({ insert: [jobRow(1)] });
    tables.claim(claimRequest());
    tables.settle([ended(jobRow(1))]);
    tables.renew([lease!], null);
    tables.progress(lease!, "1");
    tables.prune({ now: T, completedBy: T, endedBy: T, limit: 9 });
    expect(tables.revision).toBe(revision);
    tables.renew([lease!], T + 1);
    expect(tables.revision).toBeGreaterThan(revision);
  });

  it("list a schedule's unfinished jobs newest first, whatever their place in line", () => {
    const tables = new Tables(10);
    tables.commit({ insert: jobRows(4, (n) => ({ scheduleId: "s", scheduledAt: T + (n % 2) })) });
    const query = { scheduleId: "s", states: ["pending"], before: jobId(4), limit: 9 } as const;
    expect(serials(tables.jobs.list(query))).toEqual([3, 2, 1]);
  });

  it("prune a rate log claim by claim, as each window closes", () => {
    const handledNames = handledNamesOf([], { a: { rate: { limit: 9, perMs: 10 } } });
    const tables = new Tables(10);
    tables.commit({ insert: jobRows(2) });
    for (const now of [T, T + 5]) tables.claim(claimRequest({ handledNames, now, count: 1 }));
    const left = [T + 9, T + 10, T + 15].map((now) => {
      tables.prune({ now, completedBy: 0, endedBy: 0, limit: 9 });
      return tables.contents().rateLogs.map((log) => log.claimedAt);
    });
    expect(left).toEqual([[[T, T + 5]], [[T + 5]], []]);
  });

  it("keep a full key shut when one of the jobs behind it is cancelled", () => {
    const request = claimRequest({ handledNames: handledNamesOf([], { a: { concurrency: 1 } }) });
    const tables = new Tables(10);
    const jobs = jobRows(3, (n) => ({ rateKey: `${n}` }));
    tables.commit({ insert: jobs });
    const [running] = tables.claim(request).jobs;
    tables.commit({ update: [ended(jobs[1]!, "cancelled")] });
    expect(tables.claim(request).jobs).toEqual([]);
    tables.settle([ended(running!)]);
    expect(serials(tables.claim(request).jobs)).toEqual([3]);
  });

  it("give the soonest due schedules of all names, up to the limit", () => {
    const tables = new Tables(10);
    const due = (name: string, ago: number) => scheduleRow(`${name}${ago}`, { name, nextRunAt: T - ago });
    const rows = [due("a", 5), due("a", 2), due("b", 4), due("b", 3), due("c", 1)];
    for (const row of rows) tables.schedules.write(row.id, row);
    expect(tables.schedules.due(handledNamesOf(["a", "b", "c"]), T, 2)).toEqual([due("a", 5), due("b", 4)]);
  });
});
