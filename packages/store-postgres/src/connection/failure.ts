import { BelfryError, isBelfryError } from "@belfry/errors";
import { withRejection } from "@belfry/store/internal";
import { unescape } from "node:querystring";
import type pg from "pg";

export function unavailable(problem: string, cause?: Error): BelfryError {
  return new BelfryError("STORE.UNAVAILABLE", problem, cause && { cause });
}

/**
 * The classes of Postgres's codes that say nothing about a row: connections, read-only or aborted transactions, logins,
 * missing objects, deadlocks, rights, resources, locks, cancels and the system. A user's trigger may raise any other.
 */
const NOT_ABOUT_A_ROW = /^(08|0A|25|26|28|3D|3F|40|42|53|55|57|58|F0|XX)/;

/** Unlike a system error such as EPIPE, an answer from the server has a severity. */
function isAboutARow({ code, severity }: DriverError): boolean {
  return severity !== undefined && !NOT_ABOUT_A_ROW.test(String(code));
}

interface DriverError {
  readonly message?: string;
  readonly code?: unknown;
  readonly severity?: unknown;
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
  const original = driverError(error);
  const { message, code } = original;
  const text = passwordsIn(config).reduce((rest, secret) => rest.replaceAll(secret, "***"), message || String(code));
  const failure = unavailable(`Postgres: ${text}`, Object.assign(new Error(text), { code }));
  return isAboutARow(original) ? withRejection(failure, "bad row") : failure;
}

/** A query builder wraps the driver's error in one that quotes the statement and its values. */
function driverError(error: unknown): DriverError {
  if (!(error instanceof Error)) return { message: String(error) };
  return "code" in error || error.cause === undefined ? error : driverError(error.cause);
}
