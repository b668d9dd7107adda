import { BelfryError, isBelfryError } from "@belfry/errors";
import { unescape } from "node:querystring";
import type pg from "pg";

export function unavailable(problem: string, cause?: Error): BelfryError {
  return new BelfryError("STORE.UNAVAILABLE", problem, cause && { cause });
}

function passwordsIn({ password, connectionString = "" }: pg.PoolConfig): string[] {
  const written = [/:\/\/[^:]*:(.+)@/s, /[?&]password=([^&]+)/].map((form) => form.exec(connectionString)?.[1]);
  return [password, ...written]
    .filter((text): text is string => typeof text === "string" && text !== "")
    .flatMap((text) => [text, unescape(text)]);
}

/**
 * Turns what the driver threw into a `STORE.UNAVAILABLE`. The cause is a copy with only the message and the code,
 * since the original may hold the client, its URL or a row.
 */
export function storeFailure(error: unknown, config: pg.PoolConfig): Error {
  if (isBelfryError(error)) return error;
  const { message, code } = driverError(error);
  const text = passwordsIn(config).reduce((rest, secret) => rest.replaceAll(secret, "***"), message || String(code));
  return unavailable(`Postgres: ${text}`, Object.assign(new Error(text), { code }));
}

/** A query builder wraps the driver's error in one that quotes the statement and its values. */
function driverError(error: unknown): { message?: string; code?: unknown } {
  if (!(error instanceof Error)) return { message: String(error) };
  return "code" in error || error.cause === undefined ? error : driverError(error.cause);
}
