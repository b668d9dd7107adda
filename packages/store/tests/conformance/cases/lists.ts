import { assert } from "chai";
import type { JobQuery, ScheduleQuery, ScheduleRow } from "../../../src/internal.ts";
import { jobId, jobRow, jobRows, scheduleRow, T } from "../rows.ts";
import { type Cases, claim, complete, declare, idsOf, insert, serials, sortedById } from "../steps.ts";

export const listCases: Cases = {
  async "gets the rows that exist"(backend) {
    await insert(backend, ...jobRows(3));
    assert.deepEqual(sortedById(await backend.getJobs([jobId(3), jobId(9), jobId(1)])), [jobRow(1), jobRow(3)]);
    assert.deepEqual(await backend.getJobs([]), []);
    assert.deepEqual(await backend.getSchedules([]), []);
  },

  async "pages through jobs by id, descending"(backend) {
    await insert(backend, ...[4, 1, 7, 2, 6, 3, 5].map((serial) => jobRow(serial, { runAt: T - serial })));
    const page = async (before?: string) => serials(await backend.listJobs({ limit: 3, before }));
    assert.deepEqual(await page(), [7, 6, 5]);
    assert.deepEqual(await page(jobId(5)), [4, 3, 2]);
    assert.deepEqual(await page(jobId(2)), [1]);
    assert.deepEqual(await page(jobId(1)), []);
    assert.deepEqual(await page(jobId(99)), [7, 6, 5]);
  },

  async "sorts job ids by their bytes"(backend) {
    const ids = ["job_-", "job_0", "job_A", "job_Z", "job__", "job_a", "job_a0", "job_z"];
    await insert(backend, ...ids.toReversed().map((id) => jobRow(0, { id })));
    assert.deepEqual(idsOf(await backend.listJobs({ limit: 99 })), ids.toReversed());
    assert.deepEqual(idsOf(await backend.listJobs({ limit: 2, before: "job_a" })), ["job__", "job_Z"]);
    assert.deepEqual(idsOf(await claim(backend, { count: 5 })), ids.slice(0, 5));
  },

  async "filters jobs before it applies the limit"(backend) {
    await insert(backend, jobRow(1, { tags: ["x", "y"], scheduleId: "s" }), jobRow(2, { name: "b", tags: ["y"] }));
    await insert(backend, jobRow(3, { state: "failed", finishedAt: T, scheduleId: "s", tags: ["xy"] }));
    await insert(backend, jobRow(4, { state: "paused", scheduleId: "t" }));
    const expectList = async (query: Partial<JobQuery>, expected: number[]) =>
      assert.deepEqual(serials(await backend.listJobs({ limit: 9, ...query })), expected, JSON.stringify(query));
    await expectList({ states: ["pending"] }, [2, 1]);
    await expectList({ states: ["pending", "failed"], limit: 2 }, [3, 2]);
    await expectList({ states: [] }, []);
    await expectList({ name: "b", limit: 1 }, [2]);
    await expectList({ scheduleId: "s" }, [3, 1]);
    await expectList({ tag: "x" }, [1]);
    await expectList({ tag: "y", before: jobId(2) }, [1]);
    await expectList({ tag: "y", name: "a", scheduleId: "s", states: ["pending"] }, [1]);
    await expectList({ tag: "y", scheduleId: "t" }, []);
    await expectList({ states: undefined, name: undefined, scheduleId: undefined, tag: undefined }, [4, 3, 2, 1]);
  },

  async "pages through schedules by nextRunAt with nulls last, then by the UTF-8 bytes of the id"(backend) {
    const ids = ["B", "Z", "_", "a", "a b", "ab", "é", "\uff5e", "😀", "😀a"];
    const rows = [-5, 0, T, null].flatMap((nextRunAt, group) =>
      ids.map((id) => scheduleRow(`${3 - group}${id}`, { nextRunAt, state: nextRunAt === null ? "paused" : "active" })),
    );
    await declare(backend, ...rows.toReversed());
    assert.deepEqual(await backend.listSchedules({ limit: 99 }), rows);
    for (const [index, { id, nextRunAt }] of rows.entries()) {
      const page: ScheduleRow[] = await backend.listSchedules({ limit: 2, after: { id, nextRunAt } });
      assert.deepEqual(idsOf(page), idsOf(rows.slice(index + 1, index + 3)));
    }
    assert.deepEqual(idsOf(await backend.listSchedules({ limit: 1, after: { id: "gone", nextRunAt: 1 } })), ["1B"]);
  },

  async "filters schedules before it applies the limit"(backend) {
    await declare(
      backend,
      scheduleRow("p", { nextRunAt: 0, tags: ["x", "y"], owner: "app" }),
      scheduleRow("q", { nextRunAt: 1, name: "b", type: "interval", tags: ["xy"] }),
      scheduleRow("r", { nextRunAt: 2, type: "once", owner: "other" }),
      scheduleRow("s", { nextRunAt: null, state: "paused", owner: "app", tags: ["y"] }),
    );
    const expectList = async (query: Partial<ScheduleQuery>, expected: string) =>
      assert.equal(
        idsOf(await backend.listSchedules({ limit: 9, ...query })).join(""),
        expected,
        JSON.stringify(query),
      );
    await expectList({ states: ["paused", "cancelled"], limit: 1 }, "s");
    await expectList({ states: [] }, "");
    await expectList({ name: "b" }, "q");
    await expectList({ type: "cron" }, "ps");
    await expectList({ tag: "x" }, "p");
    await expectList({ owner: "app" }, "ps");
    await expectList({ nextRunFrom: 1 }, "qr");
    await expectList({ nextRunFrom: 0 }, "pqr");
    await expectList({ nextRunTo: 0 }, "p");
    await expectList({ nextRunFrom: 1, nextRunTo: 1 }, "q");
    await expectList({ tag: "y", owner: "app", after: { nextRunAt: 0, id: "p" } }, "s");
    await expectList({ states: undefined, tag: undefined, nextRunTo: undefined, after: undefined }, "pqrs");
  },

  async "counts jobs by name and state"(backend) {
    await insert(backend, ...jobRows(5, (n) => ({ runAt: T - 10 + n, priority: n === 5 ? 3 : 2 })));
    await complete(backend, (await claim(backend, { count: 3 }))[0]!);
    await insert(backend, jobRow(6, { name: "b", state: "paused", scheduleId: "s", runAt: 0 }));
    await insert(backend, jobRow(7, { name: "b", behind: true, scheduleId: "s", runAt: T + 7 }));
    assert.sameDeepMembers(await backend.countJobs(), [
      { name: "a", state: "pending", count: 2, firstRunAt: T - 6 },
      { name: "a", state: "running", count: 2, firstRunAt: null },
      { name: "a", state: "completed", count: 1, firstRunAt: null },
      { name: "b", state: "paused", count: 1, firstRunAt: null },
      { name: "b", state: "pending", count: 1, firstRunAt: T + 7 },
    ]);
  },
};
