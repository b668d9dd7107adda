import { waitFor } from "@belfry/testing/processes";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import {
  backendWith,
  claim,
  freshSchema,
  insert,
  jobRow,
  jobRows,
  poolWith,
  rejectionFrom,
  sql,
  UNAVAILABLE,
} from "./stores.ts";

/** A store whose connections age only when the test says so. */
async function counted() {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const [schema, pool] = [freshSchema(), poolWith({ max: 1 })];
  const backend = backendWith({ schema, pool });
  await backend.open();
  const seen = { connections: 0 };
  pool.on("connect", () => seen.connections++);
  return { schema, pool, backend, seen };
}

describe("an error that the server answered", () => {
  it.each([
    ["a constraint", "ADD CHECK (false)", "bad row"],
    ["a missing table", "RENAME TO gone", undefined],
  ])("costs no connection when it is %s", async (_, change, rejection) => {
    const { schema, backend, seen } = await counted();
    await sql(`ALTER TABLE ${schema}.jobs ${change}`);
    vi.advanceTimersByTime(60_000);
    for (const job of jobRows(5)) {
      expect(await rejectionFrom(insert(backend, job))).toBe(rejection);
      expect(await rejectionFrom(backend.commitLocked({}, () => ({ insert: [job] })))).toBe(rejection);
    }
    await backend.now!();
    expect(seen.connections).toBe(0);
  });

  it("replaces a read-only connection, but not one that is new", async () => {
    const { pool, backend, seen } = await counted();
    await pool.query("SET default_transaction_read_only = on");
    const readOnly = { ...UNAVAILABLE, cause: { code: "25006" } };
    for (const job of jobRows(5)) await expect(insert(backend, job)).rejects.toMatchObject(readOnly);
    await expect(backend.renew({ now: 0, storeClock: true, leases: [], leaseMs: 9 })).rejects.toMatchObject(readOnly);
    await expect(claim(backend, { storeClock: true })).resolves.toEqual([]);
    expect(seen.connections).toBe(0);
    vi.advanceTimersByTime(1000);
    await expect(insert(backend, jobRow(1))).rejects.toMatchObject(readOnly);
    await insert(backend, jobRow(1));
    expect(seen.connections).toBe(1);
  });

  it("does not give back a connection whose session the server has ended", async () => {
    const [schema, pool] = [freshSchema(), poolWith({ max: 1 })];
    const backend = backendWith({ schema, pool });
    await backend.open();
    await sql(`ALTER TABLE ${schema}.jobs ADD CHECK (pg_terminate_backend(pg_backend_pid()) AND pg_sleep(9) IS NULL)`);
    const [ended, next] = [insert(backend, jobRow(1)), backend.countJobs()];
    await expect(ended).rejects.toMatchObject({ cause: { code: "57P01" } });
    expect(await next).toEqual([]);
    await waitFor(() => pool.idleCount === 1);
  });
});
