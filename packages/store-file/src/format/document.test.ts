import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { jobId, jobRow, handledNamesOf, scheduleRow, T } from "../../../store/tests/conformance/rows.ts";
import { allJobs, claim, declare, expectClaim, insert } from "../../../store/tests/conformance/steps.ts";
import { editByHand, freshPath, HEADER, openBackend, pathWith, readJson } from "../../tests/folders.ts";

const AT = new Date(T).toISOString();
const entry = (serial: number, keys = {}) => ({ id: jobId(serial), name: "a", state: "pending", runAt: AT, ...keys });

describe("the file", () => {
  it("is indented JSON with plain payloads, ISO times and no defaults", async () => {
    const path = freshPath();
    await insert(
      openBackend(path),
      jobRow(1, { payload: '{"to":["ann"]}', priority: 1 }),
      jobRow(2, { payload: "{x" }),
    );
    const times = { scheduledAt: AT, createdAt: AT };
    const jobs = [
      entry(1, { priority: "high", payload: { to: ["ann"] }, ...times }),
      entry(2, { payloadText: "{x", ...times }),
    ];
    const root = { ...HEADER, schedules: [], jobs, owners: [], rateLogs: [], records: [] };
    expect(readFileSync(path, "utf8")).toBe(`${JSON.stringify(root, null, 2)}\n`);
  });

  it("reads the same in another key order and layout", async () => {
    const path = freshPath();
    const backend = openBackend(path);
    await insert(backend, jobRow(1, { tags: ["x"] }), jobRow(2, { uniqueKey: "k" }));
    await claim(backend, { count: 1, handledNames: handledNamesOf([], { a: { rate: { limit: 1, perMs: 50 } } }) });
    const reversed = (_: string, value: any) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
    const other = openBackend(pathWith(JSON.stringify(readJson(path), reversed)));
    expect(await allJobs(other)).toEqual(await allJobs(backend));
    expect(other.reports).toEqual([]);
  });

  it.each([
    ["", "line 1: expected a value, but found the end of the file"],
    ['{\n  "format": "belfry",\n  "jobs": [\n    {', "line 4: expected a key in double quotes"],
    ['{"name": "my-package"}', "line 1: this is not a Belfry store"],
    ["[]", "line 1: this is not a Belfry store"],
    ['{"format": "belfry"}', '"version" must be a whole number from 1 up, but is null'],
    ['{"format": "belfry", "version": 1, "oldestVersion": 0}', '"oldestVersion" must be a whole number'],
    ['{"format": "belfry", "version": 1, "jobs": {}}', '"jobs" must be a list, but is {}'],
  ])("is refused and left alone when it holds %j", async (text, problem) => {
    const path = pathWith(text);
    const backend = openBackend(path);
    for (const call of [() => backend.open(), () => insert(backend, jobRow(1))]) {
      const { message } = await call().catch((error) => error);
      for (const part of [`STORE.CORRUPT: ${path}`, problem, "Mend it"]) expect(message).toContain(part);
    }
    expect(readFileSync(path, "utf8")).toBe(text);
    writeFileSync(path, JSON.stringify({ ...HEADER, jobs: [entry(1)] }));
    await expectClaim(backend, {}, [1]);
  });

  it.each([{ oldestVersion: 3 }, { oldestVersion: undefined }])("is refused when too new: %j", async (header) => {
    const path = pathWith({ version: 3, ...header, jobs: "laid out anew" });
    const before = readFileSync(path);
    await expect(insert(openBackend(path), jobRow(1))).rejects.toMatchObject({ code: "STORE.VERSION_TOO_NEW" });
    expect(readFileSync(path)).toEqual(before);
  });

  it("keeps the version and the additions of a later release that still admits this one", async () => {
    const path = pathWith({ version: 3, queues: ["x"], jobs: [entry(1, { queue: "x" })] });
    const backend = openBackend(path);
    await expectClaim(backend, {}, [1]);
    expect(readJson(path)).toMatchObject({ version: 3, queues: ["x"], jobs: [{ state: "running", queue: "x" }] });
    expect(backend.reports).toEqual([]);
  });

  it("keeps unknown keys, and reports them", async () => {
    const path = pathWith({ job: [], jobs: [entry(1, { paylod: 1 })] });
    const backend = openBackend(path);
    await expectClaim(backend, {}, [1]);
    expect(readJson(path)).toMatchObject({ job: [], jobs: [{ paylod: 1 }] });
    expect(backend.reports).toEqual([
      expect.stringContaining('the file has the unknown key "job"'),
      expect.stringContaining(`the entry "${jobId(1)}" of "jobs" has the unknown key "paylod"`),
    ]);
  });
});

describe("an entry", () => {
  it.each([
    [null, "it must be an object"],
    [entry(2, { state: "done" }), '"state" must be one of "pending", "paused"'],
    [entry(2, { priority: 1 }), '"priority" must be one of "critical", "high", "normal", "low", but is 1'],
    [entry(2, { runAt: "tomorrow" }), '"runAt" must be a time with its zone'],
    [entry(2, { name: undefined }), '"name" is missing'],
    [entry(2, { id: 2 }), '"id" must be ASCII text that starts with "job_", but is 2'],
    [entry(2, { tags: "x" }), '"tags" must be a list'],
    [entry(2, { tags: ["x", 1] }), '"tags" must be a list'],
    [entry(2, { attempts: -1 }), '"attempts" must be a whole number from 0 up'],
    [entry(2, { scheduleId: "s", uniqueKey: "u" }), "but not both"],
    [entry(2, { uniqueKey: "k" }), 'an earlier entry has the same "uniqueKey"'],
    [entry(1), 'an earlier entry has the same "id"'],
  ])("is reported once and set aside, while the rest run: %j", async (damaged, problem) => {
    const path = pathWith({ jobs: [entry(1, { uniqueKey: "k" }), damaged, entry(3)] });
    const backend = openBackend(path);
    await expectClaim(backend, {}, [1, 3]);
    await insert(openBackend(path), jobRow(4));
    await expectClaim(backend, {}, [4]);
    expect(backend.reports).toEqual([expect.stringContaining(problem)]);
    expect(backend.reports[0]).toContain(`STORE.CORRUPT: ${path}: the entry`);
    expect(readJson(path).jobs.at(-1)).toEqual(damaged);
  });

  it("runs once it is mended", async () => {
    const path = pathWith({ jobs: [entry(1, { state: "pendng" })] });
    const backend = openBackend(path);
    await expectClaim(backend, {}, []);
    editByHand(path, (root) => (root.jobs[0].state = "pending"));
    await expectClaim(backend, {}, [1]);
  });

  it("is reported to a watcher that comes after the file was opened", async () => {
    const backend = openBackend(pathWith({ schedules: [{ id: "s" }] }));
    await backend.open();
    const reports: Error[] = [];
    backend.watch!({ wake() {}, report: (error) => reports.push(error) });
    await backend.countJobs();
    expect(reports).toMatchObject([{ code: "STORE.CORRUPT" }]);
  });

  it("needs no more than an id, a name, a state and a time", async () => {
    const backend = openBackend(pathWith({ jobs: [entry(1, { uniqueKey: null }), entry(2, { payload: null })] }));
    expect(await allJobs(backend)).toEqual([jobRow(1), jobRow(2, { payload: "null" })]);
  });

  it("gets the columns that follow from a state set by hand", async () => {
    const jobs = [
      entry(1, { state: "cancelled" }),
      entry(2, { state: "running" }),
      entry(3, { finishedAt: AT, behind: true }),
    ];
    expect(await allJobs(openBackend(pathWith({ jobs })))).toEqual([
      jobRow(1, { state: "cancelled", finishedAt: T }),
      jobRow(2, { state: "running", claimedAt: T, leaseUntil: T }),
      jobRow(3),
    ]);
  });

  it("stops and starts a schedule by its state alone", async () => {
    const path = freshPath();
    const backend = openBackend(path);
    const due = () => backend.dueSchedules(handledNamesOf(["a"]), T, 9);
    await declare(backend, scheduleRow("s"));
    editByHand(path, (root) => (root.schedules[0].state = "paused"));
    expect(await due()).toEqual([]);
    await insert(backend, jobRow(1));
    editByHand(path, (root) => (root.schedules[0].state = "active"));
    expect(await due()).toMatchObject([{ id: "s" }]);
  });
});
