import { describe, expect, it } from "vitest";
import { ended, handledNamesOf, jobId, jobRow, jobRows, T } from "../../tests/conformance/rows.ts";
import { claimRequest, serials } from "../../tests/conformance/steps.ts";
import { groupOf, groupScope } from "../contract/traffic.ts";
import { Tables } from "./tables.ts";

const taken = (tables: Tables, request = {}) => serials(tables.claim(claimRequest(request)).jobs);
const hold = (key: string, value: string | null = "{}") => ({
  records: [{ kind: "hold", scope: "name:a", key, value }],
});

describe("a snapshot", () => {
  const ordered = (serial: number) => jobRow(serial, { settings: '{"order":""}', concurrencyKey: "x" });

  it("keeps the order of jobs, and drops places that are damaged or have no job", () => {
    const tables = new Tables(10);
    for (const serial of [1, 4, 3, 2]) tables.commit({ insert: [ordered(serial)] });
    const { jobs, records, ...rest } = tables.contents();
    const damaged = records.map((record) => (record.scope === jobId(1) ? { ...record, value: '"x"' } : record));
    const copy = new Tables(0, { ...rest, jobs: jobs.slice(0, 3), records: damaged });
    const order = [1, 2, 3].flatMap(() => {
      const { jobs: claimed } = copy.claim(claimRequest());
      copy.settle(claimed.map((job) => ended(job)));
      return serials(claimed);
    });
    expect(order).toEqual([3, 2, 1]);
    expect(copy.contents().records).toEqual([]);
  });

  it("runs jobs by id that were given one place by hand", () => {
    const place = (serial: number) => ({
      kind: "place",
      scope: jobId(serial),
      key: "",
      version: 1,
      value: "1",
      expiresAt: null,
    });
    const contents = { jobs: [2, 1].map(ordered), records: [1, 2].map(place), schedules: [], owners: [], rateLogs: [] };
    expect(taken(new Tables(10, contents))).toEqual([1]);
  });

  it("keeps the costs in a window", () => {
    const handledNames = handledNamesOf([], { a: { rate: { limit: 6, perMs: 10 } } });
    const tables = new Tables(10);
    tables.commit({ insert: jobRows(3, (n) => ({ settings: `{"cost":${5 - n}}` })) });
    expect(taken(tables, { handledNames })).toEqual([1]);
    const copy = new Tables(10, tables.contents());
    expect([taken(copy, { handledNames }), taken(copy, { handledNames, now: T + 10 })]).toEqual([[], [2, 3]]);
  });
});

describe("admission", () => {
  it("stops offering the names that need a slot once another has taken the last", () => {
    const handledNames = handledNamesOf([], { a: { fair: true }, b: { fair: true } });
    const tables = new Tables(10);
    tables.commit({ insert: [jobRow(1), jobRow(2, { name: "b" })] });
    expect(taken(tables, { handledNames, limitedCount: 1 })).toEqual([1]);
  });

  it("looks at every line where the gates would be forgotten", () => {
    const tables = new Tables(10);
    Object.assign(tables.jobs.traffic, { keepsNoGates: true });
    tables.commit({
      insert: jobRows(1001, (n) => ({ concurrencyKey: `${n}`, rateKey: n > 1000 ? "" : "x" })),
      ...hold("x"),
    });
    expect(taken(tables)).toEqual([1001]);
  });

  it("gives a gate that was woken the time of the call", () => {
    const tables = new Tables(10);
    tables.commit({
      insert: jobRows(40, (n) => ({ concurrencyKey: `${n}`, rateKey: "x", runAt: T - 1 })),
      ...hold("x"),
    });
    expect(taken(tables)).toEqual([]);
    tables.commit(hold("x", null));
    expect(tables.deadlines({ handledNames: handledNamesOf(["a"]), now: T, storeClock: false }).claim).toBe(T - 1);
  });

  it("ignores a setting that is not JSON", () => {
    const tables = new Tables(10);
    tables.commit({ insert: jobRows(2), records: [{ kind: "setting", scope: "name:a", key: "", value: "{" }] });
    expect(taken(tables, { handledNames: handledNamesOf([], { a: { concurrency: 1 } }) })).toEqual([1]);
  });

  it("holds bare functions by their name, and forgets a name that has none left", () => {
    const tables = new Tables(10);
    tables.commit({ insert: [jobRow(1, { fn() {} }), jobRow(2, { fn() {}, name: "b" })], ...hold("") });
    const { jobs } = tables.claim(claimRequest({ handledNames: handledNamesOf([]) }));
    tables.settle(jobs.map((job) => ended(job)));
    expect([serials(jobs), tables.jobs.queues.all().length]).toEqual([[2], 1]);
  });
});

it("a group's scope is ASCII with no quote", () => {
  expect(groupScope('a"\\é')).toBe("group:a%22%5C%C3%A9");
  expect([groupScope("a+b &c=é"), "group:%zz", "other"].map(groupOf)).toEqual(["a+b &c=é", "%zz", "other"]);
});
