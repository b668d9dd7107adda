import type { Transaction } from "@belfry/store/internal";
import pg from "pg";
import type { Parameter } from "../rows/encode.ts";
import { cancelStatement, type Session } from "./cancel.ts";
import { clientBeside, type DriverPool, hangUp, ignore, NoAnswer, within } from "./driver.ts";
import { storeFailure, unavailable } from "./failure.ts";
import type { Settings } from "./settings.ts";

/** Runs one statement and resolves to its rows. */
export type Query = <Row>(text: string, values?: Parameter[], timeoutMs?: number) => Promise<Row[]>;

function ownPool({ connectionString, maxConnections, timeoutMs }: Settings): pg.Pool {
  return new pg.Pool({
    connectionString,
    max: maxConnections,
    connectionTimeoutMillis: timeoutMs,
    allowExitOnIdle: true,
    keepAlive: true,
    fallback_application_name: "belfry",
  });
}

/** Lends connections for a bounded time, and turns all that goes wrong with them into `STORE.UNAVAILABLE`. */
export class Connections {
  readonly pool: DriverPool;
  readonly #settings: Settings;
  readonly #loans = new Set<Promise<unknown>>();

  constructor(settings: Settings) {
    this.#settings = settings;
    this.pool = (settings.pool ?? ownPool(settings)) as DriverPool;
    // A pool whose idle connection breaks crashes the process unless someone listens. One listener serves every store.
    if (!this.pool.listeners("error").includes(ignore)) this.pool.on("error", ignore);
  }

  /** A connection that `use` fails on is discarded, which also ends any transaction on it. */
  async lend<T>(use: (query: Query) => Promise<T>): Promise<T> {
    const loan = this.#lendPooled(use);
    this.#loans.add(loan);
    try {
      return await loan;
    } catch (error) {
      throw storeFailure(error, this.pool.options);
    } finally {
      this.#loans.delete(loan);
    }
  }

  /** The same, but goes around a full pool, whose connections may all be in transactions that wait for `use`. */
  async lendAtOnce<T>(use: (query: Query) => Promise<T>): Promise<T> {
    const { pool } = this;
    if (pool.idleCount > 0 || pool.totalCount < pool.options.max) return this.lend(use);
    const client = clientBeside(pool);
    try {
      await within(this.#settings.timeoutMs, client.connect());
      return await use(this.#queryOn(client));
    } catch (error) {
      throw storeFailure(error, pool.options);
    } finally {
      hangUp(client);
    }
  }

  /** Runs statements in the caller's transaction. */
  through(tx: Transaction): Query {
    const query = this.#queryOn(tx);
    return <Row>(...statement: Parameters<Query>) =>
      query<Row>(...statement).catch((error: unknown) => {
        throw storeFailure(error, this.pool.options);
      });
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#loans);
    if (!this.#settings.pool) await this.pool.end();
  }

  async #lendPooled<T>(use: (query: Query) => Promise<T>): Promise<T> {
    const connecting = this.pool.connect();
    const client = await within(this.#settings.timeoutMs, connecting).catch((error: unknown) => {
      connecting.then((late) => late.release(), ignore);
      throw error;
    });
    client.on("error", ignore);
    try {
      const result = await use(this.#queryOn(client));
      client.off("error", ignore).release();
      return result;
    } catch (error) {
      const discard = (): void => client.release(true);
      // PgBouncer passes a cancel on only while the client is still connected.
      if (error instanceof NoAnswer) void cancelStatement(client as unknown as Session).then(discard);
      else discard();
      throw error;
    }
  }

  #queryOn(client: Transaction): Query {
    return async <Row>(text: string, values: Parameter[] = [], timeoutMs = this.#settings.timeoutMs) => {
      const result = await within(timeoutMs, Promise.resolve(client.query(text, values)));
      const rows = Array.isArray(result) ? result : (result as { rows?: unknown } | undefined)?.rows;
      if (!Array.isArray(rows))
        throw unavailable("tx.query(text, values) must resolve to { rows }, as pg's query does");
      return rows as Row[];
    };
  }
}
