import { setTimeout as sleep } from "node:timers/promises";
import { BelfryError } from "@belfry/errors";
import type { Deadlines, DeadlineQuery, HandledNames } from "@belfry/store/internal";
import { type Access, valueOf } from "../sql/database.ts";
import { SqlBackend, type Work } from "../sql/sql-backend.ts";
import type { Connection } from "./connection.ts";
import type { Driver } from "./drivers.ts";
import { isBusy, placeOf, storeError } from "./failures.ts";
import { type FileSettings, openFile } from "./open.ts";

const LONGEST_PAUSE_MS = 8;

/** A store in a SQLite file. It waits for locks on timers: SQLite's own wait would block the event loop. */
export class FileBackend extends SqlBackend {
  closed = false;
  readonly #settings: FileSettings;
  readonly #driver: Driver;
  #connection: Connection | undefined;
  /** The last of the calls that wait for a lock. They go in order, and only the first of them polls. */
  #line: Promise<unknown> | undefined;
  #lastLook: { readonly stamp: string; readonly handledNames: HandledNames; readonly deadlines: Deadlines } | undefined;

  constructor(settings: FileSettings, driver: Driver) {
    super();
    this.#settings = settings;
    this.#driver = driver;
  }

  async close(): Promise<void> {
    this.closed = true;
    this.#connection?.close();
    this.#connection = undefined;
  }

  /** Most polls find the file as they left it, and only the deadline of a limit moves with the time. */
  override async deadlines(query: DeadlineQuery): Promise<Deadlines> {
    const { handledNames, now } = query;
    // The first changes with the writes of other connections, and the second with those of this one.
    const stamp = await this.use(
      "read",
      (db) => `${valueOf(db, "PRAGMA data_version", [])} ${valueOf(db, "SELECT total_changes()", [])}`,
    );
    const last = this.#lastLook;
    if (last?.stamp === stamp && last.handledNames === handledNames && handledNames.limits.size === 0)
      return { ...last.deadlines, now };
    const deadlines = await super.deadlines(query);
    this.#lastLook = { stamp, handledNames, deadlines };
    return deadlines;
  }

  protected async use<Result>(access: Access, work: Work<Result>): Promise<Result> {
    if (access === "read" || !this.#line) {
      try {
        return work(this.#open(), 0);
      } catch (error) {
        if (!isBusy(error)) throw this.#failure(error);
      }
    }
    const since = performance.now();
    const poll = (): Promise<Result> => this.#poll(work, since);
    const turn = this.#line ? this.#line.then(poll, poll) : poll();
    this.#line = turn;
    try {
      return await turn;
    } finally {
      if (this.#line === turn) this.#line = undefined;
    }
  }

  async #poll<Result>(work: Work<Result>, since: number): Promise<Result> {
    for (let tries = 1; ; tries++) {
      const waitedMs = Math.floor(performance.now() - since);
      try {
        return work(this.#open(), waitedMs);
      } catch (error) {
        if (!isBusy(error) || waitedMs >= this.#settings.busyTimeoutMs) throw this.#failure(error);
      }
      // Random pauses keep two processes from colliding in step.
      await sleep(1 + Math.random() * Math.min(tries, LONGEST_PAUSE_MS));
    }
  }

  #open(): Connection {
    if (this.closed) {
      throw new BelfryError("STORE.UNAVAILABLE", `${placeOf(this.#settings.path)} is closed; make a new one`);
    }
    return (this.#connection ??= openFile(this.#driver, this.#settings));
  }

  #failure(error: unknown): Error {
    return storeError(error, this.#settings.path, this.#settings.busyTimeoutMs);
  }
}
