import type { JobScheduler, Transaction } from "@belfry/job-scheduler";
import type { Sql, TransactionSql } from "postgres";
import { sendWelcome } from "./jobs.ts";

export function fromPostgresJs(transaction: TransactionSql): Transaction {
  return { query: (statement, values) => transaction.unsafe(statement, values as string[]) };
}

export function signUp(sql: Sql, scheduler: JobScheduler, email: string): Promise<void> {
  return sql.begin(async (transaction) => {
    await scheduler.queue(sendWelcome, { payload: { email }, tx: fromPostgresJs(transaction) });
    await transaction`INSERT INTO users (email) VALUES (${email})`;
  });
}
