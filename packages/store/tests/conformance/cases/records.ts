import { assert } from "chai";
import type { Change, RecordQuery, RecordWrite, StoreBackend } from "../../../src/internal.ts";
import { ended, jobRow, jobRows, revised, T } from "../rows.ts";
import { allJobs, type Cases, claim, complete, insert, stored, update } from "../steps.ts";

const note = (key: string, fields: Partial<RecordWrite> = {}): RecordWrite => {
  return { kind: "note", scope: "s", key, value: "1", ...fields };
};

async function write(backend: StoreBackend, ...records: RecordWrite[]) {
  assert.isTrue(await backend.commit({ records }), "the records are accepted");
}

/** Each record as "scope/key". */
async function listed(backend: StoreBackend, query: Partial<RecordQuery> = {}) {
  const rows = await backend.listRecords({ kind: "note", limit: 10_000, ...query });
  return rows.map(({ scope, key }) => `${scope}/${key}`);
}

export const recordCases: Cases = {
  async "a put creates or replaces, and raises the version"(backend) {
    await write(backend, note("a", { expiresAt: T }));
    assert.deepEqual(await backend.getRecords([note("a")]), [{ ...note("a"), version: 1, expiresAt: T }] as unknown);
    await write(backend, note("a", { value: "null" }));
    assert.deepEqual(await backend.getRecords([note("a"), note("a"), note("b")]), [
      { kind: "note", scope: "s", key: "a", value: "null", version: 2, expiresAt: null },
    ]);
    assert.deepEqual(await backend.getRecords([]), []);
  },

  async "a compare-and-set needs the stored version, or none"(backend) {
    for (const value of ["2", null]) {
      assert.isFalse(await backend.commit({ records: [note("a", { expected: 1, value })] }));
      await write(backend, note("a", { expected: null }));
      assert.isFalse(await backend.commit({ records: [note("a", { expected: null, value })] }));
      assert.isFalse(await backend.commit({ records: [note("a", { expected: 2, value })] }));
      await write(backend, note("a", { expected: 1, value }));
      const rows = await backend.getRecords([note("a")]);
      assert.deepEqual(
        rows.map((row) => [row.version, row.value]),
        value === null ? [] : [[2, value]],
      );
      await write(backend, note("a", { value: null }));
    }
    await write(backend, note("a", { expected: null, value: null }));
    assert.deepEqual(await listed(backend), []);
  },

  async "one of many wins a compare-and-set, and no plain put is lost"(backend) {
    const race = (expected: RecordWrite["expected"]) =>
      Promise.all(jobRows(8).map(() => backend.commit({ records: [note("a", { expected })] })));
    assert.lengthOf((await race(null)).filter(Boolean), 1);
    assert.lengthOf((await race(1)).filter(Boolean), 1);
    assert.notInclude(await race(undefined), false);
    assert.equal((await backend.getRecords([note("a")]))[0]!.version, 10);
  },

  async "land with the rest of their change, or not at all"(backend) {
    await insert(backend, jobRow(1));
    await write(backend, note("kept", { scope: "old" }));
    const clear = [{ kind: "note", scope: "old" }];
    const refused: Change[] = [
      { clear, records: [note("a"), note("b", { expected: 1 })], insert: [jobRow(2)] },
      { clear, records: [note("a")], update: [revised(revised(jobRow(1)))] },
    ];
    for (const change of refused) assert.isFalse(await backend.commit(change));
    assert.deepEqual([await listed(backend), await allJobs(backend)], [["old/kept"], [jobRow(1)]]);
    assert.isTrue(await backend.commit({ clear, records: [note("a")], insert: [jobRow(2)] }));
    assert.deepEqual([await listed(backend), await allJobs(backend)], [["s/a"], jobRows(2)]);
  },

  async "clearing empties one scope of one kind, before the records are written"(backend) {
    await write(backend, note("a"), note("b"), note("a", { scope: "t" }), note("a", { kind: "other" }));
    const clear = [{ kind: "note", scope: "s" }];
    assert.isFalse(await backend.commit({ clear, records: [note("b", { expected: 1 })] }));
    assert.isTrue(await backend.commit({ clear, records: [note("b", { expected: null })] }));
    assert.deepEqual([await listed(backend), await listed(backend, { kind: "other" })], [["s/b", "t/a"], ["s/a"]]);
  },

  async "are listed by scope and key, from any position"(backend) {
    const all = ["/", "s/", "s/B", "s/a", "s/\uffff", "s/😀", "s2/a", "t/a"];
    const records = all.toReversed().map((name) => note(name.split("/")[1]!, { scope: name.split("/")[0]! }));
    await write(backend, ...records, note("a", { kind: "not" }), note("a", { kind: "notes" }));
    assert.deepEqual(await listed(backend), all);
    assert.deepEqual(await listed(backend, { scope: "s", limit: 2 }), ["s/", "s/B"]);
    assert.deepEqual(await listed(backend, { scope: "s", after: { scope: "s", key: "B" } }), all.slice(3, 6));
    assert.deepEqual(await listed(backend, { after: { scope: "s", key: "\uffff" } }), all.slice(5));
    assert.deepEqual(await listed(backend, { after: { scope: "s" }, limit: 1 }), ["s2/a"]);
    assert.deepEqual(await listed(backend, { scope: "missing" }), []);
  },

  async "keep any text, up to the longest names and a large change"(backend) {
    const odd = `'"\\{},%?$1 \n NULL 日本 😀`;
    const longest = (length: number) => Array.from({ length }, (_, n) => String.fromCharCode(0x4e00 + n * 37)).join("");
    const records = [
      note(odd, { scope: odd, value: JSON.stringify({ b: `${odd}\0`, a: 1 }) }),
      note(longest(512), { kind: "k".repeat(32), scope: longest(256), value: "{ damaged" }),
      ...jobRows(5).map(({ id }) => note(id, { value: JSON.stringify("x".repeat(1_000_000)) })),
    ];
    await write(backend, ...records);
    for (const record of records) assert.isTrue((await backend.getRecords([record]))[0]?.value === record.value);
  },

  async "are pruned from the time that they expire, a limited number at once"(backend) {
    const prune = (now: number) => backend.prune({ now, completedBy: 0, endedBy: 0, limit: 2 });
    await write(backend, ...[..."abcde"].map((key) => note(key, { expiresAt: T })));
    await write(backend, note("d"), note("e", { expiresAt: T + 1 }));
    assert.isFalse(await prune(T - 1));
    assert.lengthOf(await listed(backend), 5);
    assert.deepEqual([await prune(T), await prune(T)], [true, false]);
    assert.deepEqual(await listed(backend), ["s/d", "s/e"]);
  },

  async "a write that holds a lease leaves the job as it is"(backend) {
    await insert(backend, jobRow(1));
    const holding = await claim(backend);
    assert.isTrue(await backend.commit({ holding, records: [note("a")] }));
    assert.isTrue(await backend.commit({ holding, insert: [jobRow(2)] }));
    assert.deepEqual([await stored(backend, 1), await listed(backend)], [holding[0], ["s/a"]]);
    await complete(backend, ...holding);
  },

  async "a write is refused if any lease that it holds is lost"(backend) {
    await insert(backend, ...jobRows(4));
    const [kept, cancelled, retaken] = await claim(backend, { count: 3 });
    await update(backend, ended(cancelled!, "cancelled"), revised(retaken!));
    await claim(backend, { count: 1 });
    for (const lost of [cancelled!, retaken!, jobRow(4), jobRow(9)]) {
      assert.isFalse(await backend.commit({ holding: [kept!, lost], records: [note("a")] }), lost.id);
      assert.isFalse(await backend.commit({ holding: [lost], insert: [jobRow(5)] }), lost.id);
    }
    assert.deepEqual(await listed(backend), []);
    assert.lengthOf(await allJobs(backend), 4);
  },
};
