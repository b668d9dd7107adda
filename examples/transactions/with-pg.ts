import type { JobScheduler } from "@belfry/job-scheduler";
import type pg from "pg";
import { sendWelcome } from "./jobs.ts";

/** A pg client is a `tx` as it is. */
export async function signUp(pool: pg.Pool, scheduler: JobScheduler, email: string): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query("BEGIN");
    await scheduler.queue(sendWelcome, { payload: { email }, tx: client });
    await client.query("INSERT INTO users (email) VALUES ($1)", [email]);
    await client.query("COMMIT");
  } catch (error) {
    await client.query("ROLLBACK");
    throw error;
  } finally {
    client.release();
  }
}
