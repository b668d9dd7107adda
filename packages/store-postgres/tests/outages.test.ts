import { Socket } from "node:net";
import { inspect } from "node:util";
import { startPgBouncer } from "@belfry/testing/pgbouncer";
import { spawnScript, waitFor } from "@belfry/testing/processes";
import { startProxy } from "@belfry/testing/proxy";
import type { StoreBackend } from "@belfry/store/internal";
import pg from "pg";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { agreesWithMemory } from "../../store/tests/conformance/model.ts";
import {
  allJobs,
  backendWith,
  begin,
  claim,
  freshSchema,
  insert,
  jobRow,
  jobRows,
  poolWith,
  revised,
  settle,
  sql,
  UNAVAILABLE,
  url,
} from "./stores.ts";

async function proxied() {
  const proxy = await startProxy(url);
  onTestFinished(() => proxy.stop());
  return proxy;
}

const answers = (backend: StoreBackend) => waitFor(() => backend.now!().catch(() => false as const));

/** Resolves once it listens, which it marks with a first wake. */
async function watching(backend: StoreBackend) {
  const watcher = { wake: vi.fn(), report: vi.fn() };
  const unwatch = backend.watch!(watcher);
  const woken = async () => {
    await waitFor(() => watcher.wake.mock.calls.length);
    watcher.wake.mockClear();
  };
  await woken();
  return { ...watcher, woken, unwatch };
}

describe("an outage", () => {
  it.each(["refuse", "stall"] as const)("rejects calls while the network does %s, and then heals", async (fault) => {
    const proxy = await proxied();
    const backend = backendWith({ connectionString: proxy.url, timeoutMs: 700 });
    proxy[fault]();
    await expect(backend.open()).rejects.toMatchObject(UNAVAILABLE);
    proxy.restore();
    await answers(backend);
    proxy[fault]();
    await Promise.all(jobRows(25).map(() => expect(backend.countJobs()).rejects.toMatchObject(UNAVAILABLE)));
    proxy.restore();
    await answers(backend);
  });

  it("replaces a connection that the network has forgotten", async () => {
    const proxy = await proxied();
    const backend = backendWith({ connectionString: proxy.url, timeoutMs: 700 });
    await answers(backend);
    proxy.forget();
    await expect(backend.countJobs()).rejects.toThrow("no answer within 700 ms");
    await answers(backend);
  });

  /** A pool that reaches the server only through its own sockets, as with a cloud's connector. */
  function tunnelledPool() {
    const { hostname, port } = new URL(url);
    class Tunnel extends Socket {
      override connect() {
        return super.connect(Number(port), hostname);
      }
    }
    return poolWith({ connectionString: `${url}?host=/no/such/folder`, stream: () => new Tunnel() });
  }

  const routes = ["directly", "through PgBouncer", "through a pool's stream"];
  it.each(routes)("cancels a statement that it gives up on, %s", async (route) => {
    const bouncer = route.includes("PgBouncer") ? await startPgBouncer(url) : undefined;
    const source = route.includes("stream") ? { pool: tunnelledPool() } : { connectionString: bouncer?.url ?? url };
    onTestFinished(() => bouncer?.stop());
    const [schema, tx] = [freshSchema(), await begin()];
    const backend = backendWith({ ...source, schema, timeoutMs: 700 });
    await answers(backend);
    await tx.query(`LOCK TABLE ${schema}.jobs`);
    await expect(insert(backend, jobRow(1))).rejects.toMatchObject(UNAVAILABLE);
    const waiting = `SELECT FROM pg_locks WHERE NOT granted AND relation = '${schema}.jobs'::regclass`;
    await waitFor(async () => (await sql(waiting)).length === 0);
    await tx.query("COMMIT");
    expect(await sql(`TABLE ${schema}.jobs`)).toEqual([]);
  });

  it("does not crash the process when a borrowed pool loses its idle connections", async () => {
    const proxy = await proxied();
    const pool = poolWith({ connectionString: proxy.url });
    const [backend] = [backendWith({ pool }), backendWith({ pool })];
    await backend.open();
    proxy.drop();
    await waitFor(() => pool.totalCount === 0);
    expect(await backend.countJobs()).toEqual([]);
    expect(pool.listenerCount("error")).toBe(1);
  });

  it("stops waiting for a borrowed pool that is full, and keeps none of its connections", async () => {
    const pool = poolWith({ max: 1 });
    const backend = backendWith({ pool, timeoutMs: 700 });
    await answers(backend);
    const client = await pool.connect();
    await expect(backend.countJobs()).rejects.toMatchObject(UNAVAILABLE);
    client.release();
    await waitFor(() => pool.idleCount === 1);
  });

  it("rejects an open beside a full pool while the network stalls", async () => {
    const proxy = await proxied();
    const pool = poolWith({ connectionString: proxy.url, max: 1 });
    const client = await pool.connect();
    proxy.stall();
    await expect(backendWith({ pool, timeoutMs: 700 }).open()).rejects.toMatchObject(UNAVAILABLE);
    client.release(true);
  });

  it("closes although the server does not answer", async () => {
    const proxy = await proxied();
    const backend = backendWith({ connectionString: proxy.url, timeoutMs: 700 });
    await answers(backend);
    await watching(backend);
    proxy.stall();
    const call = expect(backend.countJobs()).rejects.toMatchObject(UNAVAILABLE);
    await backend.close();
    await call;
  });

  it("lets the calls that were made before close finish", async () => {
    const schema = freshSchema();
    const backend = backendWith({ schema, maxConnections: 1 });
    await Promise.all([...jobRows(5).map((job) => insert(backend, job)), backend.close()]);
    expect(await allJobs(backendWith({ schema }))).toEqual(jobRows(5));
  });

  it.each([
    ["is wrong", url.replace(/\/\/.*@/, "//no_such_role:hunter2@")],
    ["is in a URL that does not parse", "postgres://app:hunter2@127.0.0.1:port/app"],
  ])("does not show a password that %s", async (_, connectionString) => {
    const backend = backendWith({ connectionString });
    backend.watch!({ wake() {}, report() {} });
    const error = await backend.open().catch((thrown: unknown) => thrown);
    expect(error).toMatchObject(UNAVAILABLE);
    expect(inspect([error, backend], { depth: null, showHidden: true })).not.toContain("hunter2");
  });
});

describe("notifications", () => {
  it("tell of another store's new and returned jobs, and of a transaction once it commits", async () => {
    const schema = freshSchema();
    const [backend, other, tx] = [backendWith({ schema }), backendWith({ schema, listen: false }), await begin()];
    const watcher = await watching(backend);
    await insert(other, jobRow(1));
    await watcher.woken();
    await settle(other, revised((await claim(other))[0]!));
    await watcher.woken();
    await backend.commit({ insert: [jobRow(2)] }, { tx });
    await tx.query("COMMIT");
    await watcher.woken();
    expect(watcher.report).not.toHaveBeenCalled();
  });

  it("cost no connection for a watcher that wants only reports", async () => {
    const schema = freshSchema();
    const [quiet, eager, tx] = [backendWith({ schema }), backendWith({ schema }), await begin()];
    const unwatch = quiet.watch!({ report() {} });
    await watching(eager);
    const { rows } = await tx.query("SELECT FROM pg_stat_activity WHERE query = $1", [`LISTEN "${schema}"`]);
    expect(rows).toHaveLength(1);
    unwatch();
  });

  it("are sent once for a whole transaction", async () => {
    const schema = freshSchema();
    const [backend, tx, hearer] = [backendWith({ schema }), await begin(), await begin()];
    const heard: unknown[] = [];
    await hearer.on("notification", ({ payload }) => heard.push(payload)).query(`LISTEN ${schema}; COMMIT`);
    for (const job of jobRows(5)) await backend.commit({ insert: [job] }, { tx });
    await tx.query(`NOTIFY ${schema}, 'last'; COMMIT`);
    await waitFor(() => heard.includes("last"));
    expect(heard).toEqual(["", "last"]);
  });

  it("make one wake when they arrive together, and none for the store's own write", async () => {
    const schema = freshSchema();
    const backend = backendWith({ schema });
    const watcher = await watching(backend);
    await insert(backend, jobRow(1));
    await sql(`SELECT pg_notify($1, n::text) FROM generate_series(1, 20) n`, [schema]);
    await waitFor(() => watcher.wake.mock.calls.length);
    expect(watcher.wake.mock.calls.length).toBeLessThan(20);
  });

  it.each(["refuse", "forget"] as const)("resume, with a wake for what was missed, after %s", async (fault) => {
    const [proxy, schema] = [await proxied(), freshSchema()];
    const watcher = await watching(backendWith({ connectionString: proxy.url, schema, timeoutMs: 700 }));
    proxy[fault]();
    await insert(backendWith({ schema }), jobRow(1));
    proxy.restore();
    await watcher.woken();
    await insert(backendWith({ schema }), jobRow(2));
    await watcher.woken();
    expect(watcher.report).not.toHaveBeenCalled();
  });

  it("keep trying a server that does not answer, and drop an attempt that no one waits for", async () => {
    const [proxy, schema] = [await proxied(), freshSchema()];
    const pool = poolWith({ connectionString: proxy.url });
    const backend = backendWith({ pool, schema, timeoutMs: 700 });
    const attempts = vi.spyOn(pg.Client.prototype, "connect");
    onTestFinished(() => attempts.mockRestore());
    proxy.stall();
    const abandon = backend.watch!({ wake() {}, report() {} });
    await waitFor(() => attempts.mock.calls.length);
    abandon();
    const listening = watching(backend);
    await waitFor(() => attempts.mock.calls.length >= 3);
    proxy.restore();
    await listening;
    await waitFor(() => proxy.connections === 1);
  });

  it("share one connection outside the pool, which ends with the last watcher or with the store", async () => {
    const [proxy, schema] = [await proxied(), freshSchema()];
    const pool = poolWith({ connectionString: proxy.url });
    const backend = backendWith({ pool, schema });
    const first = await watching(backend);
    const second = { wake: vi.fn(), report() {} };
    const unwatch = backend.watch!(second);
    first.unwatch();
    await sql(`NOTIFY ${schema}`);
    await waitFor(() => second.wake.mock.calls.length);
    expect([proxy.connections, pool.totalCount]).toEqual([1, 0]);
    unwatch();
    await waitFor(() => proxy.connections === 0);

    await watching(backend);
    await backend.close();
    backend.watch!(second);
    await waitFor(() => proxy.connections === 0);
    expect(second.wake).toHaveBeenCalledOnce();
  });
});

it("an idle pool and a listener let the process end", async () => {
  const script = spawnScript(new URL("idle-process.ts", import.meta.url), { args: [url, freshSchema()] });
  onTestFinished(async () => void (await script.kill()));
  expect(await script.exited, script.output).toEqual({ code: 0, signal: null });
  expect(Number(script.output), "ms from the last call to the end").toBeLessThan(5000);
});

it("agrees with the memory store through PgBouncer in transaction mode", async () => {
  const bouncer = await startPgBouncer(url, { min_pool_size: 3, server_reset_query_always: 1 });
  onTestFinished(() => bouncer.stop());
  await agreesWithMemory((use) => use(backendWith({ connectionString: bouncer.url })), { exactOrder: false, runs: 3 });
});
