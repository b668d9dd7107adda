import type { JobScheduler, Transaction } from "@belfry/job-scheduler";
import { CompiledQuery, type Kysely } from "kysely";
import { sendWelcome } from "./jobs.ts";

export interface Tables {
  users: { email: string };
}

export function fromKysely(transaction: Pick<Kysely<Tables>, "executeQuery">): Transaction {
  return { query: (statement, values) => transaction.executeQuery(CompiledQuery.raw(statement, values)) };
}

export function signUp(db: Kysely<Tables>, scheduler: JobScheduler, email: string): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await scheduler.queue(sendWelcome, { payload: { email }, tx: fromKysely(transaction) });
    await transaction.insertInto("users").values({ email }).execute();
  });
}
