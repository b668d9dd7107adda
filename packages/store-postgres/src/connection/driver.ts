import type pg from "pg";

/** A `pg.Pool`. It is typed by shape, so that using this package needs no `@types/pg`. */
export interface PostgresPool {
  readonly totalCount: number;
  readonly idleCount: number;
  connect(): Promise<unknown>;
}

/** What a pool is at run time, whichever copy of pg made it. */
export type DriverPool = pg.Pool & { readonly Client: typeof pg.Client };

export function ignore(): void {}

/** A connection with the pool's settings that takes none of its places. It is not connected yet. */
export function clientBeside(pool: DriverPool): pg.Client {
  return new pool.Client(pool.options).on("error", ignore);
}

/** Ends a connection without waiting for a server that may never answer. */
export function hangUp(client: pg.Client): void {
  client.end().catch(ignore);
  client.connection.stream.destroy();
}

export class NoAnswer extends Error {}

/** Settles as `work` does, or rejects once `ms` have passed. The timer alone does not hold the process open. */
export function within<T>(ms: number, work: PromiseLike<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new NoAnswer(`no answer within ${ms} ms`)), ms).unref();
    const stop = (): void => clearTimeout(timer);
    work.then(stop, stop);
    work.then(resolve, reject);
  });
}
