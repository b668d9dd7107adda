import { DatabaseSync } from "node:sqlite";
import { FakeClock } from "@belfry/job-scheduler";
import { durableScheduler, type DurableSchedulerOptions } from "../src/index.ts";
import type { ObjectStorage } from "../src/platform.ts";

export const START = Date.UTC(2030, 0, 1);
export const HOUR = 3_600_000;

/** The platform's storage API over real SQLite, for tests that need a fake clock or coverage. */
export class Storage implements ObjectStorage {
  db = new DatabaseSync(":memory:");
  alarmAt: number | null = null;
  alarmsSet = 0;
  readonly sql = {
    exec: (query: string, ...bindings: (string | number | null)[]) => {
      const statement = this.db.prepare(query);
      statement.setReturnArrays(true);
      try {
        const rows = statement.all(...bindings) as unknown as unknown[][];
        return { raw: () => rows };
      } catch (cause) {
        const { message, errstr } = cause as Error & { errstr: string };
        throw new Error(errstr === "constraint failed" ? `${message}: SQLITE_CONSTRAINT` : message, { cause });
      }
    },
  };

  transactionSync<Result>(work: () => Result) {
    this.db.exec("SAVEPOINT work");
    try {
      return work();
    } catch (error) {
      this.db.exec("ROLLBACK TO work");
      throw error;
    } finally {
      this.db.exec("RELEASE work");
    }
  }

  async getAlarm() {
    return this.alarmAt;
  }

  async setAlarm(at: number) {
    this.alarmAt = at;
    this.alarmsSet++;
  }

  async deleteAlarm() {
    this.alarmAt = null;
  }

  deleteAll() {
    this.db = new DatabaseSync(":memory:");
    this.alarmAt = null;
  }

  tables() {
    return this.db.prepare("SELECT name FROM sqlite_master").all();
  }
}

/** One instance of an object. Passing another's storage and clock makes it that one's successor after a reset. */
export function instance(
  options: DurableSchedulerOptions,
  { storage = new Storage(), clock = new FakeClock(START) } = {},
) {
  const ctx = { storage };
  const scheduler = durableScheduler(ctx, { clock, logger: { warn() {}, error() {} }, ...options });
  const errors: unknown[] = [];
  scheduler.on("scheduler:error", ({ error }) => errors.push(error));
  /** Moves to the alarm's time and delivers it. */
  const ring = (info = { isRetry: false, retryCount: 0 }) => {
    clock.jump(Math.max(0, storage.alarmAt! - clock.now()));
    storage.alarmAt = null;
    return scheduler.alarm(info);
  };
  return { ctx, storage, clock, scheduler, errors, ring };
}
