import { DurableObject } from "cloudflare:workers";
import { rejectionOf } from "@belfry/store/internal";
import { FakeClock } from "@belfry/job-scheduler";
import { jobRow } from "../../../store/tests/conformance/rows.ts";
import { durableScheduler } from "../../src/index.ts";
import { ObjectBackend } from "../../src/object-backend.ts";
import type { ObjectStorage } from "../../src/platform.ts";

export { serve as default } from "./serve.ts";

const HOUR = 3_600_000;

/** Counts the writes that the platform bills. Its clock is years ahead, so that no real alarm interrupts a count. */
export class Meter extends DurableObject {
  #written = { rows: 0, alarms: 0 };
  readonly #clock = new FakeClock(Date.UTC(2100, 0, 1));
  readonly #storage: ObjectStorage = {
    sql: {
      exec: (query, ...bindings) => {
        const cursor = this.ctx.storage.sql.exec(query, ...bindings);
        const rows = [...cursor.raw()];
        this.#written.rows += cursor.rowsWritten;
        return { raw: () => rows };
      },
    },
    transactionSync: (work) => this.ctx.storage.transactionSync(work),
    getAlarm: () => this.ctx.storage.getAlarm(),
    setAlarm: (at) => (this.#written.alarms++, this.ctx.storage.setAlarm(at)),
    deleteAlarm: () => (this.#written.alarms++, this.ctx.storage.deleteAlarm()),
  };
  readonly #scheduler = durableScheduler(
    { storage: this.#storage },
    { target: this, methods: ["work"], clock: this.#clock, logger: { warn() {}, error() {} } },
  );

  work() {}

  override alarm() {}

  /** What each stage in the life of `count` plain jobs writes, when they are queued one by one and run together. */
  async costOf(count: number) {
    const queue = await this.#measure(async () => {
      for (let n = 0; n < count; n++) await this.#scheduler.queue("work");
    });
    const run = await this.#measure(() => this.#ring());
    this.#clock.jump(25 * HOUR);
    return { queue, run, remove: await this.#measure(() => this.#ring()) };
  }

  /** How the store marks a row that is too large, one that a trigger refuses, and a failure of another kind. */
  async rejections() {
    const backend = new ObjectBackend(this.ctx.storage);
    const insert = (serial: number, payload: string) =>
      backend.commit({ insert: [jobRow(serial, { payload })] }).catch((error) => rejectionOf(error) ?? "unmarked");
    await insert(1, "1");
    const tooLarge = await insert(2, "1".repeat(20_000_000));
    this.ctx.storage.sql.exec("CREATE TRIGGER no BEFORE INSERT ON belfry_jobs BEGIN SELECT RAISE(ABORT, 'no'); END");
    const refused = await insert(3, "1");
    this.ctx.storage.sql.exec("DROP TABLE belfry_jobs");
    return [tooLarge, refused, await insert(4, "1")];
  }

  /** The states of three jobs after a run and after retention, when the app's schema refuses two of their writes. */
  async withRefusedRows() {
    const { sql } = this.ctx.storage;
    const states = () => sql.exec("SELECT group_concat(state) AS states FROM belfry_jobs").one().states;
    await this.#scheduler.queueMany("work", [{}, {}, {}]);
    sql.exec("CREATE TRIGGER no BEFORE UPDATE ON belfry_jobs WHEN OLD.seq = 1 BEGIN SELECT RAISE(ABORT, 'no'); END");
    sql.exec("CREATE TABLE orders (job REFERENCES belfry_jobs (seq)); INSERT INTO orders VALUES (2)");
    await this.#ring();
    const afterRun = states();
    this.#clock.jump(25 * HOUR);
    await this.#ring();
    return [afterRun, states()];
  }

  async #ring() {
    await this.ctx.storage.deleteAlarm();
    await this.#scheduler.alarm();
  }

  async #measure(act: () => Promise<void>) {
    this.#written = { rows: 0, alarms: 0 };
    await act();
    return this.#written;
  }
}
