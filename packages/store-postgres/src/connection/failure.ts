import { BelfryError, isBelfryError } from "@belfry/errors";
import { rejectionOf, withRejection } from "@belfry/store/internal";
import { unescape } from "node:querystring";
import { types } from "node:util";
import type pg from "pg";

const UNAVAILABLE = "STORE.UNAVAILABLE";

export function unavailable(problem: string, cause?: unknown): BelfryError {
  return new BelfryError(UNAVAILABLE, problem, cause === undefined ? undefined : { cause });
}

/**
 * The classes of Postgres's codes that say nothing about a row: connections, read-only or aborted transactions, logins,
 * missing objects, deadlocks, rights, resources, locks, cancels and the system. A user's trigger may raise any other.
 */
const NOT_ABOUT_A_ROW = /^(08|0A|25|26|28|3D|3F|40|42|53|55|57|58|F0|XX)/;

/** Where in the server a trigger's RAISE and a row security policy refuse a row, whatever code they give. */
const REFUSES_A_ROW: readonly unknown[] = ["exec_stmt_raise", "ExecWithCheckOptions"];

const NOT_IN_ENCODING = "22P05";

/** Unlike a system error such as EPIPE, an answer from the server has a severity. */
export function isAnswer(error: unknown): error is Error & { readonly code: string } {
  return driverError(error).severity !== undefined;
}

function isAboutARow({ code, severity, routine }: DriverError): boolean {
  return severity !== undefined && (REFUSES_A_ROW.includes(routine) || !NOT_ABOUT_A_ROW.test(String(code)));
}

export function isBadRow(failure: unknown): failure is Error {
  return rejectionOf(failure) === "bad row";
}

/** The driver's code for what `storeFailure` returned. */
export function codeOf(failure: unknown): string {
  return String(driverError((failure as Error).cause).code);
}

/** A failure that says what a refusal from Postgres has held up. */
export function refusal(problem: string, message: string, code: string): Error {
  return unavailable(`${problem}: ${message}`, Object.assign(new Error(message), { code }));
}

/** The same for what `storeFailure` returned. */
export function heldUp(problem: string, failure: Error): Error {
  return refusal(problem, failure.message.replace(`${UNAVAILABLE}: `, ""), codeOf(failure));
}

interface DriverError {
  readonly message?: string;
  readonly code?: unknown;
  readonly severity?: unknown;
  readonly routine?: unknown;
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
  const advice = code === NOT_IN_ENCODING ? "; a name, id, key or tag must fit the database's encoding" : "";
  const failure = unavailable(`Postgres: ${text}${advice}`, Object.assign(new Error(text), { code }));
  return isAboutARow(original) ? withRejection(failure, "bad row") : failure;
}

/** A query builder wraps the driver's error in one that quotes the statement and its values. */
function driverError(error: unknown): DriverError {
  // Under Jest, the errors of Node's own modules come from another realm.
  if (!(error instanceof Error || types.isNativeError(error))) return { message: String(error) };
  return "code" in error || error.cause === undefined ? error : driverError(error.cause);
}
