import { assert } from "chai";
import type { JobRow } from "../../../src/internal.ts";
import { ended, handledNamesOf, jobRow, jobRows, revised, T } from "../rows.ts";
import {
  type Cases,
  claim,
  complete,
  control,
  expectClaim,
  expectClaimBy,
  expectRest,
  insert,
  serials,
  settle,
  stored,
  update,
} from "../steps.ts";

const one = { handledNames: handledNamesOf([], { a: { concurrency: 1 } }) };
const inGroup = (name: string) => ({
  handledNames: handledNamesOf([], { [name]: { concurrency: 1, concurrencyGroup: "group:g" } }),
});
const ordered = (serial: number, columns: Partial<JobRow> = {}) =>
  jobRow(serial, { settings: '{"order":""}', concurrencyKey: "x", ...columns });
const fair = (...names: string[]) => ({
  handledNames: handledNamesOf(["c"], Object.fromEntries(names.map((name) => [name, { fair: true as const }]))),
});

export const orderCases: Cases = {
  async "runs a key's jobs in the order in which they were stored, whatever their id, priority or time"(backend) {
    for (const concurrencyKey of ["x", ""]) {
      const from = concurrencyKey ? 0 : 10;
      const columns = [{ priority: 3 }, { priority: 0, rateKey: "r" }, { runAt: T }, { runAt: T - 9 }];
      for (const [n, some] of columns.entries())
        await insert(backend, ordered(from + 9 - n, { ...some, concurrencyKey }));
      for (const serial of [9, 8, 7, 6]) {
        await expectClaimBy(backend, one.handledNames, T, T);
        const running = await expectClaim(backend, one, [from + serial]);
        await expectRest(backend, one.handledNames, T);
        await complete(backend, ...running);
      }
    }
  },

  async "a paused or delayed job holds up its own key and no other"(backend) {
    const paused = ordered(1, { state: "paused" });
    await insert(backend, paused, ordered(2, { runAt: T + 500 }), ordered(3), ordered(4, { concurrencyKey: "y" }));
    await expectClaim(backend, one, [4]);
    await expectRest(backend, one.handledNames, T);
    await update(backend, ended(paused, "cancelled"));
    await expectClaim(backend, one, []);
    await expectClaimBy(backend, one.handledNames, T, T + 500);
    await expectClaim(backend, { ...one, now: T + 500 }, [2]);
  },

  async "a started job keeps the key through a retry, and a requeued one goes next"(backend) {
    await insert(backend, ordered(1), ordered(2), ordered(3));
    await settle(backend, ended((await expectClaim(backend, one, [1]))[0]!, "failed"));
    const [second] = await expectClaim(backend, one, [2]);
    await update(backend, revised(await stored(backend, 1), { state: "pending", finishedAt: null }));
    await settle(backend, revised(second!, { runAt: T + 100, startedAt: T }));
    await expectClaim(backend, one, []);
    for (const serial of [2, 1, 3])
      await complete(backend, ...(await expectClaim(backend, { ...one, now: T + 100 }, [serial])));
  },

  async "the order spans the names of a group, whoever handles them"(backend) {
    await insert(
      backend,
      ...[..."abba"].map((name, n) => ordered(n + 1, { name, settings: '{"order":"group:g","cost":2}' })),
    );
    for (const [n, name] of [..."abba"].entries()) {
      await expectClaim(backend, inGroup(name === "a" ? "b" : "a"), []);
      await complete(backend, ...(await expectClaim(backend, inGroup(name), [n + 1])));
    }
  },

  async "goes on after a job of a name that no one handles is cancelled"(backend) {
    const first = ordered(1, { name: "c", settings: '{"order":"group:g"}' });
    await insert(backend, first, ordered(2, { settings: first.settings }));
    await expectClaim(backend, inGroup("a"), []);
    await update(backend, ended(first, "cancelled"));
    await backend.prune({ now: T, completedBy: T, endedBy: T, limit: 9 });
    await expectClaim(backend, inGroup("a"), [2]);
  },

  async "a job that is given another key, or none of its order, lets the next go"(backend) {
    const [first, second] = [ordered(1, { runAt: T + 9 }), ordered(2, { runAt: T + 9 })];
    await insert(backend, first, second, ordered(3));
    await expectClaim(backend, one, []);
    await update(backend, revised(first, { concurrencyKey: "y" }), revised(second, { settings: "{}" }));
    await expectClaim(backend, one, [3]);
  },

  async "a schedule's own line decides among its jobs that are behind"(backend) {
    const run = (n: number, scheduledAt: number) => ordered(n, { scheduleId: "s", behind: n > 1, scheduledAt });
    await insert(backend, run(1, T), run(2, T), run(3, T - 9));
    for (const serial of [1, 3, 2]) await complete(backend, ...(await expectClaim(backend, one, [serial])));
  },

  async "a failure's record holds the ordered jobs of its key, until it is removed or expires"(backend) {
    await insert(
      backend,
      ordered(1),
      ordered(2, { concurrencyKey: "y", rateKey: "x" }),
      ordered(3, { concurrencyKey: "" }),
    );
    await control(backend, ["failure", "name:a", "x"]);
    await control(backend, ["failure", "name:a", ""], {}, T + 500);
    await expectClaim(backend, one, [2]);
    await expectRest(backend, one.handledNames, T);
    await control(backend, ["failure", "name:a", "x"], null);
    await expectClaim(backend, one, [1]);
    await expectClaim(backend, { ...one, now: T + 500 }, [3]);
  },

  async "fair keys take turns, a new key waits less than a round, and no slot is left idle"(backend) {
    await insert(backend, ...jobRows(30, (n) => ({ concurrencyKey: "xyz"[Math.floor((n - 1) / 10)]! })));
    for (const serial of [1, 11, 21, 2, 12])
      await expectClaim(backend, { ...fair("a"), count: 1, now: T + 1 }, [serial]);
    await insert(backend, jobRow(31, { concurrencyKey: "new", runAt: T + 2 }));
    await expectClaim(backend, { ...fair("a"), count: 4, now: T + 2 }, [3, 13, 22, 31]);
    assert.lengthOf(await claim(backend, { ...fair("a"), now: T + 2 }), 22);
  },

  async "a fair key has one turn for all its rate keys, and priority still comes first"(backend) {
    const columns = (n: number) => ({ concurrencyKey: n <= 4 ? "x" : "y", rateKey: `${n}`, priority: n === 7 ? 3 : 2 });
    await insert(backend, ...jobRows(7, columns));
    for (const serial of [1, 5, 2, 6, 3, 4, 7]) await expectClaim(backend, { ...fair("a"), count: 1 }, [serial]);
  },

  async "a fair name with no keys takes turns with other names"(backend) {
    await insert(backend, ...jobRows(9, (n) => ({ name: n <= 4 ? "a" : n <= 8 ? "b" : "c" })));
    assert.deepEqual(serials(await claim(backend, { ...fair("a", "b"), count: 3, now: T + 1 })), [1, 5, 9]);
    for (const serial of [2, 6, 3, 7])
      await expectClaim(backend, { ...fair("a", "b"), count: 1, now: T + 1 }, [serial]);
  },

  async "a fair key is not held up by a clock that steps back, or by the end of its fairness"(backend) {
    await insert(backend, ...jobRows(6, (n) => ({ rateKey: n <= 4 ? "x" : "y" })));
    for (const serial of [1, 5]) await expectClaim(backend, { ...fair("a"), count: 1, now: T + 1e6 }, [serial]);
    await expectClaim(backend, { ...fair("a"), count: 1, now: T - 1 }, []);
    await expectRest(backend, fair("a").handledNames, T - 1);
    await expectClaim(backend, { ...fair("a"), count: 1 }, [2]);
    await expectClaim(backend, { count: 1 }, [3]);
    await expectClaim(backend, {}, [4, 6]);
  },
};
