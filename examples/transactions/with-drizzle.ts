import type { JobScheduler, Transaction } from "@belfry/job-scheduler";
import { type SQL, sql } from "drizzle-orm";
import type { NodePgDatabase } from "drizzle-orm/node-postgres";
import { pgTable, text } from "drizzle-orm/pg-core";
import { sendWelcome } from "./jobs.ts";

const users = pgTable("users", { email: text().primaryKey() });

/** Drizzle numbers parameters itself, so each `$n` is handed over as one of its own. */
export function fromDrizzle(transaction: { execute(query: SQL): PromiseLike<unknown> }): Transaction {
  return {
    query(statement, values = []) {
      const parts = statement
        .split(/\$(\d+)/)
        .map((part, index) => (index % 2 === 0 ? sql.raw(part) : sql.param(values[Number(part) - 1])));
      return transaction.execute(sql.join(parts));
    },
  };
}

export function signUp(db: NodePgDatabase, scheduler: JobScheduler, email: string): Promise<void> {
  return db.transaction(async (transaction) => {
    await scheduler.queue(sendWelcome, { payload: { email }, tx: fromDrizzle(transaction) });
    await transaction.insert(users).values({ email });
  });
}
